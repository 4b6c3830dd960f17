#pragma once

#include <memory>
#include <span>
#include <vector>

#include "layout/classroom/sheets.h"
#include "layout/grid/symbols.h"
#include "layout/page/page_plan.h"

namespace gridpress::layout {

/// The symbols that a puzzle lacks, one for each empty cell, in the order in which they are listed.
std::vector<Digit> missing_pieces(const book::Entry& entry);

/// Lays out pieces to cut out. Neighbours share their dashed edge, so that one cut serves both.
class TileCutter {
 public:
  /// The pieces are squares of `side`, in rows across at most `width`.
  TileCutter(const Context& context, const book::Section& section, double side, double width);

  /// Of the line of text above the pieces, and of that many pieces with it.
  static double label_height(const Context& context);
  static double height(const Context& context, std::size_t pieces, double side, double width);

  /// Puts the pieces on the plan's last page, from `y` down. Returns the y under them.
  double put(PagePlan& plan, double y, const std::string& label, const book::Entry& entry,
             std::span<const Digit> pieces) const;
  /// Adds pages for the pieces of all the puzzles of the share.
  void add_pages(PagePlan& plan, const Share& share, Furniture furniture) const;

 private:
  const Context& context_;
  double side_;
  int columns_;
  std::shared_ptr<const SymbolFace> face_;
};

/// For each puzzle of the section, its missing symbols as pieces to cut out, as large as its cells.
/// Worksheets bring their own.
void add_tiles(PagePlan& plan, const book::Section& section, double cell_side);

}  // namespace gridpress::layout
