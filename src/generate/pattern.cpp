#include "generate/pattern.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "logic/grading/ladder.h"

namespace gridpress::generate {
namespace {

using logic::Board;
using logic::Candidate;
using logic::CellSet;
using logic::Technique;

/// For one solution. Most sketches fail at their first or second cell, which takes next to no time.
constexpr int kSketches = 5000;

/// So many absent candidates of a chain may be left for singles to strike. Cycles without any do badly.
constexpr int kBarredInChains = 2;

enum class Shape : std::uint8_t { NakedSubset, HiddenSubset, Fish, AlignedPair, Chain, Cycle };

struct Outline {
  Technique technique;
  Shape shape;
  int count;  ///< Of cells, lines, witnesses or strong links.
};

constexpr std::array<Outline, 11> kOutlines{{
    {logic::kNakedTriple, Shape::NakedSubset, 3},
    {logic::kNakedQuad, Shape::NakedSubset, 4},
    {logic::kHiddenTriple, Shape::HiddenSubset, 3},
    {logic::kHiddenQuad, Shape::HiddenSubset, 4},
    {logic::kSwordfish, Shape::Fish, 3},
    {logic::kJellyfish, Shape::Fish, 4},
    {logic::kAlignedPairExclusion, Shape::AlignedPair, 4},  // With fewer it is a wing.
    {logic::kThreeStrongLinks, Shape::Chain, 3},
    {logic::kFourStrongLinks, Shape::Chain, 4},
    {logic::kXChain, Shape::Chain, 5},  // With fewer, one of the two above strikes the same.
    {logic::kXCycle, Shape::Cycle, 5},
}};

/// Those that look at one digit and come before the chains. The ones that share a finder are left out.
constexpr std::array kOneDigitTechniques{logic::kHiddenSingle,     logic::kPointing,       logic::kXWing,
                                         logic::kSwordfish,        logic::kSkyscraper,     logic::kJellyfish,
                                         logic::kThreeStrongLinks, logic::kFourStrongLinks};

class Sketcher {
 public:
  Sketcher(const Outline& outline, const Draft& draft, const OrbitMap& orbits, Rng& rng, const Prices& prices,
           Cost& cost)
      : outline_(outline),
        count_(outline.count),
        draft_(draft),
        solution_(draft.solution),
        orbits_(orbits),
        open_(Puzzle{draft.puzzle.geometry, Digits(solution_.size(), kBlank)}),
        rng_(rng),
        prices_(prices),
        cost_(cost) {
    find_house_images();
  }

  std::optional<Pattern> sketch() {
    cost_ += 2 * prices_.glance;
    switch (outline_.shape) {
      case Shape::NakedSubset:
      case Shape::HiddenSubset:
        return subset();
      case Shape::Fish:
        return fish();
      case Shape::AlignedPair:
        return aligned_pair();
      case Shape::Chain:
      case Shape::Cycle:
        break;
    }
    return links();
  }

 private:
  const CellSet& peers(Cell cell) const { return open_.topology().peers(cell); }
  Digit any_digit() { return static_cast<Digit>(rng_.between(1, open_.size())); }
  Cell any_cell() { return static_cast<Cell>(rng_.below(open_.cell_count())); }
  template <class Items>
  auto one_of(const Items& items) {
    return items[rng_.below(static_cast<int>(items.size()))];
  }

  /// Whether each absent candidate, but for `most`, has a striker that may be given.
  bool suits_orbits(const Pattern& pattern, int most = 0) {
    cost_ += prices_.check;
    const std::vector<bool> stays_blank = cells_to_leave_blank(pattern, orbits_);
    const auto is_barred = [&](Candidate candidate) {
      return stays_blank[candidate.cell] && std::ranges::all_of(strikers_of(candidate, draft_),
                                                                [&](Cell cell) { return stays_blank[cell]; });
    };
    return std::ranges::count_if(pattern.absent, is_barred) <= most;
  }

  /// Subsets and fish are alike: in a square of candidates whose diagonal is true, the first rows keep to as
  /// many columns. Unless `unsolved` rows are open, the others make a smaller pattern.
  template <class At>
  std::optional<Pattern> locked_rows(int unsolved, const At& at) {
    if (unsolved > open_.size()) return std::nullopt;
    Pattern pattern{.present = {at(count_, 0)}};
    for (int row = 0; row < unsolved; ++row) pattern.present.push_back(at(row, row));
    for (int row = 0; row < count_; ++row) {
      pattern.present.push_back(at(row, (row + 1) % count_));
      for (int column = count_; column < open_.size(); ++column) pattern.absent.push_back(at(row, column));
    }
    return suits_orbits(pattern) ? std::optional(pattern) : std::nullopt;
  }

  std::optional<Pattern> subset() {
    const bool is_hidden = outline_.shape == Shape::HiddenSubset;
    std::vector<Cell> cells = one_of(open_.geometry().houses()).cells;
    rng_.shuffle(cells);
    return locked_rows(2 * count_ + static_cast<int>(is_hidden), [&](int row, int column) {
      if (is_hidden) std::swap(row, column);
      return Candidate{cells[row], solution_[cells[column]]};
    });
  }

  std::optional<Pattern> fish() {
    std::vector<HouseId> lines = one_of(open_.topology().lattices()).lines;
    rng_.shuffle(lines);
    const Digit digit = any_digit();
    return locked_rows(2 * count_, [&](int row, int column) {
      const std::vector<Cell>& cells = open_.geometry().house(lines[column]).cells;
      const auto slot = std::ranges::find(cells, home_of(digit, lines[column])) - cells.begin();
      return Candidate{open_.geometry().house(lines[row]).cells[slot], digit};
    });
  }

  /// Each witness has the victim's digit and one of the pivot's, so the victim would leave the pivot none.
  std::optional<Pattern> aligned_pair() {
    const Cell pivot = any_cell();
    const Cell victim = any_cell();
    std::vector<Cell> witnesses = (peers(pivot) & peers(victim)).to_vector();
    if (std::ssize(witnesses) < count_ || victim == pivot) return std::nullopt;
    rng_.shuffle(witnesses);
    witnesses.resize(count_);
    for (const HouseId house : open_.geometry().houses_of(pivot)) {
      const auto is_inside = [&](Cell cell) { return open_.topology().cells(house).contains(cell); };
      if (std::ranges::count_if(witnesses, is_inside) >= count_ - 1) return std::nullopt;  // A wing.
    }

    const Digit shared = solution_[witnesses.front()];
    Pattern pattern{.present = {{victim, shared}}};
    const auto keep_only = [&](Cell cell, DigitSet digits) {
      for (const Digit digit : open_.geometry().all_digits())
        (digits.contains(digit) ? pattern.present : pattern.absent).push_back({cell, digit});
    };
    DigitSet digits;
    for (const Cell witness : witnesses) {
      const Digit own = solution_[solution_[witness] == shared ? pivot : witness];
      keep_only(witness, DigitSet::of(own) | DigitSet::of(shared));
      digits.insert(own);
    }
    keep_only(pivot, digits);
    return digits.size() == count_ && suits_orbits(pattern) ? std::optional(pattern) : std::nullopt;
  }

  /// Each strong link runs from a false candidate to a true one, which sees the start of the next.
  std::optional<Pattern> links() {
    const Digit digit = any_digit();
    const std::vector<HouseId> houses = linked_houses();
    const auto end_of = [&](int link) { return home_of(digit, houses[link]); };
    const Cell last = end_of(count_ - 1);

    Pattern pattern;
    CellSet ends;
    CellSet used;
    for (int link = 0; link < count_; ++link) {
      const CellSet& house = open_.topology().cells(houses[link]);
      const Cell end = end_of(link);
      if (house.meets(ends) || used.contains(end)) return std::nullopt;
      const CellSet& joined = peers(link > 0 ? end_of(link - 1) : last);
      const bool is_joined = link > 0 || outline_.shape == Shape::Cycle;
      const CellSet starts = ((is_joined ? house & joined : house - joined) & peers(end)) - used;
      if (starts.empty()) return std::nullopt;
      const Cell image = image_of(end_of(count_ - 1 - link));
      for (const Cell cell : {starts.contains(image) ? image : one_of(starts.to_vector()), end}) {
        ends.insert(cell);
        pattern.present.push_back({cell, digit});
      }
      used |= house;
    }
    const CellSet victims = (peers(pattern.present.front().cell) & peers(last)) - used;
    if (victims.empty()) return std::nullopt;
    pattern.present.push_back({one_of(victims.to_vector()), digit});
    for (const Cell cell : used - ends) pattern.absent.push_back({cell, digit});
    return with_needed_homes(std::move(pattern));
  }

  /// These must be nearly full, and so will their images be. The chain can bear that if it is its own image.
  std::vector<HouseId> linked_houses() {
    std::vector<HouseId> houses(count_);
    for (HouseId& house : houses) house = static_cast<HouseId>(rng_.below(open_.house_count()));
    for (int link = 0; link < count_ / 2; ++link)
      houses[count_ - 1 - link] = house_images_[houses[link]].value_or(houses[count_ - 1 - link]);
    if (count_ % 2 == 1 && !own_images_.empty()) houses[count_ / 2] = one_of(own_images_);
    return houses;
  }

  void find_house_images() {
    for (HouseId house = 0; house < static_cast<HouseId>(open_.house_count()); ++house) {
      CellSet image;
      for (const Cell cell : open_.geometry().house(house).cells) image.insert(image_of(cell));
      house_images_.emplace_back();
      for (const HouseId other : open_.geometry().houses_of(*image.begin())) {
        if (open_.topology().cells(other) != image) continue;
        if (other == house) {
          own_images_.push_back(house);
        } else {
          house_images_.back() = other;
        }
      }
    }
  }

  /// Another cell of its orbit, if there is one.
  Cell image_of(Cell cell) const {
    const std::span<const Cell> orbit = orbits_[cell].cells();
    return cell == orbit.front() ? orbit.back() : orbit.front();
  }

  /// Where the solution has the digit.
  Cell home_of(Digit digit, HouseId house) const {
    return *std::ranges::find(open_.geometry().house(house).cells, digit,
                              [&](Cell cell) { return solution_[cell]; });
  }

  /// Each further place that the digit takes makes more links, and so shorter ways. Those that the chain
  /// cannot bear must stay open. Nothing if there is a shorter way even so.
  std::optional<Pattern> with_needed_homes(Pattern pattern) {
    const Digit digit = pattern.present.front().digit;
    const auto is_present = [&](Cell cell) {
      return std::ranges::count(pattern.present, cell, &Candidate::cell) > 0;
    };
    if (!suits_orbits(pattern, kBarredInChains)) return std::nullopt;
    Board board = open_;
    for (const Candidate candidate : pattern.absent) {
      for (const Cell cell : orbits_[candidate.cell].cells()) {
        if (solution_[cell] != digit && !is_present(cell)) board.eliminate({cell, digit});
      }
    }
    if (!outlasts_easier_steps(pattern, board)) return std::nullopt;
    for (const Cell home : board.cells_with(digit).to_vector()) {
      if (solution_[home] != digit || is_present(home)) continue;
      Board fuller = board;
      fuller.place({home, digit});
      if (outlasts_easier_steps(pattern, fuller)) {
        board = std::move(fuller);
      } else {
        pattern.present.push_back({home, digit});
      }
    }
    if (!suits_orbits(pattern, kBarredInChains)) return std::nullopt;
    return pattern;
  }

  bool outlasts_easier_steps(const Pattern& pattern, Board board) {
    const auto is_there = [&](Candidate candidate) { return board.has(candidate); };
    for (std::size_t next = 0; next < kOneDigitTechniques.size();) {
      const Technique technique = kOneDigitTechniques[next++];
      if (technique == outline_.technique) break;
      cost_ += prices_.singles_grade / 2;
      for (const logic::Step& step : logic::rung_of(technique, open_.geometry().kind())->find(board)) {
        board.apply(step);
        next = 0;
      }
      if (!std::ranges::all_of(pattern.present, is_there)) return false;
    }
    return true;
  }

  const Outline& outline_;
  int count_;
  const Draft& draft_;
  const Digits& solution_;
  const OrbitMap& orbits_;
  Board open_;                                        ///< Without any givens.
  std::vector<std::optional<HouseId>> house_images_;  ///< Under the symmetry, where that is another house.
  std::vector<HouseId> own_images_;                   ///< The houses that it maps onto themselves.
  Rng& rng_;
  const Prices& prices_;
  Cost& cost_;
};

}  // namespace

bool has_patterns(Technique technique) {
  return std::ranges::count(kOutlines, technique, &Outline::technique) > 0;
}

std::optional<Pattern> draw_pattern(Technique technique, const Draft& draft, const OrbitMap& orbits, Rng& rng,
                                    const Prices& prices, Cost& cost) {
  Sketcher sketcher(*std::ranges::find(kOutlines, technique, &Outline::technique), draft, orbits, rng, prices,
                    cost);
  std::optional<Pattern> pattern;
  for (int tries = 0; !pattern && tries < kSketches; ++tries) pattern = sketcher.sketch();
  return pattern;
}

std::vector<Cell> strikers_of(Candidate candidate, const Draft& draft) {
  std::vector<Cell> strikers{candidate.cell};
  for (const Cell peer : draft.puzzle.geometry->peers(candidate.cell)) {
    if (draft.solution[peer] == candidate.digit) strikers.push_back(peer);
  }
  return strikers;
}

std::vector<bool> cells_to_leave_blank(const Pattern& pattern, const OrbitMap& orbits) {
  std::vector<bool> stays_blank(orbits.size());
  for (const Candidate candidate : pattern.present) {
    for (const Cell cell : orbits[candidate.cell].cells()) stays_blank[cell] = true;
  }
  return stays_blank;
}

}  // namespace gridpress::generate
