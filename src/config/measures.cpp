#include "config/measures.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "base/utf8.h"
#include "config/values.h"

namespace gridpress::config {
namespace {

constexpr double kInch = 72;
constexpr double kMillimetre = kInch / 25.4;
/// The largest page that PDF allows.
constexpr double kLongestLength = 200 * kInch;
constexpr double kSmallestPaper = kInch;

struct Unit {
  std::string_view typed;
  std::string_view name;
  double points;
};
constexpr std::array<Unit, 8> kUnits{{{"mm", "mm", kMillimetre},
                                      {"cm", "cm", 10 * kMillimetre},
                                      {"in", "in", kInch},
                                      {"inch", "in", kInch},
                                      {"inches", "in", kInch},
                                      {"\"", "in", kInch},
                                      {"”", "in", kInch},
                                      {"pt", "pt", 1}}};

struct NamedPaper {
  std::string_view key;
  std::string_view name;
  double width;
  double height;
};

/// In pixels, and pixels an inch.
constexpr NamedPaper screen(std::string_view key, std::string_view name, int width, int height, int density) {
  return {key, name, width * kInch / density, height * kInch / density};
}

constexpr std::array<NamedPaper, 15> kPapers{{
    {"a1", "A1", 594 * kMillimetre, 841 * kMillimetre},
    {"a2", "A2", 420 * kMillimetre, 594 * kMillimetre},
    {"a3", "A3", 297 * kMillimetre, 420 * kMillimetre},
    {"a4", "A4", 210 * kMillimetre, 297 * kMillimetre},
    {"a5", "A5", 148 * kMillimetre, 210 * kMillimetre},
    {"a6", "A6", 105 * kMillimetre, 148 * kMillimetre},
    {"b5", "B5", 176 * kMillimetre, 250 * kMillimetre},
    {"letter", "Letter", 8.5 * kInch, 11 * kInch},
    {"legal", "Legal", 8.5 * kInch, 14 * kInch},
    {"half-letter", "Half Letter", 5.5 * kInch, 8.5 * kInch},
    screen("ipad", "iPad", 1640, 2360, 264),
    screen("ipad-pro", "iPad Pro", 2064, 2752, 264),
    screen("remarkable", "reMarkable", 1404, 1872, 226),
    screen("kindle-scribe", "Kindle Scribe", 1860, 2480, 300),
    screen("widescreen", "Widescreen", 1920, 1080, 144),
}};

struct Measure {
  std::optional<double> number;
  const Unit* unit = nullptr;
};

Measure parse_measure(std::string_view typed) {
  const std::string text = lower_case(trim(typed));
  for (const Unit& unit : kUnits) {
    if (text.ends_with(unit.typed))
      return {parse_number(text.substr(0, text.size() - unit.typed.size())), &unit};
  }
  return {parse_number(text)};
}

book::Paper read_paper_size(const Node& node, Measure width, Measure height) {
  if (height.unit == nullptr) {
    reject(node, "the paper size needs a unit", "write it like 6x9in or 170x240mm");
  }
  if (width.unit == nullptr) width.unit = height.unit;
  book::Paper paper{{}, *width.number * width.unit->points, *height.number * height.unit->points};
  if (std::min(paper.width, paper.height) < kSmallestPaper ||
      std::max(paper.width, paper.height) > kLongestLength) {
    reject(node, "this paper is too small or too large", "each side must be from 1 in to 200 in");
  }
  paper.name =
      fmt::format("{:g} × {:g} {}", paper.width / height.unit->points, *height.number, height.unit->name);
  return paper;
}

/// "15mm 20mm", "10mm,16mm", "[1,5 cm, 2 cm]": a comma or a space parts lengths only after a unit.
std::vector<Node> split_lengths(const Node& node) {
  constexpr std::size_t kLongestText = 200;
  if (!node.is_scalar() || node.text.size() > kLongestText) return read_list(node);
  std::vector<Node> lengths;
  std::string pending;
  for (const char c : node.text + ' ') {
    const bool parts = c == ' ' || c == ',' || c == ';' || c == '[' || c == ']';
    if (parts && parse_measure(pending).unit != nullptr) {
      lengths.push_back(with_text(node, std::exchange(pending, {})));
    } else if (!parts || !pending.empty()) {
      pending += c;
    }
  }
  if (!trim(pending).empty()) lengths.push_back(with_text(node, pending));
  return lengths;
}

book::Margins read_named_margins(const Node& node) {
  Diagnostics diagnostics;
  const std::vector<std::string> sides{"top", "outer", "bottom", "inner", "left", "right"};
  check_keys(node, sides, diagnostics);
  const auto side = [&](const char* name, const char* alias) {
    const Node* length = node.find(name) != nullptr ? node.find(name) : node.find(alias);
    double points = 0;
    attempt(diagnostics, [&] {
      if (length == nullptr)
        reject(node, fmt::format("the {} margin is missing", name), "give top, outer, bottom and inner");
      points = read_length(*length);
    });
    return points;
  };
  const book::Margins margins{side("top", "top"), side("outer", "right"), side("bottom", "bottom"),
                              side("inner", "left")};
  if (node.children.size() > 4)
    diagnostics.error(node.place, "there are more than four margins", "left is inner, and right is outer");
  diagnostics.throw_if_errors(Failure::BadInput);
  return margins;
}

}  // namespace

std::optional<std::pair<std::string, std::string>> split_product(std::string_view text) {
  for (const std::string_view sign : {"x", "X", "×", "*", " by "}) {
    const std::size_t at = text.find(sign);
    if (at == std::string_view::npos) continue;
    return std::pair{std::string(trim(text.substr(0, at))), std::string(trim(text.substr(at + sign.size())))};
  }
  return std::nullopt;
}

double read_length(const Node& node) {
  const std::string text = read_text(node);
  const auto [number, unit] = parse_measure(text);
  if (number == 0.0) return 0;
  if (number && unit == nullptr) {
    reject(node, fmt::format("the length `{}` needs a unit", text),
           fmt::format("write {0}mm, {0}cm, {0}in or {0}pt", text));
  }
  if (!number || *number < 0 || *number * unit->points > kLongestLength) {
    reject(node, fmt::format("`{}` is not a length", text), "write it like 15mm, 1.5cm, 0.5in or 12pt");
  }
  return *number * unit->points;
}

std::vector<std::string> paper_names() {
  std::vector<std::string> names;
  for (const NamedPaper& paper : kPapers) names.emplace_back(paper.key);
  return names;
}

book::Paper read_paper(const Node& node) {
  std::string text = lower_case(read_text(node));
  if (const auto sides = split_product(text)) {
    const Measure width = parse_measure(sides->first);
    const Measure height = parse_measure(sides->second);
    if (width.number && height.number) return read_paper_size(node, width, height);
  }
  for (const std::string_view origin : {"us", "din", "iso"}) {
    if (text.starts_with(origin)) text.erase(0, text.find_first_not_of(" -_", origin.size()));
  }
  std::vector<std::string> choices = paper_names();
  choices.emplace_back("a size such as 6x9in");
  const std::size_t index = read_choice(with_text(node, text), choices);
  if (index >= kPapers.size()) reject(node, "this is not a paper", "write it like 6x9in");
  return {std::string(kPapers[index].name), kPapers[index].width, kPapers[index].height};
}

book::Margins read_margins(const Node& node) {
  if (node.is_map()) return read_named_margins(node);
  std::vector<double> lengths;
  for (const Node& length : split_lengths(node)) lengths.push_back(read_length(length));
  const std::size_t count = lengths.size();
  if (count != 1 && count != 2 && count != 4) {
    reject(node, "margins take one, two or four lengths",
           "give one for all sides; two for top and bottom, and the sides; or top, outer, bottom and inner");
  }
  return {lengths[0], lengths[1 % count], lengths[2 % count], lengths[3 % count]};
}

book::Slots read_slots(const Node& node) {
  constexpr int kMostInLine = 20;
  const auto sides = split_product(read_text(node));
  if (!sides) return {read_integer(node, {1, 100}), std::nullopt, node.place};
  const int columns = read_integer(with_text(node, sides->first), {1, kMostInLine});
  const int rows = read_integer(with_text(node, sides->second), {1, kMostInLine});
  return {columns * rows, columns, node.place};
}

}  // namespace gridpress::config
