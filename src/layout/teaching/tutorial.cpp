#include "layout/teaching/tutorial.h"

#include <algorithm>
#include <optional>

#include "explain/describe.h"
#include "explain/technique.h"
#include "layout/diagram/worked_step.h"
#include "layout/grid/legend.h"
#include "layout/page/book_names.h"
#include "layout/teaching/lessons.h"

namespace gridpress::layout {
namespace {

explain::Wording wording_of(const Context& context, const Lesson& lesson) {
  return wording_for(context.words, lesson.board.geometry(), lesson.symbols());
}

/// The clearest of those whose diagrams fit the page best.
const Lesson& best_fitting(const PagePlan& plan, const LessonChoices& choices) {
  const Lesson* best = &choices.front();
  Fit best_fit = Fit::Not;
  for (const Lesson& lesson : choices) {
    const Fit fit = WorkedStep::fit(plan, lesson.board.geometry(), lesson.symbols(),
                                    explain::diagram_of(lesson.board, lesson.step));
    if (fit == Fit::Well) return lesson;
    if (fit >= best_fit) continue;
    best = &lesson;
    best_fit = fit;
  }
  return *best;
}

void introduce_tutorial(Flow& flow, const Context& context, std::span<const Lesson> lessons) {
  const auto is_numeric = [&](const Lesson& lesson) { return wording_of(context, lesson).is_numeric(); };
  std::string terms = context.words.text("tutorial.terms");
  if (!std::ranges::all_of(lessons, is_numeric)) {
    terms += ' ' + context.words.text("tutorial.symbols");
  }
  flow.paragraph(context.words.text("tutorial.intro"));
  flow.paragraph(terms);
  flow.paragraph(explain::notation(wording_of(context, lessons.front())) + ' ' +
                 context.words.text("tutorial.diagrams"));
}

/// A technique's name, its idea and its example.
class LessonWriter {
 public:
  LessonWriter(PagePlan& plan, Flow& flow, const Lesson& lesson, Diagnostics& diagnostics)
      : plan_(plan),
        flow_(flow),
        lesson_(lesson),
        name_(explain::technique_name(plan.context.words, lesson.step.technique)),
        idea_(explain::technique_idea(plan.context.words, lesson.step.technique)),
        diagram_(explain::diagram_of(lesson.board, lesson.step)),
        text_height_(set_paragraph(plan.context, name_, Role::Subheading, flow.width()).height() +
                     set_paragraph(plan.context, idea_, Role::Text, flow.width()).height() +
                     4.5 * flow.gap()) {
    const Context& context = plan.context;
    if (WorkedStep::fit(plan, lesson.board.geometry(), lesson.symbols(), diagram_) == Fit::Not) {
      diagnostics.warning({.key = "paper"},
                          "the lesson on " + name_ + " has no diagram, since its type would be too small",
                          "use larger paper, or a template with smaller type");
      return;
    }
    const explain::Wording wording = wording_of(context, lesson);
    words_ = {"", explain::reasoning(wording, lesson.board, lesson.step),
              explain::conclusion(wording, lesson.step)};
    // Pupils' sheets all have the same numbers, so one would mislead.
    if (lesson.entry->sheet == context.book.owner) {
      const std::string label = entry_label(context.book, *lesson.entry);
      words_.source = lesson.entry->date ? context.words.text("tutorial.source_date", {{"date", label}})
                                         : context.words.text("tutorial.source", {{"number", label}});
    }
    example_.emplace(plan, subject());
  }

  double height() const { return text_height_ + (example_ ? example_->height() : 0); }

  /// Gives its diagram the size that takes up most of that height. Says whether it then fits.
  bool fill(double room) {
    if (!example_) return height() <= room;
    const std::optional<WorkedStep> filling = WorkedStep::filling(plan_, subject(), room - text_height_);
    if (filling) example_.emplace(*filling);
    return filling.has_value();
  }

  void add() const {
    flow_.space(flow_.gap());
    // One too long for any page still starts on a fresh one.
    flow_.subheading(name_, height() - plan_.context.line_height(Role::Subheading) - 3.5 * flow_.gap());
    plan_.mark(name_, 1);
    flow_.paragraph(idea_);
    if (example_) example_->add_to(flow_);
  }

 private:
  WorkedStep::Subject subject() const { return {lesson_.board, diagram_, lesson_.symbols(), words_}; }

  PagePlan& plan_;
  Flow& flow_;
  const Lesson& lesson_;
  std::string name_;
  std::string idea_;
  explain::StepDiagram diagram_;
  double text_height_;
  WorkedStep::Words words_;
  std::optional<WorkedStep> example_;
};

/// Adds as many as this page or else the next one holds, which share what room is left. Returns how many.
std::size_t add_page_of_lessons(Flow& flow, std::span<LessonWriter> lessons) {
  if (lessons.front().height() > flow.room() && !lessons.front().fill(flow.room()))
    flow.keep(lessons.front().height());
  double spare = flow.room() - lessons.front().height();
  std::size_t count = 1;
  for (; count < lessons.size() && lessons[count].height() <= spare; ++count)
    spare -= lessons[count].height();
  for (LessonWriter& lesson : lessons.first(count)) {
    lesson.fill(lesson.height() + spare / static_cast<double>(count));
    lesson.add();
  }
  return count;
}

}  // namespace

void add_tutorial(PagePlan& plan, std::span<const LessonChoices> techniques, Diagnostics& diagnostics) {
  std::vector<Lesson> lessons;
  for (const LessonChoices& choices : techniques) lessons.push_back(best_fitting(plan, choices));
  // Full grids from a file have nothing to teach.
  if (lessons.empty()) return;
  Flow flow(plan, plan.context.words.text("tutorial.title"));
  introduce_tutorial(flow, plan.context, lessons);
  std::vector<LessonWriter> writers;
  for (const Lesson& lesson : lessons) writers.emplace_back(plan, flow, lesson, diagnostics);
  for (std::span rest(writers); !rest.empty();) rest = rest.subspan(add_page_of_lessons(flow, rest));
}

}  // namespace gridpress::layout
