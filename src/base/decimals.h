#pragma once

#include <optional>
#include <string_view>

namespace gridpress {

enum class Notation { Fixed, MayHaveExponent };

/// Takes a finite number such as "-1.5" off the front of `text`, whatever the locale.
std::optional<double> take_decimal(std::string_view& text, Notation notation = Notation::MayHaveExponent);

}  // namespace gridpress
