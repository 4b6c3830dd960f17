#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/range.h"

namespace gridpress::text {

/// A condition on a whole number in CLDR's notation: "n = 0, 1", "n % 10 = 2..4 and n % 100 != 12..14".
class PluralRule {
 public:
  static std::optional<PluralRule> parse(std::string_view text);

  bool holds(int count) const;

 private:
  struct Relation {
    bool of_fraction = false;  ///< CLDR's operands v, w, f, t, c and e, which are 0 for whole numbers.
    int modulus = 0;
    bool negated = false;
    std::vector<Range<int>> ranges;
  };

  /// Alternatives, each a list of relations that must all hold.
  std::vector<std::vector<Relation>> alternatives_;
};

}  // namespace gridpress::text
