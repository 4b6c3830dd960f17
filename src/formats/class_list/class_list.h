#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "logic/grading/grade.h"
#include "platform/input_file.h"

namespace gridpress::formats {

struct Pupil {
  std::string name;
  std::optional<logic::Level> level;
  Place place;
};

/// Reads a class list as spreadsheets save it, in the order of the file; namesakes stay. Guesses
/// about its columns become notes in `diagnostics`. Throws Error (BadInput) with every bad row, and
/// for an empty or overlong list.
std::vector<Pupil> read_class_list(const InputFile& file, Diagnostics& diagnostics);

}  // namespace gridpress::formats
