#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/range.h"
#include "base/rng.h"
#include "grid/cells.h"
#include "grid/marks.h"

namespace gridpress {

class Geometry;
class Rule;

/// Boards with constraints go up to 9×9, which keeps the state of their search small.
inline constexpr int kMaxConstrainedCells = 81;

/// A rule as it applies to some cells of one puzzle.
struct Constraint {
  const Rule* rule = nullptr;
  int value = 0;
  std::vector<Cell> cells;  ///< In rising order, if the rule's cells have no order of their own.

  /// False for a cage of one cell, which is no more than a given.
  bool shows_its_rule() const;

  bool operator==(const Constraint&) const = default;
};

/// How the cells of one constraint must lie.
enum class Contact : std::uint8_t {
  Any,
  Sides,  ///< In one piece, joined by their sides.
  Path,   ///< Each touches the one before, at a side or a corner.
};

/// What may be taken for granted about a rule. The defaults are safe for any.
struct RuleTraits {
  Range<int> cell_count{1, kMaxConstrainedCells};  ///< Of one constraint.
  bool cells_differ = false;                       ///< Which makes them peers.
  bool cells_are_unordered = false;
  Contact contact = Contact::Any;
  bool may_be_dug = false;  ///< A puzzle need not show every one that holds, so spare ones go like givens.
  bool is_always_marked = false;  ///< Every two cells side by side that keep it have its constraint.
  /// It holds between the other cells side by side. A geometry adds these constraints itself, and records
  /// leave them out.
  bool is_unmarked = false;
  bool allows_relabelling = false;   ///< It holds whichever digit is which.
  bool allows_moving_lines = false;  ///< Its cells need not stay together. Turning and mirroring always do.
  bool narrows_fully = false;        ///< A second `narrow` never finds more.
  bool has_labels = false;           ///< Digits and notes make room for them, in every cell.
  std::string_view value_name = "value";  ///< The placeholder for a constraint's value in catalogue texts.
  std::string_view called = "the constraints";  ///< In messages, after "check".
};

/// What `narrow` found, besides the options that it took away.
struct Narrowing {
  bool is_possible = true;
  DigitSet needed;  ///< Digits that one of the cells must hold, if the rule cares to tell.
};

/// A demand on digits beyond that of houses. Each lives in a folder of src/rules/, and is a `constinit`
/// object, so that the table of variants may be read at any time. These three functions are enough to make,
/// solve, grade, explain and draw its puzzles.
class Rule {
 public:
  /// `name` stands in records, and in the keys of the rule's catalogue texts.
  constexpr Rule(std::string_view name, RuleTraits traits) : name_(name), traits_(traits) {}
  virtual ~Rule() = default;

  std::string_view name() const { return name_; }
  const RuleTraits& traits() const { return traits_; }

  /// Takes from `options`, a set for each of the constraint's cells, digits that cannot keep it. It need not
  /// find them all, but must find it impossible if each cell has one option and those break the rule.
  virtual Narrowing narrow(const Constraint& constraint, std::span<DigitSet> options) const = 0;
  /// Constraints that a full grid keeps, for a new puzzle. None if this try failed.
  virtual std::vector<Constraint> propose(const Geometry& board, const Digits& solution, Rng& rng) const = 0;
  virtual std::vector<mark::Mark> marks(const Geometry& geometry, const Constraint& constraint) const = 0;

  /// A rule brings tuned code of its own by also inheriting an interface of the folder that would use it,
  /// such as solve::ImpliesConstraints. Null if it does not.
  template <class Interface>
  const Interface* as() const {
    return dynamic_cast<const Interface*>(this);
  }

 private:
  std::string_view name_;
  RuleTraits traits_;
};

inline bool Constraint::shows_its_rule() const {
  return cells.size() > 1 || rule->traits().cell_count.high == 1;
}

}  // namespace gridpress
