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

bool fits(const SourcePuzzle& found, const book::Source& source, const generate::Recipe& recipe) {
  const Kind& kind = found.puzzle.kind();
  return kind.size == source.size.value_or(kind.size) &&
         (source.variant == nullptr || kind.variant == source.variant) &&
         (!recipe.level || found.listing.label.value_or(found.grade.level) == recipe.level) &&
         (!recipe.clues || recipe.clues->contains(found.puzzle.clue_count())) &&
         (!recipe.rating || recipe.rating->contains(found.grade.rating)) &&
         (!recipe.require || recipe.require == found.grade.technique);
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
}

PuzzlePool::Sources PuzzlePool::read_sources(const book::Contents& contents, const Work& work,
                                             Diagnostics& diagnostics) {
  Sources sources;
  for (const book::SectionSpec& section : contents.sections) {
    if (!section.source || sources.contains(source_name(*section.source))) continue;
    sources[source_name(*section.source)] = read_section_source(*section.source, work, diagnostics);
  }
  return sources;
}

formats::Listing PuzzlePool::origin_of(const book::Contents& contents, const Sources& sources) {
  const bool is_reprint = contents.seed.empty() && contents.sections.size() == 1 && !sources.empty();
  if (is_reprint && !sources.begin()->second.front().listing.seed.empty())
    return sources.begin()->second.front().listing;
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
  for (auto& source : sources_) std::erase_if(source.second, is_repeat);
  if (repeats > kMostRepeatsNamed)
    diagnostics_.warning({.key = "source"}, counted(repeats, "repeat") + " are left out in all");
}

void PuzzlePool::generate(std::size_t section, const book::Batch& batch,
                          const generate::Generator::Sink& sink) {
  if (batch.count == 0) return;
  // By level rather than by place in the list, so that adding a level leaves the others' puzzles alone.
  const std::uint64_t stream =
      combine(section, batch.recipe.level ? hash_text(name_of(*batch.recipe.level)) : 0);
  const generate::Recipe& recipe = batch.recipe;
  int strays = 0;
  try {
    generator_.make(recipe, stream, batch.count, work_, [&](logic::GradedPuzzle graded) {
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

std::vector<SourcePuzzle> PuzzlePool::select(std::size_t section, const generate::Recipe& recipe,
                                             std::optional<int> count, std::optional<int> sheet) {
  const book::SectionSpec& spec = contents_.sections[section];
  std::vector<SourcePuzzle> taken;
  std::vector<SourcePuzzle>& unused = sources_.at(source_name(*spec.source));
  std::vector<SourcePuzzle> left;
  for (SourcePuzzle& found : unused) {
    const bool is_wanted = (!count || std::ssize(taken) < *count) &&
                           (!sheet || found.listing.sheet == sheet) && fits(found, *spec.source, recipe);
    (is_wanted ? taken : left).push_back(std::move(found));
  }
  unused = std::move(left);
  if (std::ssize(taken) < count.value_or(1)) report_shortage(spec, recipe, std::ssize(taken), count);
  return taken;
}

void PuzzlePool::report_shortage(const book::SectionSpec& spec, const generate::Recipe& recipe,
                                 std::ptrdiff_t found, std::optional<int> count) {
  const std::string noun =
      recipe.level ? fmt::format("such {} puzzle", name_of(*recipe.level)) : "such puzzle";
  const std::string stock = fmt::format("{} has {} to give{}", spec.source->file.name(),
                                        found == 0 ? "no " + noun : "only " + counted(found, noun),
                                        contents_.exclude.empty() ? "" : " after `exclude`");
  if (count && found > 0) {
    throw Error(Failure::Unmet, {book::located({{.key = "count"},
                                                fmt::format("{}, not {}", stock, *count),
                                                "lower `count`, or leave it out to print them all"},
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

int PuzzlePool::sheets_in_source(std::size_t section) const {
  const std::optional<book::Source>& source = contents_.sections[section].source;
  if (!source) return 0;
  int last = 0;
  for (const SourcePuzzle& found : sources_.at(source_name(*source)))
    last = std::max(last, found.listing.sheet);
  return last;
}

}  // namespace gridpress::app
