#include "app/book/series.h"

#include <fmt/format.h>

#include <memory>
#include <utility>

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

}  // namespace

book::Spec volume_spec(book::Spec spec, int index) {
  book::Design& design = spec.design;
  const int number = spec.contents.series.first_volume + index;
  if (const std::size_t at = design.play_url.find(book::kVolumePlaceholder); at != std::string::npos)
    design.play_url.replace(at, book::kVolumePlaceholder.size(), std::to_string(number));
  if (spec.contents.series.volumes == 1) return spec;

  design.volume = number;
  if (!spec.isbns.empty()) design.isbn = spec.isbns.at(index);
  if (design.cover) {
    book::Cover cover = *design.cover;
    cover.series_step = number - 1;
    design.cover = std::make_shared<const book::Cover>(std::move(cover));
  }
  count_by_months(spec.contents, index);
  return spec;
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
