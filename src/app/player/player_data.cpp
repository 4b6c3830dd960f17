#include "app/player/player_data.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <new>
#include <nlohmann/json.hpp>
#include <vector>

#include "app/player/constraints_json.h"
#include "base/base64.h"
#include "base/strings.h"
#include "explain/describe.h"
#include "explain/diagram.h"
#include "explain/rules.h"
#include "explain/technique.h"
#include "layout/grid/legend.h"
#include "layout/grid/symbol_drawings.h"
#include "layout/grid/symbols.h"
#include "layout/page/book_names.h"
#include "logic/grading/path.h"
#include "render/svg.h"

namespace gridpress::app {
namespace {

Json candidate_json(logic::Candidate candidate) { return {candidate.cell, candidate.digit}; }

Json candidates_json(const std::vector<logic::Candidate>& candidates) {
  Json list = Json::array();
  for (const logic::Candidate candidate : candidates) list.push_back(candidate_json(candidate));
  return list;
}

Json links_json(const std::vector<logic::Link>& links) {
  Json list = Json::array();
  for (const logic::Link& link : links) {
    list.push_back({candidate_json({link.from.cells.front(), link.from.digit}),
                    candidate_json({link.to.cells.front(), link.to.digit}), link.is_strong()});
  }
  return list;
}

Json explained_json(const explain::Wording& wording, const logic::Board& board, const logic::Step& step,
                    const explain::Grounds& grounds) {
  std::vector<logic::Candidate> marks = grounds.candidates;
  for (const logic::Candidate placed : step.placements) {
    std::erase_if(marks, [&](logic::Candidate mark) { return mark.cell == placed.cell; });
  }
  Json json = {{"technique", explain::technique_name(wording.catalogue(), step.technique)},
               {"text", explain::describe(wording, board, step)}};
  const auto add = [&](const char* key, Json list) {
    if (!list.empty()) json[key] = std::move(list);
  };
  add("placements", candidates_json(step.placements));
  add("eliminations", candidates_json(step.eliminations));
  add("houses", grounds.houses);
  add("cells", grounds.cells);
  add("marks", candidates_json(marks));
  add("links", links_json(grounds.links));
  return json;
}

/// Whether the reasoning for a placement assumes that the candidate is gone.
bool rests_on(const Geometry& geometry, logic::Candidate placed, const explain::Grounds& grounds,
              logic::Candidate gone) {
  if (grounds.houses.empty()) return gone.cell == placed.cell;
  return (gone.digit == placed.digit || grounds.digits.contains(gone.digit)) &&
         std::ranges::any_of(grounds.houses, [&](HouseId house) {
           return std::ranges::binary_search(geometry.house(house).cells, gone.cell);
         });
}

/// The eliminating steps that a player needs to follow the placement `path[index]`: those since the last
/// placement, and earlier ones that it rests on. `plain` has only the candidates that the digits rule out.
Json groundwork(const logic::Steps& path, std::size_t index, const explain::Grounds& grounds,
                const logic::Board& plain) {
  std::vector<std::size_t> needs;
  bool is_recent = true;
  for (std::size_t earlier = index; earlier-- > 0;) {
    is_recent = is_recent && path[earlier].placements.empty();
    if (is_recent || std::ranges::any_of(path[earlier].eliminations, [&](logic::Candidate gone) {
          return plain.has(gone) && rests_on(plain.geometry(), path[index].placements.front(), grounds, gone);
        })) {
      needs.insert(needs.begin(), earlier);
    }
  }
  return needs;
}

Json path_json(const explain::Wording& wording, const Puzzle& puzzle, const Digits& solution) {
  const logic::Steps path = logic::solution_path(puzzle, solution);
  logic::Board board(puzzle);
  logic::Board plain(puzzle);
  Json steps = Json::array();
  for (const logic::Step& step : path) {
    const explain::Grounds grounds = explain::diagram_of(board, step).grounds;
    Json explained = explained_json(wording, board, step, grounds);
    if (!step.placements.empty()) explained["needs"] = groundwork(path, steps.size(), grounds, plain);
    steps.push_back(std::move(explained));
    board.apply(step);
    for (const logic::Candidate placement : step.placements) plain.place(placement);
  }
  return steps;
}

std::string deflated_text(const std::string& text) {
  uLongf size = compressBound(text.size());
  std::string bytes(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
               text.size()) != Z_OK) {
    throw std::bad_alloc();
  }
  bytes.resize(size);
  return bytes;
}

/// Unlike a page, it has no white ground to hide the cell's colour.
std::string drawing_svg(const layout::Drawing& drawing) {
  using Paint = layout::Drawing::Paint;
  std::string paths;
  for (const auto& [paint, data] : drawing.parts) {
    const char* fill = paint == Paint::Solid ? "black" : paint == Paint::Outline ? "white" : "none";
    paths += fmt::format(R"(<path d="{}" fill="{}" stroke="{}"/>)", data, fill,
                         paint == Paint::Solid ? "none" : "black");
  }
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" stroke-width="{1}" )"
                     R"(stroke-linecap="round" stroke-linejoin="round">{2}</svg>)",
                     layout::Drawing::kSide, drawing.pen, paths);
}

std::string image_svg(const draw::ImagePtr& image) {
  draw::Page page{.width = layout::Drawing::kSide, .height = layout::Drawing::kSide};
  page.canvas.picture(image, image->fitted(page.trim()));
  return render::to_svg(page);
}

/// Empty for a text.
std::string symbol_svg(const book::Symbols& symbols, std::size_t index) {
  const auto drawings = layout::drawings(symbols.set.value_or(book::SymbolSet::Digits));
  if (index < drawings.size()) return drawing_svg(drawings[index]);
  return index < symbols.own.size() && symbols.own[index].image ? image_svg(symbols.own[index].image) : "";
}

}  // namespace

std::string json_text(const Json& json) {
  std::string text;
  for (const char c : json.dump(-1, ' ', false, Json::error_handler_t::replace)) {
    text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  }
  return text;
}

Json language_json(const text::Catalogue& words) {
  Json digits = Json::array();
  for (int digit = 0; digit <= 9; ++digit) digits.push_back(words.number(digit));
  Json texts = Json::object();
  for (const auto& [key, text] : words.entries()) {
    const std::string_view part = split(key, '.').front();
    if (part == "player" || part == "helper" || part == "level" || part == "variant" ||
        key == "phrase.cell" || key == "book.combined" || key == "caption.joint")
      texts[key] = text;
  }
  return {{"code", words.code()},
          {"direction", words.right_to_left() ? "rtl" : "ltr"},
          {"digits", digits},
          {"texts", texts}};
}

Json board_json(const Geometry& geometry) {
  Json positions = Json::array();
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    positions.push_back({geometry.position(cell).row, geometry.position(cell).column});
  }
  Json houses = Json::array();
  for (const House& house : geometry.houses()) {
    houses.push_back({{"kind", name_of(house.kind)}, {"cells", house.cells}});
  }
  return {{"size", geometry.size()}, {"span", geometry.span()}, {"positions", positions}, {"houses", houses}};
}

Json glyphs_json(const text::Catalogue& words, const book::Symbols& symbols, int size) {
  std::vector<std::string> texts = layout::symbol_texts(words, symbols, size);
  if (texts.empty()) texts = layout::alphabet_of(words, symbols, size).symbols;
  Json glyphs = Json::array();
  for (const std::string& text : texts) {
    Json glyph = {{"text", text}};
    const std::string svg = symbol_svg(symbols, glyphs.size());
    if (!svg.empty()) glyph["image"] = "data:image/svg+xml;base64," + base64(svg);
    glyphs.push_back(std::move(glyph));
  }
  return glyphs;
}

Json step_json(const explain::Wording& wording, const logic::Board& board, const logic::Step& step) {
  return explained_json(wording, board, step, explain::diagram_of(board, step).grounds);
}

Json puzzle_json(const text::Catalogue& words, const book::Symbols& symbols, const Puzzle& puzzle,
                 const Digits& solution) {
  const Geometry& geometry = *puzzle.geometry;
  const explain::Wording wording = layout::wording_for(words, geometry, symbols);
  return {{"id", puzzle_id(puzzle)},
          {"kind", layout::kind_name(words, puzzle.kind())},
          {"constraints", constraints_json(words, geometry)},
          {"rules", puzzle.kind().variant->has_only_houses() && !symbols.hides_word
                        ? ""
                        : explain::rules_in_one_sentence(wording)},
          {"checks", checks_json(geometry, solution)},
          {"givens", to_line(puzzle.givens)},
          {"solution", to_line(solution)},
          {"path", base64(deflated_text(json_text(path_json(wording, puzzle, solution))))}};
}

}  // namespace gridpress::app
