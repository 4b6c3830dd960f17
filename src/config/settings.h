#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/spec.h"
#include "config/tree.h"
#include "text/catalogue.h"

namespace gridpress::config {

enum class Orientation : std::uint8_t { Portrait, Landscape };
constexpr auto names_of(Orientation) { return std::array{"portrait", "landscape"}; }

/// Each key's value on its own, before defaults and the rules between keys.
struct Settings {
  book::SectionSpec section;
  std::optional<int> size;
  std::optional<Boxes> boxes;
  const Variant* variant = nullptr;
  std::optional<InputFile> source;
  std::optional<book::SymbolSet> alphabet;
  bool fills_page = false;
  bool fills_year = false;

  book::Spec spec;
  std::optional<Orientation> orientation;
  std::optional<int> weeks;

  /// Empty where there are no pages.
  std::string language() const { return spec.design.catalogue ? spec.design.catalogue->code() : ""; }
};

// The keys whose values take more than a line to read. Each throws Error (BadInput).
int read_size(const Node& node);
std::vector<logic::Level> read_levels(const Node& node);
/// The rules of calcudoku that they stand for; none for `all`.
std::vector<const Rule*> read_operations(const Node& node);
void read_count(const Node& node, Settings& settings);
Range<int> read_clues(const Node& node);
Range<logic::Rating> read_rating(const Node& node);
std::string read_seed(const Node& node);
book::Symbols read_symbols(const Node& node);
std::vector<book::Note> read_notes(const Node& node);
book::Pupils read_pupils(const Node& node);
std::vector<InputFile> read_files(const Node& node);
std::string read_url(const Node& node);

}  // namespace gridpress::config
