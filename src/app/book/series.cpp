#include "app/book/series.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "app/puzzles/puzzle_files.h"
#include "base/strings.h"
#include "book/cover.h"

namespace gridpress::app {
namespace {

/// After a year or a quarter comes the next one, which may have a day more or less.
void count_by_months(book::Contents& contents, int index) {
  const std::optional<book::Calendar>& calendar = contents.calendar;
  const auto months = calendar && !contents.has_own_sections ? calendar->whole_months() : std::nullopt;
  if (!calendar || !months) return;
  const auto days_before = [&](int volume) {
    return calendar->count_until(std::chrono::sys_days(calendar->from + volume * *months) -
                                 std::chrono::days(1));
  };
  contents.sections.front().count = days_before(index + 1) - days_before(index);
}

/// Nothing unless all sections print one list, which is that of a single volume and too short for two.
std::optional<formats::Listing> first_of_listed_volume(const book::Contents& contents) {
  const std::optional<book::Source>& source = contents.sections.front().source;
  if (!source || !source->file.name().ends_with(".jsonl")) return std::nullopt;
  int count = 0;
  for (const book::SectionSpec& section : contents.sections) {
    if (!section.source || section.source->file.name() != source->file.name()) return std::nullopt;
    count += section.count.value_or(0);
  }
  std::vector<formats::Listing> listings = read_listings(source->file);
  std::erase_if(listings, [](const formats::Listing& listing) { return listing.sheet > 1; });
  if (listings.empty() || std::ssize(listings) / 2 >= count) return std::nullopt;
  if (listings.front().volume != listings.back().volume) return std::nullopt;
  return listings.front();
}

}  // namespace

book::Spec volume_spec(book::Spec spec, int index) {
  book::Design& design = spec.design;
  const int number = spec.contents.series.first_volume + index;
  design.play_url = replaced(design.play_url, book::kVolumePlaceholder, std::to_string(number));
  if (spec.contents.series.volumes == 1) return spec;

  design.volume = number;
  if (!spec.isbns.empty()) design.isbn = spec.isbns.at(index);
  if (design.cover) {
    book::Cover cover = *design.cover;
    cover.series_step += index;
    design.cover = std::make_shared<const book::Cover>(std::move(cover));
  }
  count_by_months(spec.contents, index);
  return spec;
}

void narrow_to_listed_volume(book::Spec& spec, Diagnostics& diagnostics) {
  const book::Series series = spec.contents.series;
  const auto first = series.volumes > 1 ? first_of_listed_volume(spec.contents) : std::nullopt;
  const int index = first ? first->volume - series.first_volume : -1;
  if (!first || index < 0 || index >= series.volumes) return;

  spec = volume_spec(std::move(spec), index);
  spec.contents.series = {.first_volume = first->volume, .first_number = std::max(first->number, 1)};
  if (std::optional<book::Calendar>& calendar = spec.contents.calendar; calendar && first->date) {
    calendar->from = *first->date;
    calendar->to.reset();
  }
  // The list has this volume's words, where `words` would start again from its first.
  for (book::SectionSpec& section : spec.contents.sections) {
    if (!first->word.empty()) section.words = nullptr;
  }
  spec.output.replace_extension() += fmt::format("-{}.pdf", first->volume);
  diagnostics.note({spec.contents.sections.front().source->file.name()},
                   fmt::format("this is the list of volume {}, so only that volume is made", first->volume));
}

std::string Printing::suffix_for(std::string_view suffix) const {
  return fmt::format("{}{}{}", volume, suffix.ends_with(".pdf") ? paper : "", suffix);
}

std::vector<Printing> printings_of(const book::Spec& spec, int volume_index) {
  const book::Series& series = spec.contents.series;
  Printing printing{volume_spec(spec, volume_index),
                    series.volumes > 1 ? fmt::format("-{}", series.first_volume + volume_index) : ""};
  std::vector<Printing> printings;
  for (const auto& [paper, tag] : spec.papers) {
    printing.spec.design.paper = paper;
    printing.paper = spec.papers.size() > 1 ? '.' + tag : "";
    printings.push_back(printing);
    printing.spec.manifest = printing.spec.play = false;
  }
  return printings;
}

}  // namespace gridpress::app
