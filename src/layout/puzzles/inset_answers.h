#pragma once

#include <optional>

#include "layout/classroom/sheets.h"
#include "layout/page/page_plan.h"
#include "layout/page/slots.h"

// Small answers on a page of puzzles: in a strip at its foot or its side.
namespace gridpress::layout {

/// Where a page has its grids.
struct PageSlots {
  Arrangement puzzles;
  std::optional<Arrangement> answers;
};

/// For each puzzle there is an inset answer of its kind, if the book has such. Reports as `arrange` does.
PageSlots arrange_page(const Context& context, const SlotRequest& request, Diagnostics& diagnostics);
/// As many puzzles as `usual` has, with these answers. Nothing if not all of them would be legible.
std::optional<PageSlots> arrange_page_with(const Context& context, SlotRequest request,
                                           const PageSlots& usual, const Share& answers);

/// Whether the strip has room to show them legibly.
bool holds(const Context& context, const Arrangement& strip, const Share& answers);
/// On the last page. Sets the references' solution pages.
void put_inset_answers(PagePlan& plan, const Arrangement& strip, const Share& answers);

}  // namespace gridpress::layout
