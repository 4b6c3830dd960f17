#include "rules/neighbours/neighbours.h"

#include "rules/neighbours/pair_rule.h"

namespace gridpress::neighbours {
namespace {

constexpr bool are_consecutive(int a, int b) { return a == b + 1 || b == a + 1; }
constexpr bool is_double(int a, int b) { return a == 2 * b || b == 2 * a; }
constexpr bool lack_bar(int a, int b) { return !are_consecutive(a, b); }
constexpr bool lack_dot(int a, int b) { return !are_consecutive(a, b) && !is_double(a, b); }

constinit const PairRule kBar("consecutive", Sign::Bar, are_consecutive);
constinit const PairRule kNoBar("no-bar", Sign::NoBar, lack_bar);
constinit const PairRule kWhiteDot("consecutive", Sign::WhiteDot, are_consecutive);
constinit const PairRule kBlackDot("double", Sign::BlackDot, is_double);
constinit const PairRule kNoDot("no-dot", Sign::NoDot, lack_dot);

}  // namespace

const Variant& consecutive() {
  static const Variant row{.name = "consecutive",
                           .sizes = {6, 9},
                           .rules = {&kBar, &kNoBar},
                           .levels = {.givens = {{{3, 8}, {4, 9}}, {{1, 5}, {3, 10}}, {{1, 10}, {1, 6}}},
                                      .is_timed_by_area = true}};
  return row;
}

const Variant& kropki() {
  static const Variant row{
      .name = "kropki",
      .sizes = {6, 9},
      .rules = {&kWhiteDot, &kBlackDot, &kNoDot},
      .levels = {.givens = {{{3, 8}, {4, 9}}, {{1, 6}, {1, 4}}, {{1, 18}, {1, 8}}},
                 .caps = {{6, {4, "the dots on so small a grid give way to easier techniques"}}},
                 .is_timed_by_area = true}};
  return row;
}

}  // namespace gridpress::neighbours
