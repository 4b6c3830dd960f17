#include "formats/record/checked_geometry.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/strings.h"
#include "grid/boards.h"
#include "grid/shapes.h"
#include "rules/rule_hooks.h"
#include "rules/variants.h"

namespace gridpress::formats {
namespace {

/// Two cells that the rule's traits would have touch, but which do not.
std::optional<std::pair<Cell, Cell>> gap_in(const Geometry& board, const Constraint& constraint) {
  std::vector<Cell> cells = constraint.cells;
  const Contact contact = constraint.rule->traits().contact;
  if (contact == Contact::Sides) {
    const std::span<const Cell> apart = split_off_unconnected(board, cells);
    if (!apart.empty()) return std::pair(cells.front(), std::ranges::min(apart));
  } else if (contact == Contact::Path) {
    const auto gap = std::ranges::adjacent_find(cells, [&](Cell a, Cell b) {
      const Position from = board.position(a);
      const Position to = board.position(b);
      return std::max(std::abs(from.row - to.row), std::abs(from.column - to.column)) > 1;
    });
    if (gap != cells.end()) return std::pair(gap[0], gap[1]);
  }
  return std::nullopt;
}

/// Two constraints with the same spot would be drawn on top of each other.
using Spot = std::pair<Contact, std::set<Cell>>;

Spot spot_of(const Constraint& constraint) {
  return {constraint.rule->traits().contact, {constraint.cells.begin(), constraint.cells.end()}};
}

/// Gathers the faults of one record.
class RecordCheck {
 public:
  RecordCheck(const StatedGeometry& stated, const Place& place) : stated_(stated), place_(place) {}

  GeometryPtr geometry() {
    check_size();
    check_presence("regions", !stated_.regions.empty());
    check_presence("cages", !stated_.cages.empty());
    if (records_have(*stated_.kind.variant, "constraints"))
      check_presence("constraints", !stated_.constraints.empty());
    faults_.throw_if_errors(Failure::BadInput);
    board_ = plain_geometry(stated_.kind);
    GeometryData data{stated_.kind, regions(), constraints()};
    faults_.throw_if_errors(Failure::BadInput);
    return geometry_of(std::move(data));
  }

 private:
  void fault(std::string cause, std::string cure) {
    faults_.error(place_, std::move(cause), std::move(cure));
  }

  void check_size() {
    const std::vector<int>& sizes = stated_.kind.variant->sizes;
    if (std::ranges::count(sizes, stated_.kind.size) > 0) return;
    std::vector<std::string> words;
    for (const int size : sizes) words.push_back(std::to_string(size));
    fault(fmt::format("there is no {} sudoku of size {}", stated_.kind.variant->name, stated_.kind.size),
          "use size " + listed(words));
  }

  void check_presence(std::string_view field, bool is_present) {
    if (is_present == records_have(*stated_.kind.variant, field)) return;
    if (is_present) {
      fault(fmt::format("the record has {}, but its variant is {}", field, stated_.kind.variant->name),
            fmt::format("set the variant to {}, or remove \"{}\"",
                        variant_with(field, *stated_.kind.variant)->name, field));
    } else {
      fault(fmt::format("the {} has no {}", stated_.kind.variant->name, field),
            fmt::format("add \"{}\" to the record", field));
    }
  }

  std::vector<std::uint8_t> regions() {
    const std::string& text = stated_.regions;
    if (text.empty()) return {};
    if (!std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; })) {
      fault("\"regions\" holds a space or a character outside ASCII",
            "name the regions with letters or digits");
      return {};
    }
    if (std::ssize(text) != board_->cell_count()) {
      fault(fmt::format("\"regions\" has {} for {} cells", counted(std::ssize(text), "character"),
                        board_->cell_count()),
            "give one character a cell, in row order");
      return {};
    }
    std::map<char, std::vector<Cell>> cells_of;
    for (int cell = 0; cell < board_->cell_count(); ++cell) cells_of[text[cell]].push_back(cell);
    for (const auto& [name, cells] : cells_of) {
      if (std::ssize(cells) == board_->size()) {
        if (auto fault = fault_unless_connected(*board_, cells, fmt::format("region {}", name), place_))
          faults_.add(std::move(*fault));
      } else {
        fault(fmt::format("region {} has {}", name, counted(std::ssize(cells), "cell")),
              fmt::format("give every region {} cells", board_->size()));
      }
    }
    return {text.begin(), text.end()};
  }

  std::vector<Constraint> constraints() {
    std::vector<Constraint> all;
    if (!stated_.cages.empty()) all = killer::checked_cages(*board_, stated_.cages, place_, faults_);
    int number = 0;
    for (const StatedConstraint& stated : stated_.constraints) {
      const std::string name = fmt::format("constraint {}", ++number);
      for (const StatedConstraint& link : links_of(stated)) {
        if (auto constraint = checked(link, name, all)) all.push_back(std::move(*constraint));
      }
    }
    return all;
  }

  /// A rule of ordered pairs, such as a sign, may be stated for a whole chain at once.
  std::vector<StatedConstraint> links_of(const StatedConstraint& stated) const {
    const auto is_chained = [&](const Rule* rule) {
      return rule->name() == stated.rule && rule->traits().cell_count.high == 2 &&
             !rule->traits().cells_are_unordered;
    };
    if (stated.cells.size() <= 2 || std::ranges::none_of(stated_.kind.variant->rules, is_chained))
      return {stated};
    std::vector<StatedConstraint> links;
    for (std::size_t i = 1; i < stated.cells.size(); ++i)
      links.push_back({stated.rule, stated.value, {stated.cells[i - 1], stated.cells[i]}});
    return links;
  }

  /// Nothing, after one fault, if anything is wrong with it.
  std::optional<Constraint> checked(const StatedConstraint& stated, const std::string& name,
                                    std::span<const Constraint> earlier) {
    const auto refused = [&](const std::string& cause, std::string cure) {
      fault(name + ' ' + cause, std::move(cure));
      return std::nullopt;
    };
    std::vector<std::string> known;
    const Rule* rule = nullptr;
    for (const Rule* each : stated_.kind.variant->rules) {
      if (each == &killer::cage_rule() || each->traits().is_unmarked) continue;
      if (known.emplace_back(each->name()) == stated.rule) rule = each;
    }
    if (rule == nullptr)
      return refused(fmt::format("has the unknown rule '{}'", stated.rule),
                     fmt::format("in {}, use {}", stated_.kind.variant->name, listed(known)));

    const std::set<std::int64_t> cells(stated.cells.begin(), stated.cells.end());
    const auto [fewest, most] = rule->traits().cell_count;
    if (cells.size() < stated.cells.size()) return refused("lists a cell twice", "list each cell once");
    if (std::ssize(cells) < fewest || std::ssize(cells) > most) {
      return refused(
          "has " + counted(std::ssize(cells), "cell"),
          fewest == most ? fmt::format("give it {}", most) : fmt::format("give it {} to {}", fewest, most));
    }
    if (*cells.begin() < 0 || *cells.rbegin() >= board_->cell_count()) {
      return refused("has a cell outside the grid",
                     fmt::format("count cells from 0 to {} in row order", board_->cell_count() - 1));
    }
    Constraint constraint{rule, static_cast<int>(stated.value), {stated.cells.begin(), stated.cells.end()}};
    if (const auto gap = gap_in(*board_, constraint)) {
      return refused(fmt::format("joins {} and {}, which do not touch", board_->cell_name(gap->first),
                                 board_->cell_name(gap->second)),
                     fmt::format("count cells from 0 in row order, {} to a row", board_->size()));
    }
    const auto* own = rule->as<rules::ChecksRecords>();
    if (own != nullptr && constraint.value == stated.value) {
      if (const auto found = own->fault_of(*board_, constraint, earlier))
        return refused(found->cause, found->cure);
    }
    if (!spots_.insert(spot_of(constraint)).second)
      return refused("stands in the same place as an earlier one", "keep one of them");
    std::vector<DigitSet> options(cells.size(), board_->all_digits());
    if (constraint.value != stated.value || !rule->narrow(constraint, options).is_possible) {
      return refused(stated.value == 0
                         ? "cannot be met by any digits"
                         : fmt::format("has the target {}, which cannot be met by any digits", stated.value),
                     "look for a mistyped value or cell");
    }
    return constraint;
  }

  const StatedGeometry& stated_;
  const Place& place_;
  Diagnostics faults_;
  GeometryPtr board_;
  std::set<Spot> spots_;  ///< Of the constraints so far.
};

}  // namespace

bool records_have(const Variant& variant, std::string_view field) {
  if (field == "regions") return variant.blocks == Blocks::Regions;
  const auto is_cage = [](const Rule* rule) { return rule == &killer::cage_rule(); };
  return field == "cages" ? std::ranges::any_of(variant.rules, is_cage)
                          : !std::ranges::all_of(variant.rules, is_cage);
}

const Variant* variant_with(std::string_view field, const Variant& other) {
  const auto has_it = [&](const Variant* variant) { return records_have(*variant, field); };
  const Variant* row = *std::ranges::find_if(rules::rows(), has_it);
  const Variant* both = rules::variant_named(row->name + '+' + other.name);
  return both != nullptr ? both : row;
}

GeometryPtr checked_geometry(const StatedGeometry& stated, const Place& place) {
  return RecordCheck(stated, place).geometry();
}

std::string region_letters(const Geometry& geometry) {
  std::string letters;
  for (const std::uint8_t region : regions_of(geometry)) letters += static_cast<char>('A' + region);
  return letters;
}

}  // namespace gridpress::formats
