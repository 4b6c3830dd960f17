#include "formats/class_list/class_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>
#include <utility>

#include "base/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/class_list/columns.h"
#include "formats/class_list/names.h"
#include "formats/class_list/vocabulary.h"
#include "formats/record/raw_puzzle.h"
#include "formats/workbook/package.h"
#include "formats/workbook/workbook.h"

namespace gridpress::formats {
namespace {

constexpr std::size_t kMostRowsNamed = 20;

struct ListText {
  std::string text;
  bool is_unicode = true;
};

ListText read_list_text(const InputFile& file, Diagnostics& diagnostics) {
  const std::string bytes = file.read(kLargestWorkbook);
  if (is_zip(bytes)) return {workbook_text(bytes, file.name(), diagnostics)};
  if (bytes.starts_with("\xD0\xCF\x11\xE0"))
    refuse({file.name()}, "this is an older Excel workbook, or one with a password",
           "save it as .xlsx, without a password");
  std::istringstream stream(bytes);
  LineReader lines(stream, file.name());
  std::string text;
  for (std::string line; lines.next(line);) {
    text.append(line) += '\n';
    if (text.size() > kMegabyte)
      refuse({file.name()}, "the file is over the limit of 1 MB", "keep the names and levels only");
  }
  return {std::move(text), lines.is_unicode()};
}

/// A lone row of three names or more is a list that was typed on one line. This gives each name a row.
std::optional<Columns> unfold_typed_line(std::vector<ListRow>& rows) {
  const auto is_table_row = [](const ListRow& row) { return row.filled() > 1; };
  const auto is_name = [](const std::string& cell) {
    return !has_number(cell) && cell.find('@') == std::string::npos && !level_called(cell) &&
           !heading_of(cell);
  };
  if (std::ranges::count_if(rows, is_table_row) != 1 || rows.back().filled() < 3 ||
      !std::ranges::all_of(rows.back().cells, is_name))
    return std::nullopt;
  const ListRow line = std::move(rows.back());
  rows.pop_back();
  const std::size_t titles = rows.size();
  for (const std::string& cell : line.cells) {
    if (!cell.empty()) rows.push_back({line.place, {cell}});
  }
  return Columns{nullptr, ListRows(rows).first(titles), ListRows(rows).subspan(titles), {0}};
}

/// Sorts the rows below the header into pupils and others.
class PupilReader {
 public:
  explicit PupilReader(const Columns& columns)
      : columns_(columns), usual_filling_(usual_filling(columns.body)) {
    const auto is_numbered = [&](const ListRow& row) { return has_number(name_in(row, columns)); };
    names_have_numbers_ = 2 * std::ranges::count_if(columns.body, is_numbered) > std::ssize(columns.body);
  }

  std::vector<Pupil> read(Diagnostics& diagnostics) const {
    std::vector<Pupil> pupils;
    std::vector<Diagnostic> passed;
    for (const ListRow& title : columns_.titles)
      passed.push_back({title.place, "passed over: a title", "", Severity::Note});
    Diagnostics problems;
    for (const ListRow& row : columns_.body) {
      std::string name = name_in(row, columns_);
      if (const char* reason = why_no_pupil(row, name)) {
        passed.push_back({row.place, std::string("passed over: ") + reason, "",
                          name.empty() ? Severity::Warning : Severity::Note});
      } else {
        if (problems.all().size() < kMostRowsNamed) check(row, name, problems);
        pupils.push_back({std::move(name), level_stated(columns_.text(row, Part::Level)), row.place,
                          size_stated(columns_.text(row, Part::Size)),
                          language_called(columns_.text(row, Part::Language)).value_or("")});
        if (problems.all().size() < kMostRowsNamed) check_settings(row, pupils.back(), problems);
      }
    }
    for (const Diagnostic& problem : problems.all()) diagnostics.add(problem);
    report(passed, diagnostics);
    return pupils;
  }

 private:
  /// Null for a pupil.
  const char* why_no_pupil(const ListRow& row, const std::string& name) const {
    const ListRow* header = columns_.header;
    if (header != nullptr && row.cells == header->cells) return "the header again";
    if (is_staff_role(columns_.text(row, Part::Role))) return "its role is not a pupil's";
    if (name.empty()) return columns_.text(row, Part::Level).empty() ? "it has no name" : nullptr;
    if (names_have_numbers_ && has_number(name)) return nullptr;
    // A formula gives "0" or "#N/A" where it finds no name, and people draw lines with dashes.
    const bool is_line =
        std::ranges::all_of(name, [](unsigned char c) { return std::ispunct(c) != 0 || c == ' '; });
    if (name == "0" || name.starts_with('#') || is_line) return "it has no name";
    const bool stands_alone = row.filled() == 1 && (usual_filling_ > 2 ? has_number(name) : has_year(name));
    return is_row_label(name) || is_about_class(name) || stands_alone ? "a label or a total, not a pupil"
                                                                      : nullptr;
  }

  void check(const ListRow& row, const std::string& name, Diagnostics& problems) const {
    const std::size_t headed = columns_.header != nullptr ? columns_.header->cells.size() : row.cells.size();
    const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
    const std::size_t used =
        std::ranges::find_if(row.cells.rbegin(), row.cells.rend(), is_filled).base() - row.cells.begin();
    if (columns_.header != nullptr && is_plain_header(row)) {
      problems.error(row.place,
                     fmt::format("this header differs from the one in line {}", columns_.header->place.line),
                     "remove one, or keep each class in a file of its own");
    } else if (used > headed) {
      problems.error(row.place, fmt::format("this row has {} columns, but the header has {}", used, headed),
                     "give each column a heading, and put a name with a comma in quotes");
    } else if (name.empty()) {
      problems.error(row.place, "this row has no name", "fill it in, or remove the row");
    }
  }

  void check_settings(const ListRow& row, const Pupil& pupil, Diagnostics& problems) const {
    for (const auto& [part, is_read] : {std::pair{Part::Level, pupil.level.has_value()},
                                        {Part::Size, pupil.size.has_value()},
                                        {Part::Language, !pupil.language.empty()}}) {
      const std::string text = columns_.text(row, part);
      if (is_read || text.empty()) continue;
      const Setting setting = setting_of(part);
      if (part != Part::Language) {
        problems.error(row.place, fmt::format("'{}' is not a {}", text, setting.noun),
                       part == Part::Level && !has_number(text) ? suggestion(text, setting.choices)
                                                                : "use " + listed(setting.choices));
        continue;
      }
      // A register lists whatever is spoken at home.
      problems.add({row.place,
                    fmt::format("gridpress has no language '{}'{}", text,
                                columns_.is_export ? ", so this pupil gets the book's" : ""),
                    "use " + listed(setting.choices) +
                        ", or leave it empty; for another, make a set with your own file as `language`",
                    columns_.is_export ? Severity::Warning : Severity::Error});
    }
  }

  static void report(std::span<const Diagnostic> passed, Diagnostics& diagnostics) {
    for (const Diagnostic& each : passed.first(std::min(passed.size(), kMostRowsNamed)))
      diagnostics.add(each);
    if (passed.size() <= kMostRowsNamed) return;
    std::vector<std::string> lines;
    for (const Diagnostic& each : passed.subspan(kMostRowsNamed))
      lines.push_back(std::to_string(each.place.line));
    diagnostics.note({passed.front().place.file},
                     fmt::format("passed over {} more, in lines {}", lines.size(), listed(lines, "and")));
  }

  const Columns& columns_;
  std::ptrdiff_t usual_filling_;
  bool names_have_numbers_ = false;  ///< As in a list of "Group 1", "Group 2" and so on.
};

/// "read 12 pupils, Sam Test to Lou Test, from columns "First Name" and "Last Name"".
std::string summary_of(const std::vector<Pupil>& pupils, const Columns& columns) {
  std::string summary = fmt::format("read {}, {}", counted(std::ssize(pupils), "pupil"), pupils.front().name);
  if (pupils.size() > 1) summary += " to " + pupils.back().name;
  if (columns.header == nullptr && usual_filling(columns.body) == 1) return summary;
  std::vector<std::string> labels;
  for (const std::size_t column : columns.joined) labels.push_back(columns.label(column));
  for (const auto& [part, choices] : columns.parts) {
    if (part >= Part::Level) continue;
    labels.push_back(columns.label(choices.front()));
    if (choices.size() > 1) labels.back() += fmt::format(" (or else {})", columns.label(choices[1]));
  }
  summary += fmt::format(", from {} {}", labels.size() == 1 ? "column" : "columns", listed(labels, "and"));
  std::vector<std::string> settings;
  for (const Part part : {Part::Level, Part::Size, Part::Language}) {
    if (columns.parts.contains(part))
      settings.push_back(fmt::format("{}s from column {}", setting_of(part).noun,
                                     columns.label(columns.parts.at(part).front())));
  }
  return settings.empty() ? summary : summary + ", with " + listed(settings, "and");
}

/// A file in an older encoding does not say which, and has a question mark for each letter that it lacks.
void warn_of_lost_letters(const std::vector<Pupil>& pupils, bool is_unicode, Diagnostics& diagnostics) {
  const auto doubtful = std::ranges::find_if(pupils, [&](const Pupil& pupil) {
    return (!is_unicode && !is_ascii(pupil.name)) || pupil.name.find('?') != std::string::npos ||
           pupil.name.find("\uFFFD") != std::string::npos;
  });
  if (doubtful == pupils.end()) return;
  diagnostics.warning(
      {doubtful->place.file, doubtful->place.line},
      fmt::format("{}, so check its names: this one was read as \"{}\"",
                  is_unicode ? "this list seems to have lost letters" : "this list is not Unicode",
                  doubtful->name),
      "if that is wrong, save the original list as .xlsx or as CSV UTF-8");
}

}  // namespace

ClassList inspect_class_list(const InputFile& file, std::span<const std::string> columns,
                             Diagnostics& diagnostics) {
  ClassList list;
  try {
    const ListText read = read_list_text(file, diagnostics);
    std::vector<ListRow> rows = split_into_rows(read.text, file.name());
    const std::optional<Columns> typed = columns.empty() ? unfold_typed_line(rows) : std::nullopt;
    Columns found = typed ? *typed : divide_rows(rows, columns);
    list.columns = filled_columns(found);
    if (!typed) choose_columns(found, columns, diagnostics);
    list.name_columns = found.of_name();
    list.pupils = PupilReader(found).read(diagnostics);
    if (list.pupils.empty()) refuse({file.name()}, "this class list has no names", "write one name a line");
    if (list.pupils.size() > kMaxPupils) refuse_crowd(file.name());
    diagnostics.note({file.name()}, summary_of(list.pupils, found));
    warn_of_lost_letters(list.pupils, read.is_unicode, diagnostics);
  } catch (const Error& error) {
    diagnostics.add(error);
  }
  return list;
}

std::vector<Pupil> read_class_list(const InputFile& file, std::span<const std::string> columns,
                                   Diagnostics& diagnostics) {
  Diagnostics found;
  ClassList list = inspect_class_list(file, columns, found);
  found.throw_if_errors(Failure::BadInput);
  for (const Diagnostic& remark : found.all()) diagnostics.add(remark);
  return std::move(list.pupils);
}

}  // namespace gridpress::formats
