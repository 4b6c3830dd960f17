#include "layout/worked_step.h"

#include <algorithm>
#include <utility>

#include "explain/explain.h"
#include "layout/legend.h"

namespace gridpress::layout {
namespace {

/// The narrowest column of text that reads well, in ems.
constexpr double kNarrowestColumn = 11.5;

std::optional<Framing> frame_on_page(const Plan& plan, const Geometry& geometry, const book::Symbols& symbols,
                                     const Scene& scene) {
  const Rect body = plan.body();
  const double em = plan.context.type(Role::Text).size;
  const bool has_two_columns = body.width >= 36 * em;
  const double wish = std::min(body.width * (has_two_columns ? 0.5 : 0.8), body.height * 0.48);
  // If at all possible, leave room for the heading that introduces it.
  const Rect under_heading = body.inset({6 * plan.context.line_height(Role::Text), 0, 0, 0});
  const auto framing = frame_scene(plan.context, geometry, symbols, scene, wish, under_heading);
  return framing ? framing : frame_scene(plan.context, geometry, symbols, scene, wish, body);
}

}  // namespace

bool WorkedStep::fits(const Plan& plan, const Geometry& geometry, const book::Symbols& symbols,
                      const Scene& scene) {
  return frame_on_page(plan, geometry, symbols, scene).has_value();
}

WorkedStep::WorkedStep(const Plan& plan, const logic::Board& board, const logic::Step& step,
                       const book::Symbols& symbols, const std::string& source)
    : context_(plan.context), source_(source) {
  const explain::Wording wording(context_.words, board.geometry(),
                                 alphabet_of(context_.words, symbols, board.size()));
  const Scene scene = scene_of(board, step);
  words_ = explain::reasoning(wording, board, step) + "\n**" + explain::conclusion(wording, step) + "**";
  diagram_ =
      draw_scene(context_, board, symbols, scene, *frame_on_page(plan, board.geometry(), symbols, scene));

  const double em = context_.type(Role::Text).size;
  const double column = plan.body().width - diagram_.width - 1.6 * em;
  const bool has_room = column >= kNarrowestColumn * em;
  key_ = draw_scene_key(context_, symbols, scene, diagram_.tint, has_room ? column : plan.body().width);
  if (!has_room) return;

  Canvas canvas;
  // Level with the top of the grid, under its column numbers.
  double y = context_.type(Role::Note).size * 1.3;
  y = set_paragraph(context_, source_, Role::Note, column).draw(canvas, {0, y, column, 0});
  if (!source_.empty()) y += em / 4;
  y = set_paragraph(context_, words_, Role::Text, column).draw(canvas, {0, y, column, 0});
  y = std::max(y + em, diagram_.height - key_.height);
  key_.place(canvas, {0, y, column, 0});
  if (y + key_.height <= std::min(diagram_.height * 1.3, plan.body().height)) {
    beside_ = Figure{draw::make_group(std::move(canvas)), column, y + key_.height};
  }
}

void WorkedStep::add_to(Flow& flow) const {
  if (beside_) {
    flow.figure(height(), [*this](Canvas& canvas, const Rect& box) {
      diagram_.place(canvas, context_.within(box, {0, 0, diagram_.width, 0}));
      beside_->place(canvas, context_.within(box, {box.width - beside_->width, 0, beside_->width, 0}));
    });
    flow.space(flow.gap());
    return;
  }
  flow.figure(diagram_.height,
              [figure = diagram_](Canvas& canvas, const Rect& box) { figure.place(canvas, box); });
  flow.space(flow.gap());
  if (!source_.empty()) flow.paragraph(source_, Role::Note);
  flow.paragraph(words_);
  flow.figure(key_.height, [key = key_, &context = context_](Canvas& canvas, const Rect& box) {
    key.place(canvas, context.within(box, {0, 0, key.width, 0}));
  });
  flow.space(flow.gap());
}

}  // namespace gridpress::layout
