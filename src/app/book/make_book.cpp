#include "app/book/make_book.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "app/book/examples.h"
#include "app/book/feasibility.h"
#include "app/book/question_dealer.h"
#include "app/book/section_filler.h"
#include "app/book/series.h"
#include "base/limits.h"
#include "base/strings.h"
#include "book/printer.h"
#include "config/catalogue_reader.h"
#include "layout/page/book_names.h"
#include "layout/page/dates.h"

namespace gridpress::app {
namespace {

std::size_t puzzles_to_generate(const book::Spec& spec, const Roster& roster) {
  std::size_t total = 0;
  for (const book::SectionSpec& section : spec.contents.sections) {
    if (section.source) continue;
    for (const book::Batch& batch : roster.demand(section, *count_for_each(section, spec.design)))
      total += batch.count;
  }
  return total;
}

/// Null for a pupil without a language of their own.
std::shared_ptr<const text::Catalogue> own_catalogue(const std::string& code) {
  static const std::vector<std::string> codes = config::bundled_languages();
  return std::ranges::count(codes, code) > 0 ? config::bundled_catalogue(code) : nullptr;
}

/// Appends one SectionSpec's puzzles, starting a section wherever their key changes.
void add_sections(book::Book& book, ChosenPuzzles chosen, std::size_t spec_index, const Roster& roster) {
  int number = book.sections.empty() ? 0 : book.sections.back().entries.back().number;
  std::optional<ChosenPuzzle::SectionKey> current;
  for (ChosenPuzzle& puzzle : chosen) {
    const formats::Listing& listing = puzzle.listing;
    const int sheet = std::clamp(listing.sheet, 0, kMaxPupils);
    if (const auto last = std::exchange(current, puzzle.section_key()); last != current) {
      const bool goes_on = sheet > 0 && last && std::get<0>(*last) == listing.section;
      const int part = (book.sections.empty() ? 0 : book.sections.back().part) + (goes_on ? 0 : 1);
      book.sections.push_back(
          {.title = listing.section_title, .spec_index = spec_index, .part = part, .week = listing.week});
    }
    if (sheet > 0 && !roster.is_class) {
      // A class set that is reprinted from its list gets its pupils back.
      book.pupils.resize(std::max<std::size_t>(book.pupils.size(), sheet));
      book.pupils[sheet - 1] = {listing.pupil, puzzle.place, own_catalogue(listing.language)};
    }
    if (sheet > 0 && listing.level_hidden) book.hide_levels = true;
    const logic::Level label = puzzle.label();
    const bool by_clue_count = listing.label.has_value();
    const std::optional<Date> date = listing.date;
    const auto word = listing.word.empty() ? nullptr
                                           : std::make_shared<const book::HiddenWord>(book::HiddenWord{
                                                 {listing.word, puzzle.place}, listing.word_line});
    const auto questions =
        listing.questions.empty() ? nullptr : std::make_shared<const Questions>(listing.questions);
    book.sections.back().entries.push_back(
        {std::move(puzzle), ++number, label, by_clue_count, sheet, date, 0, word, nullptr, questions});
  }
  if (number > book::kMaxPuzzles) throw Error(Failure::BadInput, {book::too_many_puzzles(number)});
}

/// A list's dates hold only for a reprint of it as it is.
void drop_stray_dates(book::Book& book, const book::Contents& contents) {
  const auto is_dated = [](const book::Section& section) {
    return std::ranges::all_of(section.entries,
                               [](const book::Entry& entry) { return entry.date.has_value(); });
  };
  const bool is_as_listed =
      !contents.has_own_sections && !contents.order && !contents.places.contains("dates");
  if (contents.calendar || (is_as_listed && std::ranges::all_of(book.sections, is_dated))) return;
  for (book::Section& section : book.sections) {
    for (book::Entry& entry : section.entries) entry.date.reset();
  }
}

/// So that each volume of a dated series has its own.
void put_year_in_titles(book::Book& book) {
  const std::optional<Date> first = book.sections.front().entries.front().date;
  if (!first) return;
  for (std::string* title : {&book.design.title, &book.design.subtitle}) {
    *title =
        replaced(*title, "{year}", layout::date_text(*book.design.catalogue, *first, layout::DateForm::Year));
  }
}

Roster feasible_roster(const book::Spec& spec, Diagnostics& diagnostics) {
  Roster roster = read_roster(spec.contents, diagnostics);
  check_feasible(spec, roster, diagnostics);
  return roster;
}

}  // namespace

BookMaker::BookMaker(const book::Spec& spec, const Work& work, Diagnostics& diagnostics)
    : spec_(spec),
      work_(work),
      diagnostics_(diagnostics),
      roster_(feasible_roster(spec, diagnostics)),
      pool_(spec.contents, work, diagnostics),
      next_number_(spec.contents.series.first_number) {}

book::Book BookMaker::next_volume() {
  const book::Series& series = spec_.contents.series;
  const book::Spec spec = volume_spec(spec_, volumes_made_);
  pool_.start_volume(series.first_volume + volumes_made_);
  book::Book book{
      .seed = pool_.seed(), .generator = pool_.generator_version(), .is_trial = spec.contents.is_trial};
  for (const formats::Pupil& pupil : roster_.readers) {
    if (roster_.is_class) book.pupils.push_back({pupil.name, pupil.place, own_catalogue(pupil.language)});
    if (pupil.level) book.hide_levels = true;
  }
  fill(book, spec);
  drop_stray_dates(book, spec.contents);
  number(book);
  words_.deal(book, spec.contents, diagnostics_);
  if (++volumes_made_ == series.volumes) pool_.note_unused();
  redesign(book, spec);
  return book;
}

void BookMaker::fill(book::Book& book, const book::Spec& spec) {
  const std::size_t total = puzzles_to_generate(spec, roster_);
  std::size_t generated = 0;
  for (std::size_t index = 0; index < spec.contents.sections.size(); ++index) {
    SectionFiller filler(spec, index, days_taken_, roster_, pool_,
                         [&] { work_.report("Making puzzles", ++generated, total); });
    ChosenPuzzles chosen = filler.fill(diagnostics_);
    const auto& calendar = spec.contents.calendar;
    if (const auto last = chosen.back().listing.date; calendar && last)
      days_taken_ = calendar->count_until(*last);
    add_sections(book, std::move(chosen), index, roster_);
  }
}

void BookMaker::number(book::Book& book) {
  const book::Series& series = spec_.contents.series;
  const int count = book.sections.back().entries.back().number;
  int number = next_number_.value_or((series.first_volume - 1) * count + 1);
  std::map<int, int> counted;
  // Each pupil's numbers run on as those of a book with just their puzzles would.
  const int first = series.first_number.value_or(1);
  const int before = (number - first) / std::max<int>(1, std::ssize(book.pupils));
  for (book::Section& section : book.sections) {
    for (book::Entry& entry : section.entries) {
      entry.number = number++;
      entry.number_on_sheet = first + before + counted[entry.sheet]++;
    }
  }
  if (series.numbers_run_on()) next_number_ = number;
}

book::Book make_book(const book::Spec& spec, const Work& work, Diagnostics& diagnostics) {
  return BookMaker(spec, work, diagnostics).next_volume();
}

void redesign(book::Book& book, const book::Spec& spec) {
  if (spec.split == book::Split::Pupil && book.pupils.empty()) {
    throw Error(Failure::BadInput, {.key = "split"}, "this book has no pupils to split it by",
                "give `pupils`, or split by section or page");
  }
  book.design = spec.design;
  put_year_in_titles(book);
  for (book::Section& section : book.sections) {
    const book::SectionSpec& asked = spec.contents.sections[section.spec_index];
    section.look = asked.look;
    if (const auto& word = section.entries.front().word) section.look.symbols = word->listed_symbols();
    section.practises = asked.recipe.require;
    if (spec.contents.has_own_sections) {
      section.title = asked.title;
      section.week = asked.week;
    }
    if (section.week > 0) section.title = layout::section_title(book, section);
    deal_questions(section, asked, book);
  }
  if (book.design.has_page(book::Matter::Rules)) add_examples(book, spec.contents);
  // A template's contents page would list next to nothing in a book of one section, unless it holds links.
  if (spec.has_own_front || book.has_parts() || spec.design.printer->allows_links()) return;
  std::erase_if(book.design.front,
                [](const book::MatterPage& page) { return page.kind == book::Matter::Contents; });
}

}  // namespace gridpress::app
