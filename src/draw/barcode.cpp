#include "draw/barcode.h"

#include <fmt/format.h>

#include <array>
#include <qrcodegen.hpp>
#include <string>

#include "base/diagnostic.h"

namespace gridpress::draw {
namespace {

/// Calls `bar(first, length)` for each run of dark modules in a row.
void for_each_bar(int width, auto is_dark, auto bar) {
  for (int first = 0, end = 0; first < width; first = end + 1) {
    for (end = first; end < width && is_dark(end);) ++end;
    if (end > first) bar(first, end - first);
  }
}

qrcodegen::QrCode qr_modules(std::string_view data) {
  using qrcodegen::QrCode;
  try {
    return QrCode::encodeSegments({qrcodegen::QrSegment::makeBytes({data.begin(), data.end()})},
                                  QrCode::Ecc::MEDIUM, QrCode::MIN_VERSION, QrCode::MAX_VERSION, -1, false);
  } catch (const qrcodegen::data_too_long&) {
    throw Error(Failure::BadInput, {}, fmt::format("a QR code cannot hold \"{}\"", data), "shorten it");
  }
}

bool is_ean13(std::string_view digits) {
  int sum = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) sum += (digits[i] - '0') * (i % 2 == 0 ? 1 : 3);
  return digits.size() == 13 && digits.find_first_not_of("0123456789") == digits.npos && sum % 10 == 0;
}

/// "1" for a dark module, by ISO/IEC 15420.
std::string ean13_modules(std::string_view digits) {
  // The widths of each digit's two spaces and two bars.
  constexpr std::array<std::string_view, 10> kWidths{"3211", "2221", "2122", "1411", "1132",
                                                     "1231", "1114", "1312", "1213", "3112"};
  // The first digit has no bars. It decides which of the next six run backwards.
  constexpr std::array<std::string_view, 10> kDirections{">>>>>>", ">><><<", ">><<><", ">><<<>", "><>><<",
                                                         "><<>><", "><<<>>", "><><><", "><><<>", "><<><>"};
  std::string widths = "111";
  for (std::size_t i = 1; i < digits.size(); ++i) {
    const std::string_view own = kWidths.at(digits[i] - '0');
    if (i == 7) widths += "11111";
    if (i < 7 && kDirections.at(digits[0] - '0')[i - 1] == '<') {
      widths.append(own.rbegin(), own.rend());
    } else {
      widths += own;
    }
  }
  widths += "111";
  std::string modules;
  for (std::size_t i = 0; i < widths.size(); ++i) modules.append(widths[i] - '0', i % 2 == 0 ? '1' : '0');
  return modules;
}

}  // namespace

Path qr_code(std::string_view data, const Rect& box) {
  const qrcodegen::QrCode code = qr_modules(data);
  const double side = box.width / code.getSize();
  Path path;
  for (int row = 0; row < code.getSize(); ++row) {
    for_each_bar(
        code.getSize(), [&](int column) { return code.getModule(column, row); },
        [&](int first, int length) {
          path.rect({box.x + first * side, box.y + row * side, length * side, side});
        });
  }
  return path;
}

Path ean13_bars(std::string_view digits, const Rect& box, double shorter_by) {
  if (!is_ean13(digits)) {
    throw Error(Failure::BadInput, {}, fmt::format("an EAN-13 barcode cannot hold \"{}\"", digits),
                "give 13 digits, the last of which is their check digit");
  }
  constexpr int kModules = 95;
  const std::string modules = ean13_modules(digits);
  const double step = box.width / kModules;
  Path path;
  for_each_bar(
      kModules, [&](int column) { return modules[column] == '1'; },
      [&](int first, int length) {
        const bool is_guard = first < 3 || (first >= 45 && first < 50) || first >= 92;
        path.rect({box.x + first * step, box.y, length * step, box.height - (is_guard ? 0 : shorter_by)});
      });
  return path;
}

}  // namespace gridpress::draw
