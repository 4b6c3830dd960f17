#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/book/series.h"
#include "book/book.h"

namespace gridpress::app {

inline constexpr std::string_view kIndexName = "index.csv";

/// The table of an export's puzzles, for spreadsheets and mail merges.
class PictureIndex {
 public:
  /// The names are those of its two files; either may be empty.
  void add(const Printing& printing, const book::Book& book, const book::Section& section,
           const book::Entry& entry, const std::string& puzzle_file, const std::string& solution_file);
  std::string csv() const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

/// Whether that is such a table, with no column of a user's.
bool is_own_index(std::string_view bytes);

}  // namespace gridpress::app
