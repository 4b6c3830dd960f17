#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/spec.h"
#include "config/tree.h"

// The keys that make several books or files of one config. The readers throw Error (BadInput).
namespace gridpress::config {

std::vector<book::PaperChoice> read_papers(const Node& node);
std::vector<std::string> read_isbns(const Node& node);
/// Nothing for `continue`.
std::optional<int> read_first_number(const Node& node);

/// Reports what `volumes`, several papers or `split` cannot be combined with.
void check_run(const book::Spec& spec, Diagnostics& diagnostics);

}  // namespace gridpress::config
