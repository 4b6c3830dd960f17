#include "app/book/section_filler.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "app/book/class_reprint.h"
#include "app/book/feasibility.h"
#include "app/book/listed_parts.h"
#include "base/hash.h"
#include "book/style.h"

namespace gridpress::app {
namespace {

/// Each puzzle draws its lot from its id and the seed, so that mixing a reprint again changes nothing.
ChosenPuzzles mixed(ChosenPuzzles puzzles, const std::string& seed) {
  std::multimap<std::uint64_t, ChosenPuzzle*> lots;
  for (ChosenPuzzle& puzzle : puzzles)
    lots.emplace(combine(hash_text(seed), hash_text(puzzle_id(puzzle.puzzle))), &puzzle);
  ChosenPuzzles result;
  for (const auto& [lot, puzzle] : lots) result.push_back(std::move(*puzzle));
  return result;
}

/// Each takes the first place that is left for its level.
ChosenPuzzles scheduled(ChosenPuzzles puzzles, const std::vector<logic::Level>& schedule) {
  std::multimap<std::optional<logic::Level>, ChosenPuzzle*> waiting;
  for (ChosenPuzzle& puzzle : puzzles) waiting.emplace(puzzle.asked_level, &puzzle);
  ChosenPuzzles result;
  while (!waiting.empty()) {
    // A pupil with a level of their own has no other.
    auto next = waiting.lower_bound(schedule[result.size() % schedule.size()]);
    if (next == waiting.end()) next = waiting.begin();
    result.push_back(std::move(*waiting.extract(next).mapped()));
  }
  return result;
}

}  // namespace

SectionFiller::SectionFiller(const book::Spec& spec, std::size_t section, int first_day, const Roster& roster,
                             PuzzlePool& pool, std::function<void()> on_generated)
    : spec_(spec),
      index_(section),
      section_(spec.contents.sections[section]),
      first_day_(first_day),
      roster_(roster),
      pool_(pool),
      on_generated_(std::move(on_generated)),
      count_(count_for_each(section_, spec.design)),
      may_split_(!spec.contents.has_own_sections && !roster_.is_class),
      disguises_(Rng::stream({hash_text(pool.seed()), hash_text("deal"), section})) {
  if (const auto& calendar = spec.contents.calendar)
    section_.schedule = calendar->levels_from(first_day, count_.value_or(0));
}

ChosenPuzzles SectionFiller::fill(Diagnostics& diagnostics) {
  const ListedClass& listed = pool_.listed(index_);
  // Otherwise the first week would take all of the source.
  if (section_.week > 0 && !listed.is_term && !count_) {
    throw Error(
        Failure::BadInput,
        {book::located(
            {{.key = "weeks"}, "the weeks need to know their number of puzzles", "give `count` as a number"},
            section_.places)});
  }
  // The levels that weeks have by default give way to a term's own.
  if (section_.week > 0 && listed.is_term && !section_.places.contains("difficulty")) section_.levels.clear();

  const std::vector<int> parts = parts_to_reprint(spec_.contents, index_, roster_, pool_);
  if (parts.empty()) return fill_part(diagnostics);
  const bool has_own_levels = spec_.contents.has_own_sections && !section_.levels.empty();
  ChosenPuzzles chosen;
  for (const int part : parts) {
    section_.listed_part = part;
    section_.listed_rise = has_own_levels || !listed.parts.contains(part) ? 0 : listed.parts.at(part).rise;
    std::ranges::move(fill_part(diagnostics), std::back_inserter(chosen));
  }
  return chosen;
}

ChosenPuzzles SectionFiller::fill_part(Diagnostics& diagnostics) {
  std::vector<ChosenPuzzles> shares;
  if (roster_.is_class && !pool_.listed(index_).sheets.empty())
    shares = ClassReprint(section_, index_, count_, roster_, pool_, disguises_).shares(diagnostics);
  const bool is_reprint = !shares.empty();
  if (!is_reprint) shares = new_shares();
  if (std::ranges::any_of(shares, &ChosenPuzzles::empty)) {
    throw Error(Failure::Unmet, {book::located({{.key = "source"},
                                                "the source has too few puzzles that fit this section",
                                                "`gridpress stats FILE` shows what it holds"},
                                               section_.places)});
  }

  const bool keeps_parts = keeps_listed_parts(spec_.contents, roster_, pool_.listed(index_));
  const bool keeps_listed_pupils = may_split_ || (!roster_.is_class && section_.listed_part);
  if (keeps_listed_pupils) warn_of_missing_pupils(shares.front(), diagnostics);

  ChosenPuzzles chosen;
  for (std::size_t reader = 0; reader < shares.size(); ++reader) {
    for (ChosenPuzzle& puzzle : shares[reader]) {
      if (keeps_listed_pupils) continue;
      if (!keeps_parts) puzzle.listing.section = 0;
      puzzle.listing.sheet = roster_.is_class ? static_cast<int>(reader) + 1 : 0;
    }
    if (section_.source) std::ranges::sort(shares[reader], {}, &ChosenPuzzle::position);
    if (!is_reprint) put_in_order(shares[reader]);
    put_on_dates(shares[reader], diagnostics);
    std::ranges::move(shares[reader], std::back_inserter(chosen));
  }
  if (roster_.is_class) gather_sections(chosen);
  if (roster_.is_class && !is_reprint && roster_.sheets == book::Sheets::Shuffled) {
    for (ChosenPuzzle& copy : chosen) disguises_.apply(copy);
  }
  if (!disguises_.all_differ()) {
    diagnostics.add(
        book::located({{.key = "sheets"},
                       "such a puzzle has too few disguises for the class, so some sheets are alike",
                       "use `sheets: different`",
                       Severity::Warning},
                      section_.places));
  }
  return chosen;
}

/// Pupils with grids of one size share a section.
void SectionFiller::gather_sections(ChosenPuzzles& chosen) const {
  const bool has_sizes = std::ranges::any_of(
      roster_.readers, [](const formats::Pupil& pupil) { return pupil.size.has_value(); });
  std::ranges::stable_sort(chosen, {}, [&](const ChosenPuzzle& each) {
    return std::pair(each.listing.section, has_sizes ? each.puzzle.kind().size : 0);
  });
}

std::vector<ChosenPuzzles> SectionFiller::new_shares() {
  std::vector<ChosenPuzzles> shares(roster_.readers.size());
  for (const book::Batch& batch : roster_.demand(section_, count_.value_or(0))) {
    share_out(obtain(batch), batch, shares);
  }
  return shares;
}

void SectionFiller::warn_of_missing_pupils(const ChosenPuzzles& puzzles, Diagnostics& diagnostics) const {
  const auto listed_sheets = std::ssize(pool_.listed(index_).sheets);
  std::set<int> sheets;
  for (const ChosenPuzzle& puzzle : puzzles) sheets.insert(puzzle.listing.sheet);
  if (std::ssize(sheets) >= listed_sheets) return;
  diagnostics.add(
      book::located({{.key = "source"},
                     fmt::format("the source was made for {} pupils, but only {} of them will get a sheet",
                                 listed_sheets, sheets.size()),
                     "leave out `difficulty` and `count` to reprint every sheet",
                     Severity::Warning},
                    section_.places));
}

ChosenPuzzles SectionFiller::obtain(const book::Batch& batch) {
  ChosenPuzzles puzzles;
  if (section_.source) {
    for (SourcePuzzle& puzzle :
         pool_.select(index_, batch, count_ ? std::optional(batch.count) : std::nullopt))
      puzzles.push_back({std::move(puzzle), batch.recipe.level});
    return puzzles;
  }

  formats::Listing listing;
  if (batch.recipe.grading == generate::Grading::Clues) listing.label = batch.recipe.level;
  // A list of levels reads best as a section for each, unless the puzzles are to be mixed or share a sheet.
  const bool splits = may_split_ && !spec_.design.style->worksheet &&
                      spec_.contents.order != book::Order::Random && !spec_.contents.calendar;
  puzzles.reserve(batch.count);
  pool_.generate(index_, batch, [&](logic::GradedPuzzle graded) {
    puzzles.push_back(
        {{std::move(graded), {}, listing}, batch.recipe.level, splits ? batch.recipe.level : std::nullopt});
    on_generated_();
    return true;
  });
  return puzzles;
}

void SectionFiller::share_out(const ChosenPuzzles& puzzles, const book::Batch& batch,
                              std::vector<ChosenPuzzles>& shares) const {
  std::vector<std::pair<ChosenPuzzles*, int>> claims;
  for (std::size_t reader = 0; reader < shares.size(); ++reader) {
    for (const book::Batch& part : roster_.share(roster_.readers[reader], section_, count_.value_or(0))) {
      if (part.is_like(batch)) claims.emplace_back(&shares[reader], part.count);
    }
  }
  const bool differ = roster_.sheets == book::Sheets::Different;
  if (const auto total = static_cast<long long>(claims.size()) * std::ssize(puzzles);
      !differ && total > book::kMaxPuzzles)
    throw Error(Failure::BadInput, {book::too_many_puzzles(total)});
  auto next = puzzles.begin();
  auto waiting = std::ssize(claims);
  for (const auto& [share, claimed] : claims) {
    const auto even_share = (puzzles.end() - next) / (differ ? waiting-- : 1);
    const auto end = next + (count_ ? claimed : even_share);
    share->insert(share->end(), next, end);
    if (differ) next = end;
  }
}

void SectionFiller::put_in_order(ChosenPuzzles& share) const {
  const std::optional<book::Order> order = spec_.contents.order;
  // Unsorted, dates keep their puzzles when more are added.
  if ((section_.source || spec_.contents.calendar) && !order) return;
  if (order == book::Order::Random) share = mixed(std::move(share), pool_.seed());
  // What belongs in one section or on one sheet stays together.
  std::ranges::stable_sort(share, {}, [&](const ChosenPuzzle& puzzle) {
    // Where minutes are only scaled from other grids, the level is the better guide.
    const bool is_rough = puzzle.puzzle.kind().variant->levels.is_timed_by_area;
    const std::pair effort(is_rough ? puzzle.grade.level : logic::Level::Beginner, puzzle.grade.minutes);
    return std::tuple(puzzle.section_key(), puzzle.listing.sheet,
                      order == book::Order::Random ? decltype(effort)() : effort);
  });
}

void SectionFiller::put_on_dates(ChosenPuzzles& share, Diagnostics& diagnostics) const {
  const std::optional<book::Calendar>& calendar = spec_.contents.calendar;
  if (!calendar) return;
  if (!section_.schedule.empty()) share = scheduled(std::move(share), section_.schedule);
  int index = first_day_;
  bool has_warned = false;
  for (ChosenPuzzle& puzzle : share) {
    const Date date = calendar->day(index++);
    const Date listed = std::exchange(puzzle.listing.date, date).value_or(date);
    if (listed != date && !std::exchange(has_warned, true)) {
      diagnostics.warning(puzzle.place,
                          fmt::format("this puzzle was that of {}, and `dates` moves it to {}",
                                      iso_date(listed), iso_date(date)),
                          "to keep the list's days, leave out `dates`");
    }
    puzzle.listing.section_title.clear();
    puzzle.listing.week = 0;
    if (may_split_) puzzle.listing.section = 12 * int{date.year()} + static_cast<int>(unsigned{date.month()});
  }
}

}  // namespace gridpress::app
