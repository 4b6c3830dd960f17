#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "explain/wording.h"

namespace gridpress::explain {

/// The parts of a pattern, as the placeholders that a `step.` text may choose from.
struct Terms {
  DigitSet digits{};               ///< {digit}, {digits}
  std::span<const Cell> cells{};   ///< {cells}, {any_cell}
  std::span<const Cell> pivots{};  ///< {pivots}, {any_pivot}
  std::span<const Cell> partners{};
  DigitSet extra{};
  std::vector<HouseId> houses{};
  std::vector<HouseId> covers{};
};

/// The reasoning for a step, as it grows. Keys leave out the catalogue's `step.`.
class Sentences {
 public:
  explicit Sentences(const Wording& wording) : wording_(wording) {}

  const Wording& wording() const { return wording_; }

  void say(std::string_view key, const text::Arguments& arguments = {});
  void say_of(std::string_view key, const Terms& terms, const text::Arguments& more = {});

  std::string text() && { return std::move(text_); }

 private:
  const Wording& wording_;
  std::string text_;
};

}  // namespace gridpress::explain
