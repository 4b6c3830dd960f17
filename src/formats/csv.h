#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridpress::formats {

/// The tab, semicolon or comma that parts the line's fields; 0 if it has none outside quotes.
char delimiter_of(std::string_view line);

/// The fields without their quotes, their outer spaces, or the marks that keep them text in a
/// spreadsheet (`'007` and `="007"`). With a delimiter of 0 the line is one field.
std::vector<std::string> split_fields(std::string_view line, char delimiter);

/// Whether the last field's quotes are still open, so that it goes on in the next line.
bool ends_in_quotes(std::string_view line, char delimiter);

/// Excel's `sep=;`, which stands above the data.
bool is_separator_hint(std::string_view line);

/// A column's heading in lower case, without punctuation, spaces or digits: "First Name:" is "firstname".
std::string plain_heading(std::string_view heading);

/// Quoted where needed, and with an apostrophe where a spreadsheet would see a formula.
std::string csv_field(std::string_view text);
/// The same, with an apostrophe also where it would see a number, a date or a truth value.
std::string csv_text(std::string_view text);

}  // namespace gridpress::formats
