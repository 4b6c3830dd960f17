#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "book/spec.h"

namespace gridpress::app {

/// The spec of one volume, counted from 0. It does not depend on how many follow.
book::Spec volume_spec(book::Spec spec, int index);

/// Where the source of a series is the list of one of its volumes, makes it the spec of that volume alone.
void narrow_to_listed_volume(book::Spec& spec, Diagnostics& diagnostics);

/// One volume on one paper.
struct Printing {
  book::Spec spec;
  std::string volume;  ///< "-3" in a series, or else empty.
  std::string paper;   ///< ".a4" among several papers, or else empty.

  /// What follows NAME for one of its files. Only PDFs name their paper.
  std::string suffix_for(std::string_view suffix) const;
};

/// That volume on each paper. The first has the puzzle list and the player.
std::vector<Printing> printings_of(const book::Spec& spec, int volume_index);

}  // namespace gridpress::app
