#include "formats/csv.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "base/utf8.h"

namespace gridpress::formats {
namespace {

struct ScannedFields {
  std::vector<std::string> fields{""};
  bool in_quotes = false;
};

/// Quotes count only at the start of a field, so that a stray one cannot swallow its neighbours.
ScannedFields scan_fields(std::string_view line, std::string_view delimiters) {
  ScannedFields scan;
  for (std::size_t i = 0; i < line.size(); ++i) {
    std::string& field = scan.fields.back();
    const char c = line[i];
    if (scan.in_quotes) {
      const bool is_doubled = line.substr(i).starts_with("\"\"");
      scan.in_quotes = c != '"' || is_doubled;
      if (scan.in_quotes) field += c;
      if (is_doubled) ++i;
    } else if (delimiters.find(c) != std::string_view::npos) {
      scan.fields.emplace_back();
    } else if (c == '"' && (field.empty() || field == "=")) {
      scan.in_quotes = true;
      field.clear();
    } else if (c != ' ' || !field.empty()) {
      field += c;
    }
  }
  return scan;
}

bool starts_like_formula(std::string_view text) { return text.find_first_of("=+-@\t\r") == 0; }

/// "00123", "1e5", "3/4", "May 2027" or "TRUE". Spreadsheets differ, so it errs on the side of yes.
bool passes_for_value(std::string_view text) {
  constexpr std::array<std::string_view, 16> kWords{
      "january",   "february", "march",    "april",    "may", "june", "july", "august",
      "september", "october",  "november", "december", "e",   "t",    "am",   "pm"};
  const std::string lower = lower_case(trim(text));
  if (lower == "true" || lower == "false") return true;
  std::string letters = lower;
  std::ranges::replace_if(
      letters, [](unsigned char c) { return c < 'a'; }, ' ');
  const auto is_part_of_value = [&](std::string_view word) {
    return word.empty() || std::ranges::any_of(kWords, [&](std::string_view known) {
             return word.size() < 3 ? known == word : known.starts_with(word);
           });
  };
  return lower.find_first_of("0123456789") != lower.npos &&
         std::ranges::all_of(split(letters, ' '), is_part_of_value);
}

}  // namespace

char delimiter_of(std::string_view line) {
  // Commas come last, as they also stand in the names and numbers of files that use the others.
  char best = 0;
  std::size_t most = 0;
  bool in_quotes = false;
  for (const char delimiter : {'\t', ';', ','}) {
    std::size_t count = 0;
    for (const char c : line) {
      in_quotes = in_quotes != (c == '"');
      if (c == delimiter && !in_quotes) ++count;
    }
    in_quotes = false;
    if (count > 2 * most) {
      best = delimiter;
      most = count;
    }
  }
  return best;
}

std::vector<std::string> split_fields(std::string_view line, char delimiter) {
  std::vector<std::string> fields = scan_fields(line, {&delimiter, delimiter == 0 ? 0U : 1U}).fields;
  for (std::string& field : fields) {
    std::string_view text = trim(field);
    const bool is_guarded = text.starts_with('\'') &&
                            (starts_like_formula(text.substr(1)) || text.find_first_of(".0123456789") == 1);
    if (is_guarded) text.remove_prefix(1);
    field = std::string(text);
  }
  return fields;
}

bool ends_in_quotes(std::string_view line, char delimiter) {
  return line.find('"') != std::string_view::npos && scan_fields(line, {&delimiter, 1}).in_quotes;
}

bool is_separator_hint(std::string_view line) { return line.size() <= 5 && line.starts_with("sep="); }

std::string plain_heading(std::string_view heading) {
  std::u32string characters = decode_utf8(lower_case(composed(heading)));
  std::erase_if(characters, [](char32_t c) {
    const bool is_punctuation = c == U'\u00a0' || (c >= U'\u2000' && c < U'\u2070');
    return c < 0x80 ? c < U'a' || c > U'z' : is_punctuation;
  });
  return encode_utf8(characters);
}

std::string csv_field(std::string_view text) {
  std::string field = starts_like_formula(text) ? "'" : "";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field.find_first_of(",;\"\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string csv_text(std::string_view text) {
  return csv_field(passes_for_value(text) ? '\'' + std::string(text) : std::string(text));
}

}  // namespace gridpress::formats
