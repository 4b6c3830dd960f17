#pragma once

#include <string>

#include "app/player/player_data.h"

// The designer's draft is the text of a config. The form edits that text, so whatever the form does not
// know of, comments included, is still there when the file is saved.
namespace gridpress::web {

/// The config as JSON, with plain keys at its top level and all scalars as text.
/// Throws Error (BadInput) if it is no YAML.
app::Json draft_values(const std::string& yaml);

/// The same for the defaults of the config's template, if that is a bundled one.
app::Json template_defaults(const std::string& yaml);

/// The config with each key of `changes` set to its value, or removed for null. Other lines stay as they
/// are, unless the file is laid out so oddly that it has to be written afresh.
std::string with_changes(const std::string& yaml, const app::Json& changes);

}  // namespace gridpress::web
