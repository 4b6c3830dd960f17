#include "rules/rising/steps.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "rules/rising/bounds.h"
#include "rules/rising/evidence.h"
#include "solve/bit_set.h"

namespace gridpress::rising {
namespace {

using logic::Board;
using logic::Step;
using logic::Steps;
using Cells = solve::BitSet<2>;

Step& add_removal(Steps& steps, const Step& like, Cell cell, DigitSet digits) {
  Step& step = steps.emplace_back(like);
  for (const Digit digit : digits) step.eliminations.push_back({cell, digit});
  return step;
}

void add_bound(Steps& steps, const Step& like, Chain chain, DigitSet gone) {
  Step& step = add_removal(steps, like, chain.cell(), gone);
  std::vector<Chain> chains;
  chains.push_back(std::move(chain));
  step.evidence = std::make_shared<BoundEvidence>(gone, std::move(chains));
}

bool has_plain_single(const Board& board) {
  for (int house = 0; house < board.house_count(); ++house) {
    if (!board.geometry().is_scanned_first(board.geometry().house(house))) break;
    for (const Digit digit : board.missing(house)) {
      if (logic::has_one_bit(board.places(house, digit))) return true;
    }
  }
  return false;
}

/// For each open cell, all the open cells that links put on one side of it.
std::vector<Cells> cells_beyond(const Board& board, const Rule& rule, Side side) {
  std::vector<Cells> beyond(board.cell_count());
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for_each_link(board.geometry(), rule, side, [&](const Link& link) {
      if (board.candidates(link.from).empty() || board.candidates(link.to).empty()) return;
      Cells all = beyond[link.to] | beyond[link.from];
      all.insert(link.from);
      has_grown |= std::exchange(beyond[link.to], all) != all;
    });
  }
  return beyond;
}

/// The constraints on the ways from the prongs to the cell.
std::vector<int> ways_between(const Geometry& geometry, const Rule& rule, Side side,
                              const std::vector<Cells>& beyond, const std::vector<Cell>& prongs, Cell cell) {
  std::vector<int> constraints;
  for_each_link(geometry, rule, side, [&](const Link& link) {
    const auto leads_here = [&](Cell prong) {
      return prong == link.from || beyond[link.from].contains(prong);
    };
    if ((link.to == cell || beyond[cell].contains(link.to)) && std::ranges::any_of(prongs, leads_here))
      constraints.push_back(link.constraint);
  });
  return constraints;
}

}  // namespace

Steps find_squeezes(const Board& board, const Rule& rule, const Step& like) {
  const Bounds below(board, rule, Side::Below);
  const Bounds above(board, rule, Side::Above);
  Steps steps;
  for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
    const DigitSet left = below.allowed(cell) & above.allowed(cell);
    if (!left.is_single() || !board.has({cell, left.lowest()})) continue;
    std::vector<Chain> chains;
    for (const Bounds* bounds : {&below, &above}) {
      if (bounds->binds(cell)) chains.push_back(bounds->chain_to(cell));
    }
    Step& step = steps.emplace_back(like);
    step.placements = {{cell, left.lowest()}};
    step.evidence = std::make_shared<BoundEvidence>(left, std::move(chains));
  }
  return steps;
}

Steps find_scans(const Board& board, const Rule& rule, const Step& like) {
  if (has_plain_single(board)) return {};
  const Bounds below(board, rule, Side::Below);
  const Bounds above(board, rule, Side::Above);
  const auto fitting = [&](Cell cell) {
    return board.candidates(cell) & below.allowed(cell) & above.allowed(cell);
  };
  Steps steps;
  for (HouseId id = 0; id < static_cast<HouseId>(board.house_count()); ++id) {
    const House& house = board.geometry().house(id);
    if (!board.geometry().is_scanned_first(house)) break;
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : house.cells) {
      if (board.digits()[cell] == kBlank && fitting(cell).empty()) return {};
      twice |= once & fitting(cell);
      once |= fitting(cell);
    }
    for (const Digit digit : once - twice) {
      Step& step = steps.emplace_back(like);
      ScanEvidence::Facts facts{id};
      for (const Cell cell : house.cells) {
        if (fitting(cell).contains(digit)) {
          step.placements = {{cell, digit}};
        } else if (board.has({cell, digit})) {
          facts.chains.push_back((below.allowed(cell).contains(digit) ? above : below).chain_to(cell));
        } else if (board.digits()[cell] == kBlank) {
          facts.ruled_out.push_back(cell);
        }
      }
      step.evidence = std::make_shared<ScanEvidence>(step.placements.front(), std::move(facts));
    }
  }
  return steps;
}

Steps find_chain_ends(const Board& board, const Rule& rule, const Step& like) {
  Steps steps;
  for (const Side side : kSides) {
    const Bounds bounds(board, rule, side);
    for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
      const DigitSet gone = board.candidates(cell) - bounds.allowed(cell);
      if (!gone.empty() && !bounds.allowed(cell).empty()) add_bound(steps, like, bounds.chain_to(cell), gone);
    }
  }
  return steps;
}

Steps find_candidate_bounds(const Board& board, const Rule& rule, const Step& like) {
  Steps steps;
  for (const Side side : kSides) {
    for_each_link(board.geometry(), rule, side, [&](const Link& link) {
      if (board.candidates(link.from).empty()) return;
      const Digit start = outermost(board.candidates(link.from), side);
      const DigitSet gone = board.candidates(link.to) - past(start, side);
      if (!gone.empty() && gone != board.candidates(link.to))
        add_bound(steps, like, {side, {link}, start}, gone);
    });
  }
  return steps;
}

Steps find_forks(const Board& board, const Rule& rule, const Step& like) {
  const Geometry& geometry = board.geometry();
  Steps steps;
  std::vector<Cell> prongs;
  for (const Side side : kSides) {
    const std::vector<Cells> beyond = cells_beyond(board, rule, side);
    for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
      if (!beyond[cell].has_several()) continue;
      for (HouseId house = 0; house < static_cast<HouseId>(board.house_count()); ++house) {
        prongs.clear();
        DigitSet offered;
        for (const Cell member : geometry.house(house).cells) {
          if (!beyond[cell].contains(member)) continue;
          prongs.push_back(member);
          offered |= board.candidates(member);
        }
        if (prongs.size() < 2 || offered.size() < std::ssize(prongs)) continue;
        DigitSet needed;
        Digit last = 0;
        for (std::size_t i = 0; i < prongs.size(); ++i)
          needed.insert(last = outermost(offered - needed, side));
        const DigitSet gone = board.candidates(cell) - past(last, side);
        if (gone.empty()) continue;
        ForkEvidence::Facts facts{side, house, prongs, needed,
                                  ways_between(geometry, rule, side, beyond, prongs, cell)};
        add_removal(steps, like, cell, gone).evidence =
            std::make_shared<ForkEvidence>(cell, gone, std::move(facts));
      }
    }
  }
  return steps;
}

Steps find_shutouts(const Board& board, const Rule& rule, const Step& like) {
  const Geometry& geometry = board.geometry();
  const std::array beyond{cells_beyond(board, rule, Side::Below), cells_beyond(board, rule, Side::Above)};
  Steps steps;
  for (HouseId house = 0; house < static_cast<HouseId>(board.house_count()); ++house) {
    for (const Digit digit : board.missing(house)) {
      const std::vector<Cell> places = board.cells_in(house, board.places(house, digit));
      for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
        // The candidates that the cell loses whichever place is right.
        DigitSet gone = board.candidates(cell);
        for (auto place = places.begin(); place != places.end() && !gone.empty(); ++place) {
          if (*place == cell) {
            gone.erase(digit);
          } else if (beyond[0][cell].contains(*place) || beyond[1][cell].contains(*place)) {
            gone -= past(digit, beyond[0][cell].contains(*place) ? Side::Below : Side::Above);
          } else {
            gone &= board.topology().peers(cell).contains(*place) ? DigitSet::of(digit) : DigitSet();
          }
        }
        if (gone.empty()) continue;
        ShutoutEvidence::Facts facts{house, digit, places};
        for (const Side side : kSides) {
          const std::vector<Cells>& those = beyond[static_cast<int>(side)];
          std::vector<Cell> linked;
          std::ranges::copy_if(places, std::back_inserter(linked),
                               [&](Cell place) { return those[cell].contains(place); });
          std::ranges::copy(linked, std::back_inserter(facts.linked));
          std::ranges::copy(ways_between(geometry, rule, side, those, linked, cell),
                            std::back_inserter(facts.constraints));
        }
        if (facts.linked.empty()) continue;
        add_removal(steps, like, cell, gone).evidence =
            std::make_shared<ShutoutEvidence>(cell, gone, std::move(facts));
      }
    }
  }
  return steps;
}

}  // namespace gridpress::rising
