#include "config/matter_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/encoding.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "config/named_files.h"
#include "config/values.h"

namespace gridpress::config {
namespace {

std::string text_in_file(const Node& node) { return composed(read_text_file(read_file(node))); }

void require_keys(const Node& node, const std::vector<std::string>& known) {
  Diagnostics diagnostics;
  check_keys(node, known, diagnostics);
  diagnostics.throw_if_errors(Failure::BadInput);
}

book::MatterPage read_image_page(const Node& node) {
  return {.kind = book::Matter::Image, .art = {.image = read_image(node), .place = node.place}};
}

book::TextAlign read_align(const Node* node) {
  if (node == nullptr) return book::TextAlign::Start;
  return plain_key(node->text) == "centre" ? book::TextAlign::Center : read_enum<book::TextAlign>(*node);
}

book::MatterPage read_own_page(const Node& node) {
  require_keys(node, {"title", "text", "file", "align", "image", "dedication"});
  const Node* image = node.find("image");
  const Node* dedication = node.find("dedication");
  if ((image != nullptr || dedication != nullptr) && node.children.size() > 1) {
    reject(node, "an `image` or a `dedication` has its page to itself",
           "start the rest as an entry of its own, with `- `");
  }
  if (image != nullptr) return read_image_page(*image);
  if (dedication != nullptr)
    return {.kind = book::Matter::Dedication, .text = read_text(*dedication), .place = dedication->place};

  const Node* title = node.find("title");
  const Node* text = node.find("text");
  const Node* file = node.find("file");
  if ((text == nullptr) == (file == nullptr)) {
    reject(node, "a page of your own needs either `text` or `file`", "write `text: |` and the text below it");
  }
  return {book::Matter::Text, title != nullptr ? read_text(*title) : "",
          text != nullptr ? read_text(*text) : text_in_file(*file), read_align(node.find("align"))};
}

book::MatterPage read_matter_page(const Node& node) {
  if (node.is_map()) return read_own_page(node);
  const std::string text = read_text(node);
  const bool is_one_line = text.find('\n') == std::string::npos;
  if (is_one_line && has_extension(text, {".md", ".txt"}))
    return {book::Matter::Text, "", text_in_file(node)};
  // A page's name has two words at most, so anything longer is the user's own text.
  if (!is_one_line || split(text, ' ').size() > 2) return {book::Matter::Text, "", text};
  return is_image_name(text) ? read_image_page(node) : book::MatterPage{read_enum<book::Matter>(node)};
}

/// A quote may end in a full stop, but not in a file's ending.
bool names_a_file(const Node& node) {
  return node.is_scalar() && node.text.find('\n') == std::string::npos &&
         (has_extension(read_text(node),
                        {".txt", ".md", ".csv", ".rtf", ".doc", ".docx", ".odt", ".xlsx", ".pdf"}) ||
          (!read_text(node).empty() && file_named(node).exists()));
}

/// A spreadsheet puts a cell with a comma in quotes, and doubles those inside.
std::string without_csv_quotes(std::string cell) {
  if (cell.size() < 2 || !cell.starts_with('"') || !cell.ends_with('"')) return cell;
  cell = cell.substr(1, cell.size() - 2);
  for (std::size_t at = 0; (at = cell.find("\"\"", at)) != std::string::npos;) cell.erase(at++, 1);
  return cell;
}

std::vector<book::OwnText> lines_in_file(const Node& node, const std::string& noun) {
  const InputFile file = read_file(node);
  if (has_extension(file.name(), {".rtf", ".doc", ".docx", ".odt", ".xlsx", ".pdf"}))
    reject(node, file.name() + " is not plain text", "save it as a .txt file, with one " + noun + " a line");
  const std::string text = text_in_file(node);
  std::vector<book::OwnText> lines;
  for (const std::string_view typed : split(text, '\n')) {
    const std::string line(trim(typed));
    lines.push_back({has_extension(file.name(), {".csv"}) ? without_csv_quotes(line) : line,
                     {file.name(), static_cast<int>(lines.size()) + 1, "", noun + 's'}});
  }
  return lines;
}

}  // namespace

std::vector<book::MatterPage> read_matter(const Node& node) {
  if (is_none(node)) return {};
  constexpr std::size_t kMostPages = 200;
  const auto is_name = [](const Node& word) {
    return word.text.find('.') == std::string::npos || is_image_name(word.text);
  };
  const bool is_prose = node.is_scalar() && (node.text.find('\n') != std::string::npos ||
                                             !std::ranges::all_of(read_words(node), is_name));
  const std::vector<Node> pages = is_prose ? read_list(node) : read_words(node);
  if (pages.size() > kMostPages)
    reject(node, fmt::format("this lists over {} pages", kMostPages), "shorten it");
  return read_each(pages, read_matter_page);
}

std::vector<book::OwnText> read_lines(const Node& node, const std::string& noun) {
  if (is_none(node)) return {};
  std::vector<book::OwnText> lines;
  if (names_a_file(node)) {
    lines = lines_in_file(node, noun);
  } else if (node.is_list()) {
    for (const Node& item : node.children) lines.push_back({read_text(item), item.place});
  } else {
    const std::string text = read_text(node);
    for (const std::string_view line : split(text, '\n'))
      lines.push_back({std::string(trim(line)), node.place});
  }
  std::erase_if(lines, [](const book::OwnText& line) { return line.text.empty(); });
  if (lines.empty() && !node.is_list()) reject(node, "there are no " + noun + "s here", "write one a line");
  return lines;
}

}  // namespace gridpress::config
