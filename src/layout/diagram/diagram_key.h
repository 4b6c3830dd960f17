#pragma once

#include "explain/diagram.h"
#include "layout/diagram/diagram.h"

namespace gridpress::layout {

/// What each of the diagram's marks means, in rows of at most `width`: one a row, unless packed.
Figure draw_diagram_key(const Context& context, const book::Symbols& symbols,
                        const explain::StepDiagram& diagram, Color tint, double width, bool is_packed);

}  // namespace gridpress::layout
