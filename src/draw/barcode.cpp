#include "draw/barcode.h"

#include <fmt/format.h>
#include <zint.h>

#include <memory>

#include "base/diagnostic.h"

namespace gridpress::draw {
namespace {

using ZintSymbol = std::unique_ptr<zint_symbol, decltype(&ZBarcode_Delete)>;

ZintSymbol encode_symbol(int symbology, std::string_view name, std::string_view data) {
  constexpr int kMediumCorrection = 2;
  ZintSymbol symbol(ZBarcode_Create(), ZBarcode_Delete);
  symbol->symbology = symbology;
  if (symbology == BARCODE_QRCODE) symbol->option_1 = kMediumCorrection;
  const auto* bytes = reinterpret_cast<const unsigned char*>(data.data());
  if (data.empty() || ZBarcode_Encode(symbol.get(), bytes, static_cast<int>(data.size())) >= ZINT_ERROR) {
    throw Error(Failure::BadInput, {}, fmt::format("{} cannot hold \"{}\"", name, data), symbol->errtxt);
  }
  return symbol;
}

/// Calls `bar(first, length)` for each run of dark modules in a row.
template <class Bar>
void for_each_bar(const zint_symbol& symbol, int row, Bar bar) {
  const auto is_dark = [&](int column) {
    return column < symbol.width && (symbol.encoded_data[row][column / 8] >> column % 8 & 1) != 0;
  };
  for (int first = 0, end = 0; first < symbol.width; first = end + 1) {
    for (end = first; is_dark(end);) ++end;
    if (end > first) bar(first, end - first);
  }
}

}  // namespace

Path qr_code(std::string_view data, const Rect& box) {
  const ZintSymbol symbol = encode_symbol(BARCODE_QRCODE, "a QR code", data);
  const double side = box.width / symbol->width;
  Path path;
  for (int row = 0; row < symbol->rows; ++row) {
    for_each_bar(*symbol, row, [&](int first, int length) {
      path.rect({box.x + first * side, box.y + row * side, length * side, side});
    });
  }
  return path;
}

Path ean13_bars(std::string_view digits, const Rect& box, double shorter_by) {
  const ZintSymbol symbol = encode_symbol(BARCODE_EANX_CHK, "an EAN-13 barcode", digits);
  const double step = box.width / symbol->width;
  Path path;
  for_each_bar(*symbol, 0, [&](int first, int length) {
    const bool is_guard = first < 3 || (first >= 45 && first < 50) || first >= 92;
    path.rect({box.x + first * step, box.y, length * step, box.height - (is_guard ? 0 : shorter_by)});
  });
  return path;
}

}  // namespace gridpress::draw
