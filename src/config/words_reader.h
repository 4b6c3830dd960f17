#pragma once

#include "book/spec.h"
#include "config/tree.h"

namespace gridpress::config {

/// `words`: a list, a text or a file, parted by lines or commas. Null for none. Throws Error (BadInput).
book::WordList read_word_list(const Node& node, const std::string& language);

/// Weighs `words`, `hidden_word` and `symbols` against each other and against the section's kind.
void settle_words(book::SectionSpec& section, const std::string& language, bool states_symbols,
                  bool knows_kind, Diagnostics& diagnostics);

}  // namespace gridpress::config
