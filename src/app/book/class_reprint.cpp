#include "app/book/class_reprint.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "base/hash.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "generate/refusals.h"
#include "grid/canonical.h"

namespace gridpress::app {
namespace {

/// The same for "Test, Sam" and "Sam Test".
std::string name_key(const std::string& name) {
  std::string lower = caseless(name);
  std::erase(lower, ',');
  std::vector<std::string_view> words = split(lower, ' ');
  std::ranges::sort(words);
  return fmt::format("{}", fmt::join(words, " "));
}

using LevelAndSize = std::pair<std::optional<logic::Level>, std::optional<int>>;
LevelAndSize level_and_size(const formats::Pupil& pupil) { return {pupil.level, pupil.size}; }

/// A list does not record the book's own level or size. The sheets of pupils without their own show it, or
/// else those that most pupils have.
template <class Trait>
const ChosenPuzzles& usual_sheet(const std::vector<ChosenPuzzles>& sheets, const Roster& roster,
                                 std::optional<Trait> formats::Pupil::*own, auto trait_of) {
  std::map<std::pair<bool, std::multiset<Trait>>, std::vector<const ChosenPuzzles*>> groups;
  for (std::size_t reader = 0; reader < sheets.size(); ++reader) {
    std::multiset<Trait> traits;
    for (const ChosenPuzzle& puzzle : sheets[reader]) traits.insert(trait_of(puzzle));
    if (!traits.empty()) groups[{!(roster.readers[reader].*own), traits}].push_back(&sheets[reader]);
  }
  const auto weight = [](const auto& group) { return std::pair(group.first.first, group.second.size()); };
  return *std::ranges::max_element(groups, {}, weight)->second.front();
}

}  // namespace

ClassReprint::ClassReprint(const book::SectionSpec& section, std::size_t index, std::optional<int> count,
                           const Roster& roster, PuzzlePool& pool, Disguises& disguises)
    : index_(index),
      section_(section),
      count_(count),
      roster_(roster),
      pool_(pool),
      disguises_(disguises),
      shares_(roster.readers.size()) {}

std::vector<ChosenPuzzles> ClassReprint::shares(Diagnostics& diagnostics) {
  const std::vector<int> own = sheets_by_name();
  const bool is_same_class = std::ranges::any_of(own, [](int sheet) { return sheet > 0; });
  std::set<int> unclaimed;
  for (int sheet = 1; sheet <= std::ssize(pool_.listed(index_).sheets); ++sheet) unclaimed.insert(sheet);
  for (const int sheet : own) unclaimed.erase(sheet);

  std::vector<std::size_t> newcomers;
  for (std::size_t reader = 0; reader < shares_.size(); ++reader) {
    const formats::Pupil& pupil = roster_.readers[reader];
    const int sheet = own[reader] > 0 || unclaimed.empty() ? own[reader] : *unclaimed.begin();
    ChosenPuzzles& share = shares_[reader];
    if (sheet > 0) share = take_sheet(pupil, sheet);
    if (!share.empty() && unclaimed.erase(sheet) > 0 && is_same_class) {
      const formats::Listing listing = share.front().listing;
      // That sheet may have had its pupil's own level.
      if (listing.level_hidden && !pupil.level) {
        share.clear();
      } else if (!pupil.name.empty() && !listing.pupil.empty()) {
        diagnostics.note(pupil.place,
                         fmt::format("{} gets the sheet that was made for {}", pupil.name, listing.pupil));
      }
    }
    if (share.empty()) newcomers.push_back(reader);
  }
  if (newcomers.size() == shares_.size()) return {};
  if (newcomers.empty()) return std::move(shares_);

  const auto largest = std::ranges::max_element(shares_, {}, &ChosenPuzzles::size)->size();
  if (const auto total = static_cast<long long>(largest * shares_.size()); total > book::kMaxPuzzles)
    throw Error(Failure::BadInput, {book::too_many_puzzles(total)});
  for (const ChosenPuzzles& share : shares_) {
    for (const ChosenPuzzle& puzzle : share) disguises_.avoid(puzzle);
  }
  const Usual usual{usual_sheet(shares_, roster_, &formats::Pupil::level,
                                [](const ChosenPuzzle& one) { return one.label(); }),
                    usual_sheet(shares_, roster_, &formats::Pupil::size,
                                [](const ChosenPuzzle& one) { return one.puzzle.kind().size; }),
                    relation()};
  std::vector<std::string> names;
  for (const std::size_t reader : newcomers) {
    shares_[reader] = new_sheet(reader, usual);
    const std::string& name = roster_.readers[reader].name;
    names.push_back(name.empty() ? fmt::format("pupil {}", reader + 1) : name);
  }
  diagnostics.note(
      {section_.source->file.name()},
      fmt::format("{} of {} are reprinted; new ones are made for {}", shares_.size() - names.size(),
                  counted(std::ssize(shares_), "sheet"), listed(names, "and")));
  return std::move(shares_);
}

std::vector<int> ClassReprint::sheets_by_name() const {
  // Namesakes, and pupils without names, keep their order.
  std::multimap<std::string, int> waiting;
  int sheet = 0;
  for (const ListedClass::Sheet& listed : pool_.listed(index_).sheets)
    waiting.emplace(name_key(listed.pupil), ++sheet);
  const auto claim = [&](const std::string& key) {
    const auto [first, end] = waiting.equal_range(key);
    return first == end ? 0 : waiting.extract(first).mapped();
  };
  std::vector<int> sheets;
  for (const formats::Pupil& pupil : roster_.readers) sheets.push_back(claim(name_key(pupil.name)));

  // Where few are left over, a name that is nearly the same has been mended.
  constexpr std::size_t kMostLeftOver = 50;
  for (std::size_t reader = 0; reader < sheets.size() && waiting.size() <= kMostLeftOver; ++reader) {
    if (sheets[reader] > 0) continue;
    std::vector<std::string> left;
    for (const auto& entry : waiting) left.push_back(entry.first);
    if (const auto nearest = nearest_word(name_key(roster_.readers[reader].name), left))
      sheets[reader] = claim(*nearest);
  }
  return sheets;
}

/// What to take from a sheet.
std::vector<book::Batch> ClassReprint::listed_share(const formats::Pupil& pupil, int sheet) const {
  const ListedClass& listed = pool_.listed(index_);
  book::SectionSpec section = section_;
  // A rising level must not find another section's puzzles, which the pupil has had.
  if (pupil.level && roster_.rises_from && listed.has_parts() && !section.listed_part)
    section.listed_part = static_cast<int>(index_) + 1;
  // Whoever starts where their sheet does keeps it, however it rises.
  if (pupil.level && pupil.level == listed.sheets[sheet - 1].start &&
      (listed.has_parts() || roster_.rises_from))
    return {{section.recipe, count_.value_or(0), pupil.size, section.listed_part}};
  return roster_.share(pupil, section, count_.value_or(0));
}

ChosenPuzzles ClassReprint::take_sheet(const formats::Pupil& pupil, int sheet) {
  const std::vector<book::Batch> batches = listed_share(pupil, sheet);
  const auto is_there = [&](const book::Batch& batch) {
    return pool_.stock(index_, batch, sheet) >= batch.count;
  };
  ChosenPuzzles puzzles;
  if (!std::ranges::all_of(batches, is_there)) return puzzles;
  for (const book::Batch& batch : batches) {
    for (SourcePuzzle& puzzle : pool_.take(index_, batch, count_ ? batch.count : book::kMaxPuzzles, sheet))
      puzzles.push_back({std::move(puzzle)});
  }
  std::ranges::sort(puzzles, {}, &ChosenPuzzle::position);
  return puzzles;
}

ChosenPuzzles ClassReprint::new_sheet(std::size_t reader, const Usual& usual) {
  const formats::Pupil& pupil = roster_.readers[reader];
  for (std::size_t peer = 0; peer < shares_.size() && usual.sheets != book::Sheets::Different; ++peer) {
    if (shares_[peer].empty() || level_and_size(roster_.readers[peer]) != level_and_size(pupil)) continue;
    ChosenPuzzles sheet = shares_[peer];
    for (ChosenPuzzle& copy : sheet) {
      copy.listing.questions.clear();
      if (usual.sheets == book::Sheets::Shuffled) disguises_.apply(copy);
    }
    return sheet;
  }
  return fresh_sheet(reader, usual);
}

/// A list does not record `sheets`, so where the book does not say it either, two alike pupils show it.
book::Sheets ClassReprint::relation() const {
  if (roster_.sheets != book::Sheets::Different) return roster_.sheets;
  std::map<LevelAndSize, const ChosenPuzzles*> firsts;
  for (std::size_t reader = 0; reader < shares_.size(); ++reader) {
    const ChosenPuzzles& sheet = shares_[reader];
    if (sheet.empty()) continue;
    const ChosenPuzzles* first =
        firsts.emplace(level_and_size(roster_.readers[reader]), &sheet).first->second;
    if (first == &sheet) continue;
    const auto agree = [&](auto trait) {
      return std::ranges::equal(*first, sheet, [&](const auto& one, const auto& other) {
        return trait(one.puzzle) == trait(other.puzzle);
      });
    };
    if (agree(puzzle_id)) return book::Sheets::Same;
    return agree(fingerprint) ? book::Sheets::Shuffled : book::Sheets::Different;
  }
  return book::Sheets::Different;
}

ChosenPuzzles ClassReprint::fresh_sheet(std::size_t reader, const Usual& usual) {
  const formats::Pupil& pupil = roster_.readers[reader];
  const auto own_level = roster_.share(pupil, section_, 1).front().recipe.level;
  ChosenPuzzles puzzles;
  for (const ChosenPuzzle& like : usual.by_level) {
    generate::Recipe recipe = section_.recipe;
    recipe.kind = usual.by_size.at(puzzles.size() % usual.by_size.size()).puzzle.kind();
    recipe.kind.size = pupil.size.value_or(section_.source->size.value_or(recipe.kind.size));
    recipe.level = pupil.level ? own_level : like.label();
    if (!pupil.level && !section_.levels.empty() && std::ranges::count(section_.levels, recipe.level) == 0)
      recipe.level = section_.levels.front();
    if (const auto refusals = generate::refusals(recipe, 1); !refusals.empty() && (pupil.size || pupil.level))
      throw Error(Failure::BadInput, pupil.place, refusals.front().cause, refusals.front().cure);
    formats::Listing listing = like.listing;
    listing.questions.clear();
    if (listing.label) {
      recipe.grading = generate::Grading::Clues;
      listing.label = recipe.level;
    }
    // The book's own streams would start with the puzzles that the class has already.
    const std::uint64_t salt = combine(combine(hash_text(pupil.name), reader), puzzles.size());
    const auto add = [&](logic::GradedPuzzle graded) {
      puzzles.push_back({{std::move(graded), {}, listing, like.position}});
      return true;
    };
    pool_.generate(index_, {recipe, 1}, add, salt);
  }
  return puzzles;
}

}  // namespace gridpress::app
