#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "book/book.h"
#include "book/spec.h"

namespace gridpress::app {

/// Gives the puzzles of a wordoku their words. A list runs on through the sections and volumes that share it.
class WordDealer {
 public:
  /// The entries may hold the words and lines that their source lists. Throws Error (BadInput).
  void deal(book::Book& book, const book::Contents& contents, Diagnostics& diagnostics);

 private:
  const book::OwnText& next_word(const book::WordList& words, const book::Entry& entry,
                                 Diagnostics& diagnostics);

  /// How far a list has come.
  struct Progress {
    std::size_t dealt = 0;
    std::map<std::string, std::size_t> by_id;  ///< Pupils who share a puzzle share its word.
    std::map<int, std::size_t> by_sheet;       ///< How many each reader has had.
  };
  std::map<book::WordList, Progress> progress_;
};

}  // namespace gridpress::app
