#pragma once

#include <memory>
#include <string>
#include <vector>

#include "config/tree.h"
#include "text/catalogue.h"

namespace gridpress::config {

std::vector<std::string> bundled_languages();
/// Of one of those, as a start for a translation.
InputFile catalogue_file(const std::string& code);

/// The catalogue that a `language` value names, or English for null. What a user's own file leaves
/// out stays English, with a warning, so that it still opens when a later release has more to say.
/// Throws Error (BadInput).
std::shared_ptr<const text::Catalogue> read_catalogue(const Node* language, Diagnostics& diagnostics);

/// A catalogue that ships with the program, read once.
std::shared_ptr<const text::Catalogue> bundled_catalogue(const std::string& code);

}  // namespace gridpress::config
