#include "app/book/roster.h"

#include <algorithm>

#include "generate/refusals.h"

namespace gridpress::app {
namespace {

/// Nothing unless some section is harder than the one before, and none is easier.
std::optional<logic::Level> start_of_rise(const std::vector<book::SectionSpec>& sections) {
  std::vector<Range<logic::Level>> spans;
  for (const book::SectionSpec& section : sections) {
    if (!section.levels.empty())
      spans.push_back({std::ranges::min(section.levels), std::ranges::max(section.levels)});
  }
  const auto falls = [](const auto& one, const auto& next) {
    return next.low < one.low || next.high < one.high;
  };
  if (spans.empty() || std::ranges::adjacent_find(spans, falls) != spans.end() ||
      !falls(spans.back(), spans.front()))
    return std::nullopt;
  return spans.front().low;
}

/// So many levels above `start`, or the hardest below that which such puzzles have.
logic::Level risen(logic::Level start, int steps, generate::Recipe recipe) {
  for (int level = std::min(static_cast<int>(start) + steps, static_cast<int>(logic::Level::Extreme));;
       --level) {
    recipe.level = static_cast<logic::Level>(level);
    if (recipe.level == start || generate::refusals(recipe, 1).empty()) return *recipe.level;
  }
}

/// The recipe by which a source's puzzles were probably made.
generate::Recipe with_kind_of_source(book::Batch batch, const book::Source& source) {
  Kind& kind = batch.recipe.kind;
  kind.size = batch.size.value_or(source.size.value_or(kind.size));
  if (source.variant != nullptr) kind.variant = source.variant;
  return batch.recipe;
}

void warn_of_lost_levels(const Roster& roster, const book::Contents& contents, Diagnostics& diagnostics) {
  const auto pupil =
      std::ranges::find_if(roster.readers, [](const formats::Pupil& each) { return each.level.has_value(); });
  const auto varies = [&](const book::SectionSpec& section) {
    return section.levels.size() > 1 || section.levels != contents.sections.front().levels;
  };
  if (pupil == roster.readers.end() || roster.rises_from || std::ranges::none_of(contents.sections, varies))
    return;
  diagnostics.warning(pupil->place,
                      "a pupil with a level gets that one throughout, in place of the book's several levels",
                      "to have it rise, give `weeks`, or `sections` that only get harder");
}

}  // namespace

std::vector<book::Batch> Roster::share(const formats::Pupil& reader, const book::SectionSpec& section,
                                       int count) const {
  const bool rises = reader.level && rises_from && !section.levels.empty();
  std::vector<book::Batch> batches;
  for (book::Batch part :
       reader.level && !rises ? std::vector<book::Batch>{{section.recipe, count}} : section.batches(count)) {
    generate::Recipe& recipe = part.recipe;
    if (section.source) {
      part.size = reader.size;
      part.part = section.listed_part;
    } else {
      recipe.kind.size = reader.size.value_or(recipe.kind.size);
    }
    if (reader.level) {
      const int steps = rises ? static_cast<int>(recipe.level.value()) - static_cast<int>(*rises_from)
                              : section.listed_rise;
      recipe.level =
          risen(*reader.level, steps, section.source ? with_kind_of_source(part, *section.source) : recipe);
    }
    const auto same =
        std::ranges::find_if(batches, [&](const book::Batch& each) { return each.is_like(part); });
    if (same == batches.end()) {
      batches.push_back(part);
    } else {
      same->count += part.count;
    }
  }
  return batches;
}

std::vector<book::Batch> Roster::demand(const book::SectionSpec& section, int count) const {
  std::vector<book::Batch> batches;
  for (const formats::Pupil& reader : readers) {
    for (const book::Batch& part : share(reader, section, count)) {
      const auto batch =
          std::ranges::find_if(batches, [&](const book::Batch& each) { return each.is_like(part); });
      if (batch == batches.end()) {
        batches.push_back(part);
      } else {
        batch->count = sheets == book::Sheets::Different ? batch->count + part.count
                                                         : std::max(batch->count, part.count);
      }
    }
  }
  return batches;
}

Roster read_roster(const book::Contents& contents, Diagnostics& diagnostics) {
  Roster roster{.sheets = contents.sheets, .rises_from = start_of_rise(contents.sections)};
  if (const auto* file = std::get_if<InputFile>(&contents.pupils)) {
    roster.readers = formats::read_class_list(*file, contents.pupil_columns, diagnostics);
  } else {
    for (const std::string& name : std::get<std::vector<std::string>>(contents.pupils))
      roster.readers.push_back({name, std::nullopt, {.key = "pupils"}});
  }
  roster.is_class = !roster.readers.empty();
  if (!roster.is_class) roster.readers.emplace_back();
  warn_of_lost_levels(roster, contents, diagnostics);
  return roster;
}

}  // namespace gridpress::app
