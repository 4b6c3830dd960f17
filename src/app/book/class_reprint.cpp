#include "app/book/class_reprint.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "app/book/sheet_owners.h"
#include "base/hash.h"
#include "base/strings.h"
#include "generate/refusals.h"
#include "grid/canonical.h"

namespace gridpress::app {
namespace {

using LevelAndSize = std::pair<std::optional<logic::Level>, std::optional<int>>;
LevelAndSize level_and_size(const formats::Pupil& pupil) { return {pupil.level, pupil.size}; }

logic::Level level_of(const ChosenPuzzle& puzzle) { return puzzle.label(); }
int size_of(const ChosenPuzzle& puzzle) { return puzzle.puzzle.kind().size; }

template <class Trait>
std::multiset<Trait> traits_on(const ChosenPuzzles& sheet, Trait (*trait_of)(const ChosenPuzzle&)) {
  std::multiset<Trait> traits;
  for (const ChosenPuzzle& puzzle : sheet) traits.insert(trait_of(puzzle));
  return traits;
}

/// A list does not record the book's own level or size. The sheets of pupils without their own show it, or
/// else those that most pupils have.
template <class Trait>
const ChosenPuzzles& usual_sheet(const std::vector<ChosenPuzzles>& sheets, const Roster& roster,
                                 std::optional<Trait> formats::Pupil::*own,
                                 Trait (*trait_of)(const ChosenPuzzle&)) {
  std::map<std::pair<bool, std::multiset<Trait>>, std::vector<const ChosenPuzzles*>> groups;
  for (std::size_t reader = 0; reader < sheets.size(); ++reader) {
    if (!sheets[reader].empty())
      groups[{!(roster.readers[reader].*own), traits_on(sheets[reader], trait_of)}].push_back(
          &sheets[reader]);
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
  const std::vector<int> own = sheets_by_name(pool_.listed(index_), roster_.readers);
  hand_out(own, diagnostics);
  const auto are_empty = [](const auto& sheets) {
    return std::ranges::all_of(sheets, &ChosenPuzzles::empty);
  };
  const std::vector<ChosenPuzzles> outgrown = are_empty(shares_) ? outgrown_sheets(own) : decltype(shares_)();
  const std::vector<ChosenPuzzles>& models = are_empty(shares_) ? outgrown : shares_;
  if (are_empty(models)) return {};

  const Usual usual{usual_sheet(models, roster_, &formats::Pupil::level, level_of),
                    usual_sheet(models, roster_, &formats::Pupil::size, size_of), relation()};
  note_unusual_sheets(usual, diagnostics);
  if (std::ranges::any_of(shares_, &ChosenPuzzles::empty)) add_new_sheets(usual, diagnostics);
  return std::move(shares_);
}

void ClassReprint::hand_out(const std::vector<int>& own, Diagnostics& diagnostics) {
  const ListedClass& listed = pool_.listed(index_);
  const bool is_same_class = std::ranges::any_of(own, [](int sheet) { return sheet > 0; });
  std::set<int> unclaimed;
  for (int sheet = 1; sheet <= std::ssize(listed.sheets); ++sheet) unclaimed.insert(sheet);
  for (const int sheet : own) unclaimed.erase(sheet);

  for (std::size_t reader = 0; reader < shares_.size(); ++reader) {
    const formats::Pupil& pupil = roster_.readers[reader];
    const int sheet = own[reader] > 0 || unclaimed.empty() ? own[reader] : *unclaimed.begin();
    ChosenPuzzles& share = shares_[reader];
    if (sheet > 0) share = take_sheet(pupil, sheet);
    if (share.empty()) continue;
    const bool is_inherited = unclaimed.erase(sheet) > 0;
    if (!is_same_class) continue;
    const std::string& owner = listed.sheets[sheet - 1].pupil;
    // That sheet may have had its pupil's own level or size.
    if (is_inherited &&
        ((share.front().listing.level_hidden && !pupil.level) || (listed.has_own_sizes && !pupil.size))) {
      share.clear();
    } else if (!pupil.name.empty() && !owner.empty() && !is_same_name(pupil.name, owner)) {
      diagnostics.note(pupil.place, fmt::format("{} gets the sheet that was made for {}", pupil.name, owner));
    }
  }
}

/// For new sheets to take after, where every listed pupil has another level or size now.
std::vector<ChosenPuzzles> ClassReprint::outgrown_sheets(const std::vector<int>& own) {
  for (std::size_t reader = 0; reader < own.size(); ++reader) {
    if (own[reader] > 0 && level_and_size(roster_.readers[reader]) == LevelAndSize()) return {};
  }
  std::vector<ChosenPuzzles> sheets;
  for (const int sheet : own) sheets.push_back(sheet > 0 ? take({whole_sheet({})}, sheet) : ChosenPuzzles());
  return sheets;
}

/// An empty cell in the class list may also be one that was cleared.
void ClassReprint::note_unusual_sheets(const Usual& usual, Diagnostics& diagnostics) const {
  const auto note = [&](const char* noun, auto own, auto trait_of, const ChosenPuzzles& model) {
    const auto usual_traits = traits_on(model, trait_of);
    std::vector<std::string> names;
    for (std::size_t reader = 0; reader < shares_.size(); ++reader) {
      if (!(roster_.readers[reader].*own) &&
          !std::ranges::includes(usual_traits, traits_on(shares_[reader], trait_of)))
        names.push_back(name_of_reader(reader));
    }
    if (names.empty()) return;
    diagnostics.note({section_.source->file.name()},
                     fmt::format("the listed {} is kept for {}, though the others have another", noun,
                                 listed(names, "and")),
                     fmt::format("to change it, write a {} in the class list", noun));
  };
  if (usual.by_level.front().listing.level_hidden)
    note("level", &formats::Pupil::level, level_of, usual.by_level);
  if (pool_.listed(index_).has_own_sizes) note("size", &formats::Pupil::size, size_of, usual.by_size);
}

void ClassReprint::add_new_sheets(const Usual& usual, Diagnostics& diagnostics) {
  const auto largest =
      std::max(usual.by_level.size(), std::ranges::max_element(shares_, {}, &ChosenPuzzles::size)->size());
  if (const auto total = static_cast<long long>(largest * shares_.size()); total > book::kMaxPuzzles)
    throw Error(Failure::BadInput, {book::too_many_puzzles(total)});
  for (const ChosenPuzzles& share : shares_) {
    for (const ChosenPuzzle& puzzle : share) disguises_.avoid(puzzle);
  }
  std::vector<std::string> names;
  for (std::size_t reader = 0; reader < shares_.size(); ++reader) {
    if (!shares_[reader].empty()) continue;
    shares_[reader] = new_sheet(reader, usual);
    names.push_back(name_of_reader(reader));
  }
  diagnostics.note(
      {section_.source->file.name()},
      fmt::format("{} of {} are reprinted; new ones are made for {}", shares_.size() - names.size(),
                  counted(std::ssize(shares_), "sheet"), listed(names, "and")));
}

std::string ClassReprint::name_of_reader(std::size_t reader) const {
  const std::string& name = roster_.readers[reader].name;
  return name.empty() ? fmt::format("pupil {}", reader + 1) : name;
}

/// Whatever its levels.
book::Batch ClassReprint::whole_sheet(std::optional<int> size) const {
  return {section_.recipe, count_.value_or(0), size, section_.listed_part};
}

ChosenPuzzles ClassReprint::take_sheet(const formats::Pupil& pupil, int sheet) {
  const ListedClass& listed = pool_.listed(index_);
  // Whoever starts where their sheet does keeps it, however it rises.
  if (pupil.level && pupil.level == listed.sheets[sheet - 1].start &&
      (!listed.parts.empty() || roster_.rises_from))
    return take({whole_sheet(pupil.size)}, sheet);

  const std::vector<book::Batch> batches = roster_.share(pupil, section_, count_.value_or(0));
  if (pupil.level && !count_) {
    // A new level must not leave a pupil with half a sheet.
    std::ptrdiff_t fitting = 0;
    for (const book::Batch& batch : batches) fitting += pool_.stock(index_, batch, sheet);
    if (fitting < pool_.stock(index_, whole_sheet(pupil.size), sheet)) return {};
  }
  return take(batches, sheet);
}

ChosenPuzzles ClassReprint::take(const std::vector<book::Batch>& batches, int sheet) {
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
  if (usual.sheets == book::Sheets::Different) return fresh_sheet(reader, usual);
  const formats::Pupil& pupil = roster_.readers[reader];
  for (std::size_t peer = 0; peer < shares_.size(); ++peer) {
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
    // Its sums do not fit the new puzzle, but tell what kind to pose.
    formats::Listing listing = like.listing;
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
