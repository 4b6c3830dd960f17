#pragma once

#include <span>
#include <vector>

#include "explain/rules.h"
#include "layout/diagram/diagram.h"

namespace gridpress::layout {

/// The rules of one kind of puzzle, shown on the example of a book that has a rules page.
class RuleExample {
 public:
  RuleExample(const Context& context, const Kind& kind, const book::Symbols& symbols);
  /// Of the rules that all the book's sections start from.
  static RuleExample common(const Context& context);

  const logic::GradedPuzzle& puzzle() const { return example_; }
  const book::Symbols& symbols() const { return symbols_; }
  explain::Wording wording() const;

  /// Those that have a picture.
  std::vector<explain::RuleText> rules() const;
  /// Without the common ones. Another size, or other symbols, change the words of all.
  std::vector<explain::RuleText> own_rules() const;

  Figure picture(const explain::RuleText& rule, double side) const;
  /// Side by side in the room, without the classic rules if there are others. Constraints share one.
  Figure pictures(std::span<const explain::RuleText> rules, const Rect& room) const;

 private:
  const Context& context_;
  const book::Symbols& symbols_;
  const logic::GradedPuzzle& example_;
  const Geometry& geometry_;
};

}  // namespace gridpress::layout
