#include "formats/puzzles/opensudoku.h"

#include <algorithm>
#include <pugixml.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "base/encoding.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "formats/puzzles/cells.h"

namespace gridpress::formats {
namespace {

/// Later versions of the app save "version: 1", then "value|notes|editable|" for each cell.
std::string saved_game_cells(std::string_view data) {
  data.remove_prefix(std::min(data.size(), std::string_view("version: 1 ").size()));
  const std::vector<std::string_view> parts = split(trim(data), '|');
  std::string cells;
  for (std::size_t i = 0; i + 2 < parts.size(); i += 3) cells += parts[i + 2] == "0" ? parts[i] : ".";
  return cells;
}

/// No cells if the tag is broken, which is then reported as for any other short puzzle.
std::string game_cells(std::string tag) {
  if (!tag.ends_with("/>")) tag.insert(tag.size() - 1, "/");
  pugi::xml_document document;
  document.load_buffer(tag.data(), tag.size(), pugi::parse_default, pugi::encoding_utf8);
  const std::string data = plain_text(document.first_child().attribute("data").value());
  return data.starts_with("version:") ? saved_game_cells(data) : plain_cells(data);
}

}  // namespace

void OpenSudokuScanner::feed(const Place& line, const Sink& sink) {
  for (const char c : line.text + ' ') {
    if (tag_.empty() && c != '<') continue;
    if (tag_.empty()) tag_place_ = {line.file, line.line};
    tag_ += c;
    const bool has_attributes = !tag_.starts_with("<!");
    if (has_attributes && (c == '"' || c == '\'') && (quote_ == 0 || quote_ == c))
      quote_ = quote_ == 0 ? c : '\0';
    if (has_attributes && c == '<' && tag_.size() > 1) {
      refuse(tag_place_, "this tag is not closed, so the rest of the file is not read",
             "add the missing \" or >");
    }
    if (c == '>' && tag_is_whole()) take_tag(sink);
  }
  if (tag_.size() > LineReader::kLongestLine)
    refuse(tag_place_, "this tag is over the limit of 1 MB", "close it");
}

void OpenSudokuScanner::finish(const Place& last_line) const {
  if (is_open_ || !tag_.empty()) {
    refuse(last_line, "the file ends before </opensudoku>, so puzzles may be missing", "export it again");
  }
}

bool OpenSudokuScanner::tag_is_whole() const {
  if (tag_.starts_with("<!--")) return tag_.ends_with("-->");
  return tag_.starts_with("<![") ? tag_.ends_with("]]>") : quote_ == 0;
}

void OpenSudokuScanner::take_tag(const Sink& sink) {
  tag_place_.text = std::exchange(tag_, {});
  const std::string tag = lower_case(tag_place_.text);
  if (tag.starts_with("<!") || tag.starts_with("<?")) return;
  std::string name = tag.substr(1, tag.find_first_of(" \t/>", 2) - 1);
  const bool closes = name.starts_with('/');
  name.erase(0, name.find_last_of(":/") + 1);
  if (name == "opensudoku") {
    has_root_ = true;
    is_open_ = !closes && !tag.ends_with("/>");
  } else if (!has_root_) {
    refuse(tag_place_, "this is XML or a web page, but no OpenSudoku file",
           "save the puzzles as CSV or plain text");
  } else if (name == "game" && !closes) {
    sink({tag_place_, game_cells(tag), {{"size", "9"}}});
  }
}

}  // namespace gridpress::formats
