#include <algorithm>
#include <array>
#include <deque>

#include "base/strings.h"
#include "base/utf8.h"
#include "rules/combinations.h"
#include "rules/variants.h"

namespace gridpress::rules {
namespace {

constexpr std::array<std::string_view, 4> kWellKnown{"killer+x", "killer+jigsaw", "jigsaw+x",
                                                     "thermo+anti-knight"};

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(trim(name));
  std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return letters;
}

const Variant* row_named(std::string_view name) {
  const std::string typed = letters_of(name);
  const auto is_meant = [&](const std::string& known) { return letters_of(known) == typed; };
  for (const Variant* row : rows()) {
    if (is_meant(row->name) || std::ranges::any_of(row->aliases, is_meant)) return row;
  }
  return nullptr;
}

std::vector<std::string> names_in(std::span<const Variant* const> some) {
  std::vector<std::string> names;
  for (const Variant* variant : some) names.push_back(variant->name);
  return names;
}

bool has_part(const Variant& both, const Variant* part) { return std::ranges::count(both.parts, part) > 0; }

/// "thermo goes with x, jigsaw or killer"
std::string partners_text(const Variant& row) {
  std::vector<std::string> partners;
  for (const Variant* both : combinations()) {
    if (has_part(*both, &row)) partners.push_back(both->parts[both->parts[0] == &row ? 1 : 0]->name);
  }
  return partners.empty() ? "use " + row.name + " alone" : row.name + " goes with " + listed(partners);
}

NamedVariant joined(const Variant& a, const Variant& b) {
  if (&a == &b || &b == &classic_variant()) return {&a};
  if (&a == &classic_variant()) return {&b};
  for (const Variant* both : combinations()) {
    if (has_part(*both, &a) && has_part(*both, &b)) return {both};
  }
  return {.reason = clash_between(a, b).value(), .cure = partners_text(a)};
}

}  // namespace

std::span<const Variant* const> combinations() {
  static std::deque<Variant> kept;
  static const std::vector<const Variant*> all = [] {
    // A name starts with the row that changes the puzzle most: by its rules, or else by its regions.
    std::vector<const Variant*> order(rows().begin(), rows().end());
    std::erase(order, &classic_variant());
    std::ranges::stable_sort(order, {}, [](const Variant* row) {
      return std::pair(row->rules.empty(), row->rules.empty() && row->blocks == Blocks::Boxes);
    });
    std::vector<const Variant*> made;
    for (auto a = order.begin(); a != order.end(); ++a) {
      for (auto b = a + 1; b != order.end(); ++b) {
        if (!clash_between(**a, **b)) made.push_back(&kept.emplace_back(combined(**a, **b)));
      }
    }
    return made;
  }();
  return all;
}

std::span<const Variant* const> variants() {
  static const std::vector<const Variant*> all = [] {
    std::vector<const Variant*> listed(rows().begin(), rows().end());
    for (const Variant* both : combinations()) {
      if (std::ranges::count(kWellKnown, both->name) > 0) listed.push_back(both);
    }
    return listed;
  }();
  return all;
}

std::vector<std::string> variant_names() { return names_in(variants()); }

std::vector<std::string> accepted_variant_names() {
  std::vector<std::string> names = names_in(rows());
  for (const Variant* row : rows()) names.insert(names.end(), row->aliases.begin(), row->aliases.end());
  for (const Variant* both : combinations())
    names.insert(names.end(), {both->name, both->parts[1]->name + '+' + both->parts[0]->name});
  return names;
}

NamedVariant look_up_variant(std::string_view name) {
  // Records have the exact name, and come by the million.
  const auto exact = std::ranges::find(variants(), name, &Variant::name);
  if (exact != variants().end()) return {*exact};

  const std::vector<std::string_view> words = split(name, '+');
  if (words.size() > 2) return {.reason = "+ joins two variants, and no more", .cure = "leave one out"};
  std::vector<const Variant*> parts;
  for (const std::string_view word : words) {
    if (parts.emplace_back(row_named(word)) != nullptr) continue;
    const std::string unknown = trim(word).empty() ? "+ needs a variant on either side"
                                                   : std::string(trim(word)) + " is not a variant";
    return {.reason = words.size() == 1 ? "" : unknown, .cure = suggestion(trim(word), names_in(rows()))};
  }
  return joined(*parts.front(), *parts.back());
}

const Variant* variant_named(std::string_view name) { return look_up_variant(name).variant; }

}  // namespace gridpress::rules
