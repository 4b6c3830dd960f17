#include "app/book/puzzle_pool.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <unordered_map>
#include <utility>

#include "base/hash.h"
#include "base/seed.h"
#include "base/strings.h"
#include "grid/boards.h"
#include "grid/canonical.h"

namespace gridpress::app {
namespace {

constexpr int kMostRepeatsNamed = 20;

formats::ReadOptions read_options(const book::Source& source) {
  return {source.size, source.boxes, source.variant,
          source.alphabet ? from_name<formats::Alphabet>(name_of(*source.alphabet)) : std::nullopt};
}

/// `size` tells how to read a file that leaves it open, and selects from a file of several sizes.
std::vector<SourcePuzzle> read_section_source(const book::Source& source, const Work& work,
                                              Diagnostics& diagnostics) {
  formats::ReadOptions options = read_options(source);
  try {
    return read_source(source.file, options, work, diagnostics);
  } catch (const Error& error) {
    if (error.failure() != Failure::BadInput || !options.size) throw;
  }
  options.size.reset();
  return read_source(source.file, options, work, diagnostics);
}

/// The same for `a.sdm` and `./a.sdm`.
std::string source_name(const book::Source& source) {
  return std::filesystem::path(source.file.name()).lexically_normal().string();
}

bool keeps_to(const std::vector<const Rule*>& only_rules, const Traits& traits) {
  const std::vector<const Rule*>& rules = traits.kind.variant->rules;
  const auto is_allowed = [&](int index) { return std::ranges::count(only_rules, rules[index]) > 0; };
  return only_rules.empty() || (std::ranges::count(rules, only_rules.front()) > 0 &&
                                std::ranges::all_of(traits.shown_rules, is_allowed));
}

SourceStock::Wish wish_of(const book::Source& source, const book::Batch& batch) {
  return [&](const Traits& traits) {
    const generate::Recipe& recipe = batch.recipe;
    return traits.kind.size == batch.size.value_or(source.size.value_or(traits.kind.size)) &&
           traits.part == batch.part.value_or(traits.part) &&
           (source.variant == nullptr || traits.kind.variant == source.variant) &&
           keeps_to(recipe.only_rules, traits) && (!recipe.level || traits.level == recipe.level) &&
           (!recipe.clues || recipe.clues->contains(traits.clues)) &&
           (!recipe.rating || recipe.rating->contains(traits.rating)) &&
           (!recipe.require || recipe.require == traits.technique);
  };
}

}  // namespace

PuzzlePool::PuzzlePool(const book::Contents& contents, const Work& work, Diagnostics& diagnostics)
    : contents_(contents),
      work_(work),
      diagnostics_(diagnostics),
      sources_(read_sources(contents, work, diagnostics)),
      origin_(origin_of(contents, sources_)),
      generator_(hash_text(origin_.seed)) {
  read_exclusions();
  drop_repeats();
  if (contents.calendar) drop_days_before(contents.calendar->day(0));
  for (auto& [name, stock] : sources_) stock.free = SourceStock(std::move(stock.read));
}

PuzzlePool::Sources PuzzlePool::read_sources(const book::Contents& contents, const Work& work,
                                             Diagnostics& diagnostics) {
  Sources sources;
  for (const book::SectionSpec& section : contents.sections) {
    if (!section.source || sources.contains(source_name(*section.source))) continue;
    Stock& stock = sources[source_name(*section.source)];
    stock.read = read_section_source(*section.source, work, diagnostics);
    stock.read_count = std::ssize(stock.read);
    stock.listed = listed_class(stock.read);
  }
  return sources;
}

formats::Listing PuzzlePool::origin_of(const book::Contents& contents, const Sources& sources) {
  const bool is_reprint = contents.seed.empty() && contents.sections.size() == 1 && !sources.empty();
  if (is_reprint && !sources.begin()->second.read.front().listing.seed.empty())
    return sources.begin()->second.read.front().listing;
  return {.seed = contents.seed.empty() ? fresh_seed() : contents.seed,
          .generator = generate::kGeneratorVersion};
}

void PuzzlePool::read_exclusions() {
  std::set<Kind> kinds;
  for (const book::SectionSpec& section : contents_.sections) kinds.insert(section.recipe.kind);
  for (const InputFile& file : contents_.exclude) {
    for (const Puzzle& puzzle : read_puzzles(file, diagnostics_)) {
      generator_.exclude(puzzle);
      // A bare line of cells does not tell its rules, so it may be meant for any section of its size.
      for (const Kind& kind : kinds) {
        if (kind == puzzle.kind() || kind.size != puzzle.kind().size) continue;
        const GeometryPtr geometry = plain_geometry(kind);
        if (geometry->cell_count() == std::ssize(puzzle.givens))
          generator_.exclude({geometry, puzzle.givens});
      }
    }
  }
}

void PuzzlePool::drop_repeats() {
  std::unordered_map<std::uint64_t, std::string> first_seen;
  int repeats = 0;
  const auto is_repeat = [&](const SourcePuzzle& found) {
    const std::uint64_t print = fingerprint(found.puzzle);
    if (generator_.exclude(found.puzzle)) {
      first_seen[print] = fmt::format("line {} of {}", found.place.line, found.place.file);
      return false;
    }
    const auto first = first_seen.find(print);
    // The sheets of a class may share their puzzles.
    if (first != first_seen.end() && found.listing.sheet > 0) return false;
    if (++repeats <= kMostRepeatsNamed) {
      diagnostics_.warning(found.place,
                           fmt::format("this puzzle repeats {}, perhaps in disguise, and is left out",
                                       first != first_seen.end() ? first->second : "an excluded one"));
    }
    return true;
  };
  for (auto& source : sources_) std::erase_if(source.second.read, is_repeat);
  if (repeats > kMostRepeatsNamed)
    diagnostics_.warning({.key = "source"}, counted(repeats, "repeat") + " are left out in all");
}

void PuzzlePool::drop_days_before(Date first) {
  for (auto& source : sources_) {
    std::vector<SourcePuzzle>& puzzles = source.second.read;
    if (std::ranges::any_of(puzzles, [&](const SourcePuzzle& one) { return one.listing.date == first; }))
      std::erase_if(puzzles,
                    [&](const SourcePuzzle& one) { return one.listing.date.value_or(first) < first; });
  }
}

void PuzzlePool::start_volume(int number) {
  volume_salt_ = number == 1 ? 0 : combine(hash_text("volume"), number);
}

void PuzzlePool::generate(std::size_t section, const book::Batch& batch,
                          const generate::Generator::Sink& sink, std::uint64_t salt) {
  if (batch.count == 0) return;
  // By level rather than by place in the list, so that adding a level leaves the others' puzzles alone.
  const std::uint64_t stream =
      combine(section, batch.recipe.level ? hash_text(name_of(*batch.recipe.level)) : 0) ^ salt ^
      volume_salt_;
  const generate::Recipe& recipe = batch.recipe;
  int strays = 0;
  try {
    generator_.make(recipe, stream, batch.count, work_, [&](logic::GradedPuzzle graded) {
      for (int copy = 0; contents_.is_trial && copy < batch.count; ++copy) sink(graded);
      if (contents_.is_trial) return false;
      if (recipe.level && graded.grade.level != recipe.level) ++strays;
      return sink(std::move(graded));
    });
  } catch (const Error& error) {
    throw Error(error.failure(),
                {book::located(error.diagnostics().front(), contents_.sections[section].places)});
  }
  if (strays == 0 || recipe.grading == generate::Grading::Clues) return;
  const char* key = recipe.clues ? "clues" : "rating";
  diagnostics_.add(book::located(
      {{.key = key},
       fmt::format("`{}` puts {} of {} outside the level {}; each is labelled with the level that it has",
                   key, strays, counted(batch.count, "puzzle"), name_of(*recipe.level)),
       fmt::format("leave out `{}` or `difficulty`", key),
       Severity::Warning},
      contents_.sections[section].places));
}

std::vector<SourcePuzzle> PuzzlePool::select(std::size_t section, const book::Batch& batch,
                                             std::optional<int> count) {
  std::vector<SourcePuzzle> taken = take(section, batch, count.value_or(book::kMaxPuzzles));
  if (std::ssize(taken) < count.value_or(1))
    report_shortage(contents_.sections[section], batch, std::ssize(taken), count);
  return taken;
}

std::vector<SourcePuzzle> PuzzlePool::take(std::size_t section, const book::Batch& batch, int most,
                                           std::optional<int> sheet) {
  const book::Source& source = *contents_.sections[section].source;
  return sources_.at(source_name(source)).free.take(wish_of(source, batch), sheet, most);
}

std::ptrdiff_t PuzzlePool::stock(std::size_t section, const book::Batch& batch,
                                 std::optional<int> sheet) const {
  const book::Source& source = *contents_.sections[section].source;
  return sources_.at(source_name(source)).free.count(wish_of(source, batch), sheet);
}

void PuzzlePool::report_shortage(const book::SectionSpec& spec, const book::Batch& batch,
                                 std::ptrdiff_t found, std::optional<int> count) {
  const ListedClass& listed = sources_.at(source_name(*spec.source)).listed;
  // More weeks also share the levels differently, so an earlier week may be the first to fall short.
  if (const int last = listed.is_term ? listed.parts.rbegin()->first : 0;
      last > 0 && contents_.sections.back().week > last) {
    throw Error(
        Failure::Unmet,
        {book::located({{.key = "weeks"},
                        fmt::format("{} ends with week {}", spec.source->file.name(), last),
                        "for a longer term of new puzzles, give that list as `exclude` and no `source`",
                        Severity::Error,
                        {{{"weeks", std::to_string(last)}}}},
                       spec.places)});
  }
  const bool is_week = listed.is_term && batch.part;
  const std::optional<logic::Level> level = batch.recipe.level;
  const std::string noun = fmt::format("such {}{}puzzle", level ? fmt::format("{} ", name_of(*level)) : "",
                                       batch.size ? fmt::format("{0}×{0} ", *batch.size) : "");
  const std::string stock =
      fmt::format("{}{} has {} to give{}", is_week ? fmt::format("week {} of ", *batch.part) : "",
                  spec.source->file.name(), found == 0 ? "no " + noun : "only " + counted(found, noun),
                  contents_.exclude.empty() ? "" : " after `exclude`");
  if (is_week && spec.places.contains("difficulty")) {
    throw Error(Failure::Unmet,
                {book::located({{.key = "difficulty"},
                                stock,
                                "to reprint the weeks as they were, leave out `difficulty` and `count`"},
                               spec.places)});
  }
  if (count && found > 0) {
    throw Error(Failure::Unmet, {book::located({{.key = "count"},
                                                fmt::format("{}, not {}", stock, *count),
                                                contents_.calendar && contents_.calendar->to
                                                    ? "give fewer `dates`, or a source with more puzzles"
                                                    : "lower `count`, or leave it out to print them all"},
                                               spec.places)});
  }
  // Of a list of levels, those that are there will do.
  const bool may_lack = !count && spec.levels.size() > 1;
  const Diagnostic lack = book::located({{.key = "source"},
                                         stock,
                                         "`gridpress stats FILE` shows what it holds",
                                         may_lack ? Severity::Warning : Severity::Error},
                                        spec.places);
  if (!may_lack) throw Error(Failure::Unmet, {lack});
  diagnostics_.add(lack);
}

void PuzzlePool::note_unused() const {
  for (const auto& [name, stock] : sources_) {
    const std::ptrdiff_t left = stock.free.size();
    if (left == 0 || !stock.listed.sheets.empty()) continue;
    diagnostics_.note({name},
                      fmt::format("{} of its {} are left out, since the book does not ask for them", left,
                                  counted(stock.read_count, "puzzle")),
                      contents_.series.volumes > 1 ? "to print more, raise `volumes` or `count`"
                      : contents_.calendar
                          ? "to print more, give more `dates`"
                          : "to print all, leave out `size`, `variant`, `difficulty` and `count`");
  }
}

const ListedClass& PuzzlePool::listed(std::size_t section) const {
  static const ListedClass none;
  const std::optional<book::Source>& source = contents_.sections[section].source;
  return source ? sources_.at(source_name(*source)).listed : none;
}

}  // namespace gridpress::app
