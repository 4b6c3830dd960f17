#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "book/design.h"
#include "explain/wording.h"
#include "logic/board/board.h"
#include "logic/step.h"
#include "text/catalogue.h"

// What the browser is told about puzzles. src/browser/common/types.js describes each shape.
namespace gridpress::app {

/// Keeps keys in the order of writing.
using Json = nlohmann::ordered_json;

/// On one line, and safe inside a `<script>` element.
std::string json_text(const Json& json);

/// The player's and the helper's wording.
Json language_json(const text::Catalogue& words);
Json board_json(const Geometry& geometry);
Json glyphs_json(const text::Catalogue& words, const book::Symbols& symbols, int size);

/// `board` is the position before the step.
Json step_json(const explain::Wording& wording, const logic::Board& board, const logic::Step& step);

/// A puzzle with its explained solution path, but without the board and the glyphs that it shares.
Json puzzle_json(const text::Catalogue& words, const book::Symbols& symbols, const Puzzle& puzzle,
                 const Digits& solution);

}  // namespace gridpress::app
