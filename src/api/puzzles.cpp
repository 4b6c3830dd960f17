#include "api/puzzles.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "app/book/puzzle_pool.h"
#include "app/player/constraints_json.h"
#include "app/player/player_data.h"
#include "app/puzzles/puzzle_stream.h"
#include "app/puzzles/verdict.h"
#include "config/catalogue_reader.h"
#include "explain/nudge.h"
#include "generate/recipe.h"
#include "generate/refusals.h"
#include "grid/boards.h"
#include "layout/grid/legend.h"
#include "logic/grading/levels.h"
#include "logic/grading/path.h"
#include "rules/variants.h"
#include "solve/solver.h"

namespace gridpress::api {
namespace {

/// Enough for any puzzle of a usual size, and too little to hold up typing on the largest.
constexpr solve::Nodes kGlanceBudget = 5000;
/// For all the trials that look for a mistyped given.
constexpr solve::Nodes kGlanceAtSuspects = 10 * kGlanceBudget;

/// English for a language that is not bundled.
const text::Catalogue& words_for(const Json& request) {
  const std::vector<std::string> codes = config::bundled_languages();
  const auto code = std::ranges::find(codes, request.value("language", ""));
  return *config::bundled_catalogue(code == codes.end() ? "en" : *code);
}

formats::Found first_puzzle(std::string text, const formats::ReadOptions& options = {}) {
  app::PuzzleStream stream({InputFile::in_memory("puzzle", std::move(text))}, options);
  Diagnostics diagnostics;
  for (auto readings = stream.take(1); !readings.empty(); readings = stream.take(1)) {
    for (formats::Reading& reading : readings) {
      if (auto* found = std::get_if<formats::Found>(&reading)) return std::move(*found);
      diagnostics.add(std::get<Diagnostic>(reading));
      diagnostics.throw_if_errors(Failure::BadInput);
    }
  }
  throw Error(Failure::BadInput, {}, "there is no puzzle in this text", "paste its cells in row order");
}

formats::Found requested_puzzle(const Json& request) { return first_puzzle(request.at("record").dump()); }

Json record_json(const Puzzle& puzzle) { return Json::parse(formats::to_json({.puzzle = puzzle})); }

Json shared_parts(const text::Catalogue& words, const Puzzle& puzzle) {
  const Geometry& geometry = *puzzle.geometry;
  // The pages go by `constraints`. `cages` is for scripts.
  return {{"constraints", app::constraints_json(words, geometry)},
          {"cages", formats::fields_of({puzzle}).value("cages", Json::array())},
          {"board", app::board_json(geometry)},
          {"glyphs", app::glyphs_json(words, {}, geometry.size())}};
}

std::set<Cell> clashing_cells(const Puzzle& puzzle) {
  std::set<Cell> cells;
  for (const auto& [first, second] : app::clashes_in(puzzle)) cells.insert({first, second});
  return cells;
}

/// The position without the removed candidates. One that a solution needs cannot have been ruled out.
logic::Board board_without(const Puzzle& puzzle, const Json& removed, const solve::Result& solved) {
  logic::Board board(puzzle);
  if (solved.solutions.empty()) return board;
  for (const Json& candidate : removed) {
    const int cell = candidate.at(0);
    const int digit = candidate.at(1);
    const bool exists = cell >= 0 && cell < board.cell_count() && digit >= 1 && digit <= board.size();
    if (exists && solved.solutions.front()[cell] != digit) {
      board.eliminate({static_cast<Cell>(cell), static_cast<Digit>(digit)});
    }
  }
  return board;
}

bool has_oblong_boxes(const Kind& kind) {
  return plain_geometry({kind.size, Boxes::Tall, kind.variant})->kind().boxes == Boxes::Tall;
}

/// The other way for the boxes to lie, if the puzzle comes nearer to one solution with it.
std::optional<Boxes> better_boxes(const Puzzle& puzzle, solve::Status status) {
  if (status == solve::Status::Unique || !has_oblong_boxes(puzzle.kind())) return std::nullopt;
  const Boxes other = puzzle.kind().boxes == Boxes::Wide ? Boxes::Tall : Boxes::Wide;
  const solve::Result turned = solve::solve(app::with_boxes(puzzle, other), kGlanceBudget);
  if (turned.solutions.empty() || app::soundness(turned.status) <= app::soundness(status))
    return std::nullopt;
  return other;
}

/// Where to look for what keeps a puzzle from having exactly one solution.
Json faults_json(const Puzzle& puzzle, const solve::Result& solved, bool is_thorough) {
  const std::set<Cell> clashes = clashing_cells(puzzle);
  Json faults = {{"clashes", clashes}, {"broken", Json::array()}};
  for (const Constraint& constraint : puzzle.geometry->constraints()) {
    if (app::is_broken(constraint, puzzle.givens, puzzle.geometry->all_digits()))
      faults["broken"].push_back(constraint.cells);
  }
  if (solved.status == solve::Status::Multiple) {
    faults["differences"] = app::differing_cells(solved.solutions[0], solved.solutions[1]);
  } else if (solved.status == solve::Status::None && clashes.empty()) {
    const app::Suspects suspects =
        app::suspects_in(puzzle, is_thorough ? solve::default_budget(*puzzle.geometry) : kGlanceAtSuspects);
    if (suspects.is_complete) faults["suspects"] = Json::array();
    for (const auto [cell, instead] : suspects.givens) faults["suspects"].push_back({cell, instead});
  }
  if (const std::optional<Boxes> boxes = better_boxes(puzzle, solved.status))
    faults["better_boxes"] = name_of(*boxes);
  return faults;
}

Json offer_json(const Kind& kind) {
  Json levels = Json::array();
  for (const char* name : kNames<logic::Level>) {
    if (generate::refusals({.kind = kind, .level = from_name<logic::Level>(name)}, 1).empty())
      levels.push_back(name);
  }
  Json offer = {{"variant", kind.variant->name},
                {"size", kind.size},
                {"levels", levels},
                {"turns", has_oblong_boxes(kind)}};
  if (kind.variant->has_fixed_board()) offer["cells"] = plain_geometry(kind)->cell_count();
  return offer;
}

template <class Enum>
Enum requested_name(const Json& request, const char* key) {
  if (const std::optional<Enum> value = from_name<Enum>(request.at(key).get<std::string>())) return *value;
  throw Error(Failure::BadInput, {}, std::string("there is no such ") + key, "choose one from the menu");
}

const Variant* requested_variant(const Json& request) {
  if (const Variant* variant = rules::variant_named(request.at("variant").get<std::string>())) return variant;
  throw Error(Failure::BadInput, {}, "there is no such variant", "choose one from the menu");
}

}  // namespace

Json describe_puzzles(const Json& request, const Work&) {
  Json kinds = Json::array();
  for (const Variant* variant : rules::variants()) {
    for (const int size : variant->sizes) kinds.push_back(offer_json({.size = size, .variant = variant}));
  }
  // No menu lists these, but a pasted record may be one.
  Json others = Json::array();
  for (const Variant* variant : rules::combinations()) {
    if (std::ranges::count(rules::variants(), variant) > 0) continue;
    for (const int size : variant->sizes) others.push_back(offer_json({.size = size, .variant = variant}));
  }
  return {{"language", app::language_json(words_for(request))},
          {"languages", config::bundled_languages()},
          {"kinds", kinds},
          {"other_kinds", others}};
}

Json deal_puzzle(const Json& request, const Work& work) {
  const generate::Recipe recipe{
      .kind = {request.at("size"), requested_name<Boxes>(request, "boxes"), requested_variant(request)},
      .level = requested_name<logic::Level>(request, "level")};
  const book::Contents contents{.sections = {{.recipe = recipe}}, .seed = request.value("seed", "")};
  Diagnostics ignored;
  Json record;
  app::PuzzlePool(contents, work, ignored).generate(0, {recipe, 1}, [&](const logic::GradedPuzzle& made) {
    record = record_json(made.puzzle);
    return true;
  });
  return record;
}

Json read_pasted_puzzle(const Json& request, const Work&) {
  formats::ReadOptions options;
  if (request.contains("boxes")) options.boxes = requested_name<Boxes>(request, "boxes");
  const auto read = [&] { return record_json(first_puzzle(request.at("text"), options).record.puzzle); };
  if (request.contains("variant")) options.variant = requested_variant(request);
  try {
    return read();
  } catch (const Error&) {
    // The variant may lack this size, or need regions that the text does not bring.
    options.variant = nullptr;
    return read();
  }
}

Json prepare_game(const Json& request, const Work&) {
  const app::Verdict verdict = app::graded(requested_puzzle(request));
  if (!verdict.is_sound()) {
    throw Error(Failure::Unmet, {}, "this puzzle does not have exactly one solution", "start a new game");
  }
  const text::Catalogue& words = words_for(request);
  const formats::Record& record = verdict.record;
  Json game = app::puzzle_json(words, {}, record.puzzle, record.solution);
  game.update(shared_parts(words, record.puzzle));
  game["level"] = name_of(record.grade->level);
  return game;
}

Json study_position(const Json& request, const Work&) {
  const Puzzle puzzle = requested_puzzle(request).record.puzzle;
  const Geometry& geometry = *puzzle.geometry;
  const text::Catalogue& words = words_for(request);
  const bool is_thorough = request.value("thorough", false);
  const Json removed = request.value("removed", Json::array());
  const solve::Result solved =
      solve::solve(puzzle, is_thorough || !removed.empty() ? std::nullopt : std::optional(kGlanceBudget));
  const logic::Board board = board_without(puzzle, removed, solved);

  Json candidates = Json::array();
  for (int cell = 0; cell < board.cell_count(); ++cell) candidates.push_back(board.candidates(cell).bits());
  Json study = shared_parts(words, puzzle);
  study.update({{"candidates", candidates}, {"status", name_of(solved.status)}});
  study.update(faults_json(puzzle, solved, is_thorough));
  if (!solved.solutions.empty()) study["solution"] = to_line(solved.solutions.front());
  if (is_thorough && solved.status == solve::Status::Unique && !board.is_solved()) {
    const explain::Wording wording = layout::wording_for(words, geometry, {});
    const logic::Step step = logic::easiest_step(board, solved.solutions.front());
    study["step"] = app::step_json(wording, board, step);
    study["nudge"] = explain::nudge(wording, step);
    study["nudged"] = explain::nudged_area(wording, step);
  }
  return study;
}

}  // namespace gridpress::api
