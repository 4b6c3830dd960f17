#include "app/make_book.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "app/feasibility.h"
#include "app/roster.h"
#include "app/supply.h"
#include "base/rng.h"
#include "book/style.h"
#include "grid/transform.h"

namespace gridpress::app {
namespace {

/// Generated puzzles take this form too, so that one path leads from here to the book.
using Pile = std::vector<SourcePuzzle>;

/// Sorts, shuffles and sections the puzzles of one SectionSpec.
class SectionMaker {
 public:
  SectionMaker(const book::Spec& spec, std::size_t index, const Roster& roster, Supply& supply)
      : spec_(spec),
        index_(index),
        section_(spec.contents.sections[index]),
        roster_(roster),
        supply_(supply),
        rng_(Rng::stream({hash_text(supply.seed()), hash_text("deal"), index})) {}

  /// Every reader's puzzles, one reader after the other.
  Pile deal(const std::function<void()>& on_puzzle, Diagnostics& diagnostics) {
    const std::optional<int> count = count_for_each(section_, spec_.design);
    Pile dealt = count ? deal_counted(*count, on_puzzle) : deal_whole_source();
    if (dealt.empty()) {
      throw Error(Failure::Unmet, {book::located({{.key = "source"},
                                                  "the source has too few puzzles that fit this section",
                                                  "`gridpress stats FILE` shows what it holds"},
                                                 section_.places)});
    }
    if (roster_.is_class && roster_.sheets == book::Sheets::Shuffled) disguise(dealt, diagnostics);
    return dealt;
  }

  /// Whether a puzzle cannot stand in one section with the one before it.
  bool parts(const SourcePuzzle& earlier, const SourcePuzzle& later) const {
    if (earlier.puzzle.kind() != later.puzzle.kind()) return true;
    if (spec_.contents.has_own_sections || roster_.is_class) return false;
    return earlier.listing.section != later.listing.section;
  }

 private:
  Pile obtain(const book::Batch& batch, const std::function<void()>& on_puzzle) {
    if (section_.source) return supply_.select(index_, batch.recipe, batch.count);
    formats::Listing listing;
    if (batch.recipe.grading == generate::Grading::Clues) listing.label = batch.recipe.level;
    if (has_section_per_level()) listing.section = static_cast<int>(*batch.recipe.level);
    Pile pile;
    pile.reserve(batch.count);
    supply_.generate(index_, batch, [&](logic::GradedPuzzle graded) {
      pile.push_back({std::move(graded), {}, listing});
      on_puzzle();
      return true;
    });
    return pile;
  }

  bool has_section_per_level() const {
    return section_.levels.size() > 1 && !spec_.contents.has_own_sections && !roster_.is_class &&
           !spec_.design.style->worksheet && spec_.contents.order != book::Order::Random;
  }

  Pile deal_counted(int count, const std::function<void()>& on_puzzle) {
    std::map<std::optional<logic::Level>, std::pair<Pile, int>> stock;
    for (const book::Batch& batch : roster_.demand(section_, count))
      stock[batch.recipe.level].first = obtain(batch, on_puzzle);
    Pile dealt;
    for (std::size_t reader = 0; reader < roster_.readers.size(); ++reader) {
      Pile hand;
      for (const book::Batch& part : Roster::share(roster_.readers[reader], section_, count)) {
        auto& [pile, used] = stock[part.recipe.level];
        hand.insert(hand.end(), pile.begin() + used, pile.begin() + used + part.count);
        if (roster_.sheets == book::Sheets::Different) used += part.count;
      }
      hand_out(std::move(hand), reader, dealt);
    }
    return dealt;
  }

  /// All that the source offers: shared out if the sheets are to differ, else the same for everyone.
  Pile deal_whole_source() {
    std::map<std::optional<logic::Level>, Pile> stock;
    for (const book::Batch& batch : roster_.demand(section_, 0)) {
      stock[batch.recipe.level] = supply_.select(index_, batch.recipe, std::nullopt);
    }
    std::vector<Pile> hands(roster_.readers.size());
    for (const auto& [level, pile] : stock) {
      std::vector<std::size_t> takers;
      for (std::size_t reader = 0; reader < hands.size(); ++reader) {
        for (const book::Batch& part : Roster::share(roster_.readers[reader], section_, 0)) {
          if (part.recipe.level == level) takers.push_back(reader);
        }
      }
      for (std::size_t i = 0; i < pile.size(); ++i) {
        for (std::size_t turn = 0; turn < takers.size(); ++turn) {
          if (roster_.sheets != book::Sheets::Different || turn == i % takers.size())
            hands[takers[turn]].push_back(pile[i]);
        }
      }
    }
    if (std::ranges::any_of(hands, &Pile::empty)) return {};
    Pile dealt;
    for (std::size_t reader = 0; reader < hands.size(); ++reader)
      hand_out(std::move(hands[reader]), reader, dealt);
    return dealt;
  }

  void hand_out(Pile hand, std::size_t reader, Pile& dealt) const {
    put_in_order(hand);
    for (SourcePuzzle& puzzle : hand) {
      if (roster_.is_class) puzzle.listing.sheet = static_cast<int>(reader) + 1;
      dealt.push_back(std::move(puzzle));
    }
  }

  void put_in_order(Pile& hand) const {
    const std::optional<book::Order> order = spec_.contents.order;
    if (section_.source) std::ranges::sort(hand, {}, [](const SourcePuzzle& p) { return p.listing.number; });
    if (section_.source && !order) return;
    if (order == book::Order::Random) {
      Rng same_for_all = rng_;
      same_for_all.shuffle(hand);
    } else {
      std::ranges::stable_sort(hand, {}, [](const SourcePuzzle& p) { return p.grade.minutes; });
    }
    // Whatever belongs in one section or on one sheet must stay together.
    std::ranges::stable_sort(hand, {}, [&](const SourcePuzzle& p) {
      const bool keeps_sections = !spec_.contents.has_own_sections && !roster_.is_class;
      return std::tuple(keeps_sections ? p.listing.section : 0, p.puzzle.kind(),
                        roster_.is_class ? 0 : p.listing.sheet);
    });
  }

  /// Each copy keeps its original's grade, and differs from all others where the rules leave room.
  void disguise(Pile& dealt, Diagnostics& diagnostics) {
    constexpr int kTries = 200;
    std::set<std::string> ids;
    for (SourcePuzzle& copy : dealt) {
      bool is_new = false;
      for (int tries = 0; tries < kTries && !is_new; ++tries) {
        const Transform transform = random_transform(*copy.puzzle.geometry, rng_);
        copy.puzzle = transformed(copy.puzzle, transform);
        copy.solution = transformed(copy.solution, transform);
        is_new = ids.insert(puzzle_id(copy.puzzle)).second;
      }
      if (is_new) continue;
      diagnostics.add(
          book::located({{.key = "sheets"},
                         "such a puzzle has too few disguises for the class, so some sheets are alike",
                         "use `sheets: different`",
                         Severity::Warning},
                        section_.places));
    }
  }

  const book::Spec& spec_;
  std::size_t index_;
  const book::SectionSpec& section_;
  const Roster& roster_;
  Supply& supply_;
  Rng rng_;
};

std::size_t puzzles_to_make(const book::Spec& spec, const Roster& roster) {
  std::size_t total = 0;
  for (const book::SectionSpec& section : spec.contents.sections) {
    if (section.source) continue;
    for (const book::Batch& batch : roster.demand(section, *count_for_each(section, spec.design)))
      total += batch.count;
  }
  return total;
}

/// A class set that is reprinted from its list gets its pupils back.
void recall_pupil(const formats::Listing& listing, book::Book& book) {
  if (listing.sheet < 1 || listing.sheet > book::kMaxPupils) return;
  book.pupils.resize(std::max<std::size_t>(book.pupils.size(), listing.sheet));
  book.pupils[listing.sheet - 1] = listing.pupil;
}

}  // namespace

book::Book make_book(const book::Spec& spec, const Work& work, Diagnostics& diagnostics) {
  const Roster roster = read_roster(spec.contents, diagnostics);
  check_feasible(spec, roster, diagnostics);
  Supply supply(spec.contents, work, diagnostics);

  book::Book book{.seed = supply.seed(), .generator = supply.generator_version()};
  for (const formats::Pupil& pupil : roster.readers) {
    if (roster.is_class) book.pupils.push_back(pupil.name);
    if (pupil.level) book.hide_levels = true;
  }
  const std::size_t total = puzzles_to_make(spec, roster);
  std::size_t made = 0;
  int number = 0;
  const bool is_whole_book = !spec.contents.has_own_sections;
  for (std::size_t index = 0; index < spec.contents.sections.size(); ++index) {
    SectionMaker maker(spec, index, roster, supply);
    Pile dealt = maker.deal([&] { work.report("Making puzzles", ++made, total); }, diagnostics);
    for (std::size_t i = 0; i < dealt.size(); ++i) {
      const formats::Listing& listing = dealt[i].listing;
      if (i == 0 || maker.parts(dealt[i - 1], dealt[i])) {
        book.sections.push_back({.title = is_whole_book ? listing.section_title : "",
                                 .practises = spec.contents.sections[index].recipe.require,
                                 .spec_index = index});
      }
      if (!roster.is_class && is_whole_book) recall_pupil(listing, book);
      book.sections.back().entries.push_back(
          {dealt[i], ++number, listing.label.value_or(dealt[i].grade.level), listing.label.has_value(),
           listing.sheet <= std::ssize(book.pupils) ? listing.sheet : 0});
    }
  }
  if (number > book::kMaxPuzzles) throw Error(Failure::BadInput, {book::too_many_puzzles(number)});
  redesign(book, spec);
  return book;
}

void redesign(book::Book& book, const book::Spec& spec) {
  book.design = spec.design;
  for (book::Section& section : book.sections) {
    const book::SectionSpec& asked = spec.contents.sections[section.spec_index];
    section.look = asked.look;
    if (spec.contents.has_own_sections) section.title = asked.title;
  }
}

}  // namespace gridpress::app
