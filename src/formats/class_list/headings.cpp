#include "formats/class_list/headings.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/utf8.h"
#include "formats/class_list/vocabulary.h"

namespace gridpress::formats {
namespace {

bool is_small_letter(char32_t c) { return c >= U'a' && c <= U'z'; }
bool is_capital(char32_t c) { return c >= U'A' && c <= U'Z'; }

/// Parted by anything but letters, and by a capital as in "givenName". Numbers are left out.
std::vector<Term> terms_in(std::string_view heading) {
  // "Alumno/a" and "Schüler*in" are one word, but "Pupil S" is not.
  if (const Term whole = term_of(heading); whole != Term::Unknown && !heading.ends_with(" S")) return {whole};
  std::vector<std::u32string> words(1);
  for (const char32_t c : decode_utf8(heading)) {
    const bool is_letter = is_small_letter(c) || is_capital(c) || (c >= U'À' && c != U'’');
    const std::u32string& last = words.back();
    if (!last.empty() && (!is_letter || (is_capital(c) && is_small_letter(last.back()))))
      words.emplace_back();
    if (is_letter) words.back() += c;
  }
  std::vector<Term> terms;
  for (const std::u32string& word : words) {
    if (!word.empty()) terms.push_back(term_of(encode_utf8(word)));
  }
  return terms;
}

class HeadingTerms {
 public:
  explicit HeadingTerms(std::string_view text) : text_(text), terms_(terms_in(text)) {}

  std::optional<Heading> heading() const {
    using enum Term;
    if (has({Other})) return std::nullopt;
    if (terms_ == std::vector{Given})
      return Heading{.part = Part::First, .may_be_surname = true, .may_be_first_name = true};
    const bool says_name = has({Name, FirstName, LastName, Nickname, Infix});
    if (!says_name && (has({Unknown, Given}) || has_number(text_))) return std::nullopt;
    if (!says_name && has({Size, Language})) {
      // "Language level" and "First language" are a register's own.
      if (has({Level, Role, First, Second})) return std::nullopt;
      return Heading{has({Size}) ? Part::Size : Part::Language};
    }
    if (!says_name && has({Level, Role})) return Heading{has({Level}) ? Part::Level : Part::Role};
    if (!says_name && !has({First, Last, Preferred, Pupil, Child})) return std::nullopt;
    // A word that joins nothing is an initial: "Pupil E".
    if (!says_name && terms_.back() == Filler) return std::nullopt;
    const Part found = part();
    // "Name 1" is a pupil, but "Apellido 1" a heading.
    if (has_number(text_) && found == Part::Whole) return std::nullopt;
    const bool is_sure = says_name || has({Pupil}) || (has({First}) && has({Last}));
    return Heading{found, rank(), !is_sure};
  }

 private:
  bool has(std::initializer_list<Term> wanted) const {
    return std::ranges::find_first_of(terms_, wanted) != terms_.end();
  }

  bool is_second() const {
    return has({Term::Second}) || text_.find_first_of("23") != std::string_view::npos;
  }

  Part part() const {
    using enum Term;
    const bool first = has({First, FirstName});
    const bool last = has({Last, LastName});
    // "Last, First", "Nom et prénom", "نام و نام خانوادگی".
    const auto nouns = std::ranges::count_if(
        terms_, [](Term term) { return term == Name || term == FirstName || term == LastName; });
    if ((first && last) || nouns > 1 || has({Full})) return Part::Whole;
    if (has({Infix})) return Part::Infix;
    if (last) return is_second() ? Part::SecondLast : Part::Last;
    return first || has({Preferred, Nickname}) ? Part::First : Part::Whole;
  }

  Rank rank() const {
    using enum Term;
    if (has({Unknown, Given, Size, Language}) || (is_second() && part() != Part::SecondLast))
      return Rank::Unsure;
    if (has({Preferred, Nickname})) return Rank::Preferred;
    if (has({Legal})) return Rank::Legal;
    return has({Name, FirstName, LastName, Infix, First, Last}) ? Rank::Plain : Rank::Person;
  }

  std::string_view text_;
  std::vector<Term> terms_;
};

}  // namespace

std::optional<Heading> heading_of(std::string_view text) {
  constexpr std::size_t kLongestHeading = 120;
  if (text.size() > kLongestHeading || text.find('@') != std::string_view::npos) return std::nullopt;
  return HeadingTerms(text).heading();
}

}  // namespace gridpress::formats
