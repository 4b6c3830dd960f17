#pragma once

#include <string_view>

#include "api/job.h"

// Jobs that serve the designer's form.
namespace gridpress::api {

/// Whether a change to this key leaves the puzzles as they are.
bool is_design_key(std::string_view name);

/// {} → the table of keys.
Json describe_form(const Json& request, const Work& work);

/// {language} → {language, languages}: the engine's own words for levels, variants and techniques in that
/// language, or else in English.
Json describe_words(const Json& request, const Work& work);

/// {} → the English catalogue as a file's text, to translate.
Json english_texts(const Json& request, const Work& work);

/// {yaml, changes, seed} → {yaml, values, defaults, choices, outline}: the draft with the changes made. If it
/// has no seed it gets that one, or a fresh one, so that the saved file gives the puzzles of the preview.
Json edit_draft(const Json& request, const Work& work);

/// {yaml, cover, title} → the first page of puzzles, or else the cover or the title page, as SVG.
Json draw_sample(const Json& request, const Work& work);

}  // namespace gridpress::api
