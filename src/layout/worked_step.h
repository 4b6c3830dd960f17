#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "layout/diagram.h"

namespace gridpress::layout {

/// A step's diagram with its words and its key: side by side, or stacked on a narrow page.
class WorkedStep {
 public:
  /// Whether the scene can be printed legibly on the plan's pages. Nothing else can be worked.
  static bool fits(const Plan& plan, const Geometry& geometry, const book::Symbols& symbols,
                   const Scene& scene);

  /// `source` is a note on where the position is from, or empty.
  WorkedStep(const Plan& plan, const logic::Board& board, const logic::Step& step,
             const book::Symbols& symbols, const std::string& source);

  /// Of the part that stays in one piece.
  double height() const { return std::max(diagram_.height, beside_ ? beside_->height : 0); }
  void add_to(Flow& flow) const;

 private:
  const Context& context_;
  std::string source_;
  std::string words_;
  Figure diagram_;
  Figure key_;
  std::optional<Figure> beside_;  ///< The source, the words and the key, where they fit beside the diagram.
};

}  // namespace gridpress::layout
