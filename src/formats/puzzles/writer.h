#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "formats/record/record.h"

namespace gridpress::formats {

enum class Format : std::uint8_t { Line, Grid, Jsonl, Csv, Sdm, OpenSudoku };
constexpr auto names_of(Format) { return std::array{"line", "grid", "jsonl", "csv", "sdm", "opensudoku"}; }

/// A file is its opening, its entries and its closing; each ends in a line end unless it is empty.
std::string opening(Format format);
std::string closing(Format format);

/// Jsonl and Csv hold the whole record, the others only its puzzle. Throws Error (BadInput) if the
/// format cannot hold the puzzle's rules.
std::string entry(Format format, const Record& record);

/// Throws as `entry` would for such puzzles, for a refusal before any work is done.
void check_holds(Format format, const Kind& kind);

}  // namespace gridpress::formats
