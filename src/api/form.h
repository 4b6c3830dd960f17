#pragma once

#include <string_view>

#include "api/job.h"

// Jobs that serve the designer's form.
namespace gridpress::api {

/// Whether a change to this key leaves the puzzles as they are.
bool is_design_key(std::string_view name);

/// {} → the table of keys.
Json describe_form(const Json& request, const Work& work);

/// {yaml, changes} → {yaml, values, defaults}: the draft with the changes made, and with a seed if it had
/// none, so that the saved file gives the puzzles of the preview.
Json edit_draft(const Json& request, const Work& work);

/// {text} → {names, levels, problems}: the pupils of a class list, and whether any has a level.
Json read_pasted_class(const Json& request, const Work& work);

}  // namespace gridpress::api
