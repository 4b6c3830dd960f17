#include "layout/teaching/rules_page.h"

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "explain/describe.h"
#include "explain/rules.h"
#include "layout/diagram/worked_step.h"
#include "layout/grid/legend.h"
#include "layout/matter/openers.h"
#include "layout/page/book_names.h"
#include "layout/teaching/lessons.h"
#include "layout/teaching/rule_example.h"
#include "logic/grading/ladder.h"
#include "logic/grading/path.h"
#include "logic/ratings.h"
#include "logic/techniques/singles.h"

namespace gridpress::layout {
namespace {

constexpr double kPanelSide = 55 * draw::kMillimetre;

/// Explains one kind of puzzle.
class RulesWriter {
 public:
  RulesWriter(PagePlan& plan, Flow& flow, const RuleExample& shown)
      : plan_(plan),
        flow_(flow),
        context_(plan.context),
        shown_(shown),
        symbols_(shown.symbols()),
        example_(shown.puzzle()),
        geometry_(*example_.puzzle.geometry),
        wording_(shown.wording()) {}

  void add_legend() {
    const double height = legend_height(context_, symbols_, geometry_.size(), flow_.width());
    if (height == 0) return;
    flow_.figure(height,
                 [&context = context_, &symbols = symbols_, size = geometry_.size()](
                     Canvas& canvas, const Rect& box) { draw_legend(canvas, context, symbols, size, box); });
    flow_.space(flow_.gap());
  }

  /// A small picture for each rule: side by side, or in a list if only that keeps them on one page.
  void add_panels(std::span<const explain::RuleText> rules) {
    const double gutter = 1.5 * em();
    const int count = static_cast<int>(rules.size());
    const int most = std::max(1, static_cast<int>((flow_.width() + gutter) / (9 * em() + gutter)));
    const int row_count = (count + most - 1) / most;
    // A far longer text gets a row of its own, or it would trail down one narrow column.
    const bool ends_long = row_count == 1 && 2 * rules.back().text.size() > 5 * rules.front().text.size();
    const int columns =
        std::max(ends_long ? count - 1 : (count + row_count - 1) / row_count, std::min(most, 2));
    const double width = (flow_.width() - gutter * (columns - 1)) / columns;
    const double legible =
        (SymbolFace::least_side(context_, symbols_, geometry_.size()) + 1) * geometry_.size();
    // Two full rows of large pictures would push the first move off the page.
    const double share = most <= 2 || count <= columns ? 4 : 2.5 * columns;
    const double wish = std::min(kPanelSide * context_.enlargement, plan_.body().height / share);
    const double side = std::min({width, std::max(wish, legible), plan_.body().height / 3});

    std::vector<Figure> rows;
    for (int first = 0; first < count; first += columns) {
      rows.push_back(columns > 1 && first + 1 == count
                         ? rule_beside_picture(rules[first], side, (count > 1 ? width : side) + gutter)
                         : rules_under_pictures(rules.subspan(first, std::min(columns, count - first)), side,
                                                width, gutter));
    }
    const double shared_side = std::min(side, flow_.room() / count - 2 * flow_.gap());
    if (!fit_on_page(rows) && columns > 1 && shared_side >= (side >= legible ? legible : side / 2)) {
      std::vector<Figure> list;
      for (const explain::RuleText& rule : rules)
        list.push_back(rule_beside_picture(rule, shared_side, shared_side + gutter));
      if (fit_on_page(list)) rows = std::move(list);
    }
    for (const Figure& row : rows) {
      flow_.space(flow_.gap());
      flow_.figure(row.height, [row](Canvas& canvas, const Rect& box) { row.place(canvas, box); });
      flow_.space(flow_.gap());
    }
  }

  void add_first_move() {
    const Puzzle position = telling_position();
    const logic::Board board(position);
    const auto step = clearest_opening(board);
    if (!step) return;
    const explain::StepDiagram diagram = explain::diagram_of(board, *step);
    // A scan's diagram says it all, so a newcomer or a child need not learn the names of cells.
    const bool is_scan = !diagram.closed.empty();
    const WorkedStep::Words words = is_scan
                                        ? plain_words(step->placements.front().digit)
                                        : WorkedStep::Words{"", explain::reasoning(wording_, board, *step),
                                                            explain::conclusion(wording_, *step)};
    const std::string notation = is_scan ? "" : explain::notation(wording_);
    const double around = context_.line_height(Role::Subheading) + 3 * flow_.gap() +
                          set_paragraph(context_, notation, Role::Note, flow_.width()).height();
    const WorkedStep::Subject subject{board, diagram, symbols_, words};
    const auto here = WorkedStep::filling(plan_, subject, flow_.room() - around);
    const WorkedStep worked = here ? *here
                                   : WorkedStep::filling(plan_, subject, plan_.body().height - around)
                                         .value_or(WorkedStep(plan_, subject));
    flow_.subheading(context_.words.text("rules.first_move"), worked.height());
    worked.add_to(flow_);
    flow_.paragraph(notation, Role::Note);
  }

 private:
  double em() const { return context_.type(Role::Text).size; }

  /// A part of the flow's width, counted from where lines start.
  Rect column(double start, double y, double width) const {
    return context_.within({0, 0, flow_.width(), 0}, {start, y, width, 0});
  }

  bool fit_on_page(std::span<const Figure> rows) const {
    double height = -flow_.gap();
    for (const Figure& row : rows) height += row.height + 2 * flow_.gap();
    return height <= flow_.room();
  }

  Figure rules_under_pictures(std::span<const explain::RuleText> rules, double side, double width,
                              double gutter) const {
    Canvas row;
    double height = side;
    double start = 0;
    for (const explain::RuleText& rule : rules) {
      const Figure figure = shown_.picture(rule, side);
      figure.place(row, column(start, 0, figure.width));
      const Paragraph text = set_paragraph(context_, rule.text, Role::Text, width);
      height = std::max(height, text.draw(row, column(start, side + 0.6 * em(), width)));
      start += width + gutter;
    }
    return {draw::make_group(std::move(row)), flow_.width(), height};
  }

  Figure rule_beside_picture(const explain::RuleText& rule, double side, double text_start) const {
    Canvas row;
    const Figure figure = shown_.picture(rule, side);
    figure.place(row, column(0, 0, figure.width));
    const double width = flow_.width() - text_start;
    const Paragraph text = set_paragraph(context_, rule.text, Role::Text, width);
    const double height = std::max(side, text.height());
    text.draw(row, column(text_start, (height - text.height()) / 2, width));
    return {draw::make_group(std::move(row)), flow_.width(), height};
  }

  WorkedStep::Words plain_words(Digit found) const {
    const text::Arguments digit{{"digit", wording_.digit(found)}};
    return {"", wording_.say("rules.first_scan", digit), wording_.say("rules.first_place", digit)};
  }

  /// Whether the step rests on a mark, or on peers that share no house.
  bool uses_own_rule(const explain::StepDiagram& diagram) const {
    const auto shows_rule = [&](int index) { return geometry_.constraints()[index].shows_its_rule(); };
    const auto is_closed_by_house = [&](Cell cell) {
      return std::ranges::any_of(diagram.sources, [&](Cell source) {
        const auto houses = geometry_.houses_of(cell);
        return std::ranges::find_first_of(houses, geometry_.houses_of(source)) != houses.end();
      });
    };
    return std::ranges::any_of(diagram.grounds.constraints, shows_rule) ||
           (!geometry_.kind().variant->peer_steps.empty() &&
            !std::ranges::all_of(diagram.closed, is_closed_by_house));
  }

  /// The example, with a few more digits filled in if only then a move uses the kind's own rule.
  Puzzle telling_position() const {
    Puzzle position = example_.puzzle;
    if (position.kind().variant->has_only_houses()) return position;
    for (const logic::Step& next : logic::solution_path(example_.puzzle, example_.solution)) {
      if (next.placements.empty()) continue;
      const logic::Board board(position);
      const std::optional<logic::Step> step = clearest_opening(board);
      if (step && !step->placements.empty() && uses_own_rule(explain::diagram_of(board, *step)))
        return position;
      for (const auto [cell, digit] : next.placements) position.givens[cell] = digit;
    }
    return example_.puzzle;
  }

  /// Of the moves that need no candidates, the one that shows most of what is special here.
  std::optional<logic::Step> clearest_opening(const logic::Board& board) const {
    logic::Steps steps;
    // In every house, where the ladder would stop at the boxes.
    for (int house = 0; house < board.house_count(); ++house) logic::add_hidden_singles(steps, board, house);
    for (const Rule* rule : geometry_.rules()) {
      for (const logic::RuleRung& row : logic::rungs_of(*rule)) {
        if (row.rung.ratings.low > logic::kBlockSingleRating) break;
        for (const logic::Step& step : row.rung.find(board)) {
          if (!step.placements.empty()) steps.push_back(step);
        }
      }
    }
    steps.push_back(logic::easiest_step(board, example_.solution));
    std::optional<logic::Step> best;
    int lowest = 0;
    for (const logic::Step& step : steps) {
      const explain::StepDiagram diagram = explain::diagram_of(board, step);
      if (WorkedStep::fit(plan_, geometry_, symbols_, diagram) == Fit::Not) continue;
      const bool is_special =
          uses_own_rule(diagram) || std::ranges::any_of(diagram.grounds.houses, [&](HouseId id) {
            return geometry_.house(id).kind > HouseKind::Column;
          });
      const int score =
          clutter(board, step, diagram) + (diagram.beams.empty() ? 100 : 0) - (is_special ? 1000 : 0);
      if (!best || score < lowest) std::tie(best, lowest) = std::pair(step, score);
    }
    return best;
  }

  PagePlan& plan_;
  Flow& flow_;
  const Context& context_;
  const RuleExample& shown_;
  const book::Symbols& symbols_;
  const logic::GradedPuzzle& example_;
  const Geometry& geometry_;
  explain::Wording wording_;
};

/// The first section of each kind and set of symbols.
std::vector<const book::Section*> distinct_sections(const Context& context) {
  std::set<std::pair<Kind, std::vector<std::string>>> seen;
  std::vector<const book::Section*> sections;
  for (const book::Section& section : context.book.sections) {
    const Kind& kind = kind_of(section);
    std::vector<std::string> names;  // The rules of a wordoku name no letters.
    if (!section.look.symbols.hides_word)
      names = alphabet_of(context.words, section.look.symbols, kind.size).symbols;
    if (seen.emplace(kind, names).second) sections.push_back(&section);
  }
  return sections;
}

bool has_bare_puzzle(const book::Book& book) {
  return std::ranges::any_of(book.sections, [](const book::Section& section) {
    return std::ranges::any_of(section.entries,
                               [](const book::Entry& entry) { return entry.puzzle.clue_count() == 0; });
  });
}

}  // namespace

void add_rules(PagePlan& plan) {
  const Context& context = plan.context;
  const text::Catalogue& words = context.words;
  Flow flow(plan, words.text("rules.title"));
  std::vector<const book::Section*> special = distinct_sections(context);
  const auto example_of = [&](const book::Section* section) {
    return RuleExample(context, kind_of(*section), section->look.symbols);
  };
  std::erase_if(special,
                [&](const book::Section* section) { return example_of(section).own_rules().empty(); });
  const bool at_openers = !special.empty() && has_opener(context, *special.front());
  flow.paragraph(words.text(has_bare_puzzle(context.book) ? "rules.goal_bare" : "rules.goal") + ' ' +
                 words.text("rules.promise") + (at_openers ? ' ' + words.text("rules.at_sections") : ""));
  if (std::ranges::any_of(context.book.sections,
                          [](const book::Section& section) { return section.look.symbols.hides_word; }))
    flow.paragraph(words.text("rules.word"));
  if (std::ranges::any_of(context.book.sections, [](const book::Section& section) {
        return !section.look.drill.operations.empty();
      }))
    flow.paragraph(words.text("question.intro"));

  const RuleExample common = RuleExample::common(context);
  const Kind& common_kind = common.puzzle().puzzle.kind();
  if (!special.empty() && !common_kind.variant->has_only_houses())
    flow.subheading(kind_name(words, common_kind), plan.body().height / 3.6);
  RulesWriter writer(plan, flow, common);
  writer.add_legend();
  writer.add_panels(common.rules());
  const auto lacks_blocks = [](const book::Section* each) {
    return kind_of(*each).variant->blocks == Blocks::None;
  };
  if (common_kind.variant->blocks == Blocks::Boxes && std::ranges::any_of(special, lacks_blocks))
    flow.paragraph(words.text("rules.no_boxes"));
  writer.add_first_move();
  if (at_openers) return;
  std::set<const Variant*> worked{common_kind.variant};
  for (const book::Section* section : special) {
    const RuleExample example = example_of(section);
    flow.subheading(kind_name(words, kind_of(*section)), plan.body().height / 3.6);
    RulesWriter own(plan, flow, example);
    own.add_panels(example.own_rules());
    // Further houses are searched like any others, but marks call for another way of thinking.
    const Variant* variant = kind_of(*section).variant;
    if (!variant->has_only_houses() && worked.insert(variant).second) own.add_first_move();
  }
}

}  // namespace gridpress::layout
