#include "text/plural_rule.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "base/strings.h"

namespace gridpress::text {
namespace {

/// Each call takes what it names from the front of the text, if that is there.
struct RuleScanner {
  std::string_view rest;

  bool take(std::string_view word) {
    rest = trim(rest);
    if (!rest.starts_with(word)) return false;
    rest.remove_prefix(word.size());
    return true;
  }

  bool take_one_of(std::string_view letters) {
    return std::ranges::any_of(letters, [&](const char& letter) { return take({&letter, 1}); });
  }

  bool take_number(int& number) {
    rest = trim(rest);
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    rest.remove_prefix(end - rest.data());
    return error == std::errc{} && number >= 0;
  }

  bool take_ranges(std::vector<Range<int>>& ranges) {
    do {
      Range<int>& range = ranges.emplace_back();
      if (!take_number(range.low)) return false;
      range.high = range.low;
      if (take("..") && !take_number(range.high)) return false;
    } while (take(","));
    return true;
  }
};

}  // namespace

std::optional<PluralRule> PluralRule::parse(std::string_view text) {
  // CLDR's charts follow each rule with "@integer" and examples.
  RuleScanner scanner{text.substr(0, text.find('@'))};
  PluralRule rule;
  do {
    std::vector<Relation>& relations = rule.alternatives_.emplace_back();
    do {
      Relation& relation = relations.emplace_back();
      relation.of_fraction = scanner.take_one_of("vwftce");
      if (!relation.of_fraction && !scanner.take_one_of("ni")) return std::nullopt;
      if (scanner.take("%") && (!scanner.take_number(relation.modulus) || relation.modulus == 0))
        return std::nullopt;
      relation.negated = scanner.take("!=");
      if (!relation.negated && !scanner.take("=")) return std::nullopt;
      if (!scanner.take_ranges(relation.ranges)) return std::nullopt;
    } while (scanner.take("and"));
  } while (scanner.take("or"));
  if (!scanner.rest.empty()) return std::nullopt;
  return rule;
}

bool PluralRule::holds(int count) const {
  const auto is_true = [&](const Relation& relation) {
    int value = relation.of_fraction ? 0 : std::abs(count);
    if (relation.modulus > 0) value %= relation.modulus;
    return std::ranges::any_of(relation.ranges, [&](Range<int> range) { return range.contains(value); }) !=
           relation.negated;
  };
  return std::ranges::any_of(alternatives_,
                             [&](const auto& relations) { return std::ranges::all_of(relations, is_true); });
}

}  // namespace gridpress::text
