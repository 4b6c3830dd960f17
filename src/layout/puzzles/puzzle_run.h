#pragma once

#include <functional>
#include <map>
#include <memory>

#include "layout/puzzles/captions.h"
#include "layout/puzzles/inset_answers.h"

namespace gridpress::layout {

/// How a section's puzzles go on their pages.
struct SectionSlots {
  SlotRequest request;
  PageSlots usual;
};

/// Puts puzzles on page after page, with the answers that stay near them. Sets the references' pages.
class PuzzleRun {
 public:
  PuzzleRun(PagePlan& plan, Diagnostics& diagnostics) : plan_(plan), diagnostics_(diagnostics) {}

  /// Takes up the answers that Book::earlier left to this reader. `per_page` counts its puzzles.
  void resume(int sheet, const std::function<int(const book::Section&)>& per_page);
  /// Adds any page that must come before the next one of puzzles, and gives the slots of that one.
  PageSlots prepare(const SectionSlots& section);
  /// Fills those slots on the last page. A page of answers may follow.
  void put(const PageSlots& slots, const Share& puzzles);
  /// After a reader's last puzzles.
  void finish();

 private:
  void add_waiting_answers();

  PagePlan& plan_;
  Diagnostics& diagnostics_;
  Share waiting_;  ///< The puzzles whose answers are yet to be shown.
  std::map<const book::Section*, std::shared_ptr<const CaptionPainter>> captions_;  ///< The last used.
};

}  // namespace gridpress::layout
