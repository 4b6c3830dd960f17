#include "layout/teaching/tutorial.h"

#include <algorithm>
#include <optional>

#include "explain/describe.h"
#include "explain/technique.h"
#include "layout/diagram/worked_step.h"
#include "layout/grid/legend.h"
#include "layout/teaching/lessons.h"

namespace gridpress::layout {
namespace {

explain::Wording wording_of(const Context& context, const Lesson& lesson) {
  return wording_for(context.words, lesson.board.geometry(), lesson.section->look.symbols);
}

/// The clearest of those whose diagrams fit the page best.
const Lesson& best_fitting(const PagePlan& plan, const LessonChoices& choices) {
  const Lesson* best = &choices.front();
  Fit best_fit = Fit::Not;
  for (const Lesson& lesson : choices) {
    const Fit fit = WorkedStep::fit(plan, lesson.board.geometry(), lesson.section->look.symbols,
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

void add_lesson(PagePlan& plan, Flow& flow, const Lesson& lesson, Diagnostics& diagnostics) {
  const Context& context = plan.context;
  const book::Symbols& symbols = lesson.section->look.symbols;
  const std::string name = explain::technique_name(context.words, lesson.step.technique);
  const std::string idea = explain::technique_idea(context.words, lesson.step.technique);

  std::optional<WorkedStep> example;
  const explain::StepDiagram diagram = explain::diagram_of(lesson.board, lesson.step);
  if (WorkedStep::fit(plan, lesson.board.geometry(), symbols, diagram) != Fit::Not) {
    // Pupils' sheets number their puzzles from 1, so the book's numbers would mislead.
    const std::string source = context.book.pupils.empty()
                                   ? context.words.text("tutorial.source", {{"number", lesson.entry->number}})
                                   : "";
    const explain::Wording wording = wording_of(context, lesson);
    const WorkedStep::Words words{source, explain::reasoning(wording, lesson.board, lesson.step),
                                  explain::conclusion(wording, lesson.step)};
    example.emplace(plan, lesson.board, diagram, symbols, words, plan.body().height);
  } else {
    diagnostics.warning({.key = "paper"},
                        "the lesson on " + name + " has no diagram, since its type would be too small",
                        "use larger paper, or a template with smaller type");
  }
  const double whole = set_paragraph(context, idea, Role::Text, flow.width()).height() + flow.gap() +
                       (example ? example->height() : 0);
  flow.space(flow.gap());
  // One too long for any page still starts on a fresh one.
  flow.subheading(name, whole);
  plan.mark(name, 1);
  flow.paragraph(idea);
  if (example) example->add_to(flow);
}

}  // namespace

void add_tutorial(PagePlan& plan, std::span<const LessonChoices> techniques, Diagnostics& diagnostics) {
  std::vector<Lesson> lessons;
  for (const LessonChoices& choices : techniques) lessons.push_back(best_fitting(plan, choices));
  // Full grids from a file have nothing to teach.
  if (lessons.empty()) return;
  Flow flow(plan, plan.context.words.text("tutorial.title"));
  introduce_tutorial(flow, plan.context, lessons);
  for (const Lesson& lesson : lessons) add_lesson(plan, flow, lesson, diagnostics);
}

}  // namespace gridpress::layout
