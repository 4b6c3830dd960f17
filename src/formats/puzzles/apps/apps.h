#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/puzzles/lookahead.h"
#include "formats/puzzles/rows.h"

// The text formats of other programs, which show by their first line. Each reader gives nothing for a line
// that is not its own. Otherwise it takes the further lines that belong to it from `rest`, and gives a puzzle
// or a note, or throws Error (BadInput). `text` is the line as plain text, without outer spaces.
namespace gridpress::formats {

using AppReader = std::optional<Assembled>(std::string_view text, const Place& place, Lookahead& rest);

/// A game id of Simon Tatham's Solo, such as "2x3:b5a1c3_6…".
AppReader read_solo_id;
/// A saved game of Solo or Keen.
AppReader read_solo_save;
/// A game id of his Keen, such as "4:_a_6ac_a_a3,m6a5d2s1s1m3d2".
AppReader read_keen_id;
/// A game id of his Unequal, such as "4:0,0L,3R,…".
AppReader read_unequal_id;
/// HoDoKu puts a + before each digit that the player has placed.
AppReader read_hodoku_line;
/// The sections of a SadMan Sudoku file that hold the player's progress.
AppReader pass_sadman_progress;
/// Nine characters for each cell, or nine rows of candidates. A cell with only one is a given.
AppReader read_candidate_line;
AppReader read_candidate_grid;
/// A web address with the cells in it.
AppReader read_link;
/// Throws for the formats that are known but not read.
AppReader name_unread_format;

/// Tries them all.
AppReader read_app_format;

/// `what` is like "a KSudoku game".
Diagnostic unread_format(const Place& place, std::string_view what);

}  // namespace gridpress::formats
