#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "layout/diagram/diagram.h"
#include "layout/ornament/devices.h"
#include "layout/page/page_plan.h"

namespace gridpress::layout {

/// A figure with a word under it.
struct Fact {
  std::string figure;
  std::string label;
};

/// What a title page or a section's opener says. Empty parts take no room.
struct DisplayPage {
  book::Art art;
  std::string kicker;  ///< A small line over the title.
  std::string title;
  double title_size = 0;
  std::string subtitle;
  std::optional<logic::Level> level;
  DeviceSubject device;  ///< It adorns the page if there is room, and no logo or image.
  /// In its place: pictures of the rules, as high as the room.
  std::function<Figure(const Rect& room)> picture;
  std::string rule;  ///< The last to give way.
  std::vector<std::string> paragraphs;
  std::vector<Fact> facts;
  std::string signature;  ///< At the foot.
  std::string credit;
};

/// Adds a page that shows it in the template's look. Where the page is too small, the lesser parts give way.
void add_display_page(PagePlan& plan, DisplayPage display);

}  // namespace gridpress::layout
