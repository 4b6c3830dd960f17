#include "text/catalogue.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostic.h"
#include "base/strings.h"
#include "base/utf8.h"

namespace gridpress::text {
namespace {

bool is_placeholder(std::string_view name) {
  return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == name.npos;
}

std::string placeholder_cure(const Arguments& arguments) {
  std::vector<std::string> names;
  for (const Argument& argument : arguments) names.push_back("{" + argument.name + "}");
  return names.empty() ? "this text takes no placeholders" : "use " + listed(names);
}

}  // namespace

Catalogue::Catalogue(Entries entries, std::string origin)
    : entries_(std::move(entries)), origin_(std::move(origin)), code_(setting("language.code", "en")) {
  Diagnostics diagnostics;
  const auto refuse = [&](std::string_view key, const char* cure) {
    diagnostics.error({origin_}, fmt::format("`{}` cannot be \"{}\"", key, setting(key, "")), cure);
  };

  const std::string direction = setting("language.direction", "ltr");
  if (direction != "ltr" && direction != "rtl") refuse("language.direction", "use ltr or rtl");
  if (direction == "rtl") direction_ = Direction::RightToLeft;

  for (const char32_t digit : decode_utf8(setting("language.digits", "0123456789"))) {
    digits_.push_back(encode_utf8({&digit, 1}));
  }
  if (digits_.size() != 10) refuse("language.digits", "give the ten digits from zero to nine");

  for (const std::string category : {"zero", "one", "two", "few", "many"}) {
    const std::string key = "language.plural." + category;
    const std::string condition = setting(key, "");
    if (condition.empty()) continue;
    if (const auto rule = PluralRule::parse(condition)) {
      plural_rules_.emplace_back(category, *rule);
    } else {
      refuse(key, "write a CLDR rule, such as `n = 1` or `n % 10 = 2..4 and n % 100 != 12..14`");
    }
  }
  diagnostics.throw_if_errors(Failure::BadInput);
}

const std::string* Catalogue::find(std::string_view key) const {
  const auto found = entries_.find(key);
  return found == entries_.end() ? nullptr : &found->second;
}

std::string Catalogue::setting(std::string_view key, std::string_view fallback) const {
  const std::string* value = find(key);
  return value != nullptr ? *value : std::string(fallback);
}

bool Catalogue::has(std::string_view key) const {
  return find(key) != nullptr || find(std::string(key) + ".other") != nullptr;
}

std::string Catalogue::text(std::string_view key, const Arguments& arguments) const {
  if (const std::string* pattern = find(key)) return fill(*pattern, arguments);
  throw Error(Failure::BadInput, {.file = origin_, .key = "language"},
              fmt::format("the catalogue has no text for `{}`", key), "add it, after the English catalogue");
}

std::string Catalogue::plural(std::string_view key, int count, Arguments arguments) const {
  arguments.emplace_back("count", count);
  if (const std::string* pattern = find(key)) return fill(*pattern, arguments);
  for (const auto& [category, rule] : plural_rules_) {
    if (!rule.holds(count)) continue;
    if (const std::string* pattern = find(fmt::format("{}.{}", key, category)))
      return fill(*pattern, arguments);
  }
  return text(fmt::format("{}.other", key), arguments);
}

std::string Catalogue::fill(std::string_view pattern, const Arguments& arguments) const {
  std::string filled;
  std::size_t done = 0;
  for (std::size_t open = pattern.find('{'); open != pattern.npos; open = pattern.find('{', open + 1)) {
    const std::size_t close = pattern.find('}', open);
    if (close == pattern.npos) break;
    const std::string_view name = pattern.substr(open + 1, close - open - 1);
    if (!is_placeholder(name)) continue;
    const auto argument = std::ranges::find(arguments, name, &Argument::name);
    if (argument == arguments.end()) {
      throw Error(Failure::BadInput, {}, fmt::format("nothing fills {{{}}} in \"{}\"", name, pattern),
                  placeholder_cure(arguments));
    }
    filled += pattern.substr(done, open - done);
    filled += argument->is_number ? with_own_digits(argument->value) : argument->value;
    done = close + 1;
  }
  return filled.append(pattern.substr(done));
}

std::string Catalogue::number(int value) const { return with_own_digits(std::to_string(value)); }

std::string Catalogue::decimal(double value, int places) const {
  std::string written = fmt::format("{:.{}f}", value, places);
  if (const std::size_t point = written.find('.'); point != written.npos) {
    written.replace(point, 1, setting("language.decimal", "."));
  }
  return with_own_digits(written);
}

std::string Catalogue::with_own_digits(std::string_view text) const {
  std::string result;
  for (const char& byte : text) {
    result += byte >= '0' && byte <= '9' ? std::string_view(digits_[byte - '0']) : std::string_view(&byte, 1);
  }
  return result;
}

}  // namespace gridpress::text
