#pragma once

#include <string>
#include <vector>

#include "book/design.h"

namespace gridpress::press {

struct SummaryLine {
  std::string name;   ///< "Spine width".
  std::string value;  ///< "0.450 in (11.4 mm)".
};

/// What the printer's upload form asks for; empty unless the printer is `on_demand`.
std::vector<SummaryLine> upload_summary(const book::Design& design, int page_count);

}  // namespace gridpress::press
