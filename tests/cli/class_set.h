#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/json_lines.h"
#include "support/pdf.h"
#include "support/scratch.h"

namespace gridpress::testing {

/// Sheets and key, built from flags.
class ClassSet {
 public:
  explicit ClassSet(const std::string& flags, const std::string& class_list = "")
      : outcome(build(flags, class_list)),
        sheets(scratch.read("set.pdf")),
        key(scratch.read("set.solutions.pdf")),
        records(json_lines(scratch.read("set.puzzles.jsonl"))) {}

  Scratch scratch;
  Outcome outcome;
  Pdf sheets;
  Pdf key;
  std::vector<nlohmann::json> records;

 private:
  Outcome build(const std::string& flags, const std::string& class_list) const {
    scratch.write("class.csv", class_list);
    return scratch.run("gridpress build --template worksheet --seed 1 -o set.pdf " + flags);
  }
};

const PdfWord& word_on(const Pdf& pdf, int page, const std::string& text);
/// The words in an area, joined in reading order.
std::string text_within(const Pdf& pdf, int page, const PdfBox& area);
/// An id stands under the left end of a sheet's grid, and over the right end of a key's.
std::string grid_at_id(const Pdf& pdf, const GreyPage& picture, int page, const std::string& id, bool is_key);

}  // namespace gridpress::testing
