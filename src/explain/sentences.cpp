#include "explain/sentences.h"

namespace gridpress::explain {

void Sentences::say(std::string_view key, const text::Arguments& arguments) {
  if (!text_.empty()) text_ += ' ';
  text_ += wording_.say("step." + std::string(key), arguments);
}

void Sentences::say_of(std::string_view key, const Terms& terms, const text::Arguments& more) {
  const Wording& words = wording_;
  text::Arguments arguments{
      {"digit", words.digits(terms.digits)},     {"digits", words.digits(terms.digits)},
      {"cells", words.cells(terms.cells)},       {"any_cell", words.any_cell(terms.cells)},
      {"pivots", words.cells(terms.pivots)},     {"any_pivot", words.any_cell(terms.pivots)},
      {"partners", words.cells(terms.partners)}, {"extra", words.any_digit(terms.extra)},
      {"houses", words.houses(terms.houses)},    {"covers", words.houses(terms.covers)}};
  arguments.insert(arguments.end(), more.begin(), more.end());
  say(key, arguments);
}

}  // namespace gridpress::explain
