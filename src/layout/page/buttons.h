#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.h"
#include "layout/page/page_plan.h"

// Links that a finger can hit.
namespace gridpress::layout {

/// A fingertip needs 9 mm, even where a viewer's toolbars leave the page a sixth smaller.
inline constexpr double kButtonSide = 11 * draw::kMillimetre;
inline constexpr double kButtonGap = 1.5 * draw::kMillimetre;

/// What keeps this book from having buttons, as a warning.
std::optional<Diagnostic> obstacle_to_buttons(const book::Book& book);

/// A rounded box that leads to that page.
void draw_button(Canvas& canvas, const PagePlan& plan, const Rect& box, const std::string& label,
                 const text::Style& type, int page);

/// The buttons of a page that is about `entry`, each in the same place on all its pages; or else the one for
/// the index.
void draw_button_bar(Canvas& canvas, const PagePlan& plan, const Rect& bar, int page,
                     const book::Entry* entry);

}  // namespace gridpress::layout
