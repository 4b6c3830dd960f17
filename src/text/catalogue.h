#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/line.h"
#include "text/plural_rule.h"

namespace gridpress::text {

/// The value of a `{name}` placeholder. Numbers get the language's digits; texts stay as they are.
struct Argument {
  Argument(std::string_view placeholder, std::string text) : name(placeholder), value(std::move(text)) {}
  Argument(std::string_view placeholder, int number)
      : name(placeholder), value(std::to_string(number)), is_number(true) {}

  std::string name;
  std::string value;
  bool is_number = false;
};
using Arguments = std::vector<Argument>;

/// All wording of one language, under dotted keys. It describes the language itself in
///
///   language:
///     code: pl
///     direction: ltr        # or rtl
///     digits: "0123456789"
///     decimal: ","
///     plural:               # a PluralRule for each CLDR category but `other`
///       one: n = 1
///       few: n % 10 = 2..4 and n % 100 != 12..14
class Catalogue {
 public:
  using Entries = std::map<std::string, std::string, std::less<>>;

  /// Throws Error (BadInput) if a `language` key is wrong; `origin` names the file in messages.
  explicit Catalogue(Entries entries, std::string origin = {});

  const Entries& entries() const { return entries_; }
  const std::string& code() const { return code_; }
  Direction direction() const { return direction_; }
  bool right_to_left() const { return direction_ == Direction::RightToLeft; }

  /// Whether the key has a text or plural forms.
  bool has(std::string_view key) const;
  /// `text("answer_on", {{"page", 12}})`. A missing key or argument throws Error (BadInput).
  std::string text(std::string_view key, const Arguments& arguments = {}) const;
  /// The form for `count`, which also fills `{count}`. A key with a single text serves every count.
  std::string plural(std::string_view key, int count, Arguments arguments = {}) const;
  /// Fills the placeholders of a text from elsewhere, such as a template's caption.
  std::string fill(std::string_view pattern, const Arguments& arguments) const;

  /// In the language's digits, without grouping.
  std::string number(int value) const;
  std::string decimal(double value, int places) const;
  /// The text with each of 0-9 replaced by the language's digit.
  std::string with_own_digits(std::string_view text) const;

 private:
  const std::string* find(std::string_view key) const;
  std::string setting(std::string_view key, std::string_view fallback) const;

  Entries entries_;
  std::string origin_;
  std::string code_;
  Direction direction_ = Direction::LeftToRight;
  std::vector<std::string> digits_;
  std::vector<std::pair<std::string, PluralRule>> plural_rules_;
};

}  // namespace gridpress::text
