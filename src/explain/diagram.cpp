#include "explain/diagram.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>

#include "explain/rule_evidence.h"

namespace gridpress::explain {
namespace {

using logic::Candidate;
using Beam = StepDiagram::Beam;
using Detail = StepDiagram::Detail;

template <class T, class More>
void append(std::vector<T>& items, const More& more) {
  items.insert(items.end(), more.begin(), more.end());
}

template <class T>
void sort_uniquely(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

int cells_apart(const Geometry& geometry, Cell one, Cell other) {
  const Position a = geometry.position(one);
  const Position b = geometry.position(other);
  return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
}

bool in_line(const Geometry& geometry, Cell one, Cell other) {
  return std::ranges::any_of(geometry.houses_of(one), [&](HouseId id) {
    const House& house = geometry.house(id);
    const bool is_line = !house.is_block() && house.kind != HouseKind::Window;
    return is_line && std::ranges::binary_search(house.cells, other);
  });
}

/// Reaches each target from the nearest source in line with it, and drops beams that lie within longer ones.
std::vector<Beam> beams_to(const Geometry& geometry, std::span<const Cell> sources,
                           std::span<const Cell> targets) {
  std::vector<Beam> all;
  for (const Cell target : targets) {
    std::optional<Cell> nearest;
    for (const Cell source : sources) {
      if (!in_line(geometry, source, target)) continue;
      if (!nearest || cells_apart(geometry, source, target) < cells_apart(geometry, *nearest, target)) {
        nearest = source;
      }
    }
    if (nearest) all.push_back({*nearest, target});
  }
  std::vector<Beam> longest;
  for (const Beam beam : all) {
    const auto passes = [&](Beam other) {
      return other.from == beam.from && other.to != beam.to && in_line(geometry, beam.to, other.to) &&
             cells_apart(geometry, beam.from, beam.to) + cells_apart(geometry, beam.to, other.to) ==
                 cells_apart(geometry, other.from, other.to);
    };
    if (std::ranges::none_of(all, passes)) longest.push_back(beam);
  }
  return longest;
}

std::vector<Cell> cells_of(std::span<const Candidate> candidates) {
  std::vector<Cell> cells;
  for (const Candidate candidate : candidates) cells.push_back(candidate.cell);
  return cells;
}

/// Leaves the others in rising order, each once.
void remove_from(std::vector<Candidate>& from, std::span<const Candidate> these) {
  sort_uniquely(from);
  std::erase_if(from, [&](Candidate each) { return std::ranges::find(these, each) != these.end(); });
}

class DiagramMaker {
 public:
  DiagramMaker(const logic::Board& board, const logic::Step& step)
      : board_(board), geometry_(board.geometry()), step_(step) {}

  StepDiagram make() && {
    grounds_.digits = pattern_digits(step_);
    grounds_.cells = pattern_cells(step_);
    mark(grounds_.cells, grounds_.digits);
    diagram_.found = step_.placements;
    diagram_.removed = step_.eliminations;
    std::visit([this](const auto& evidence) { show(evidence); }, step_.evidence);

    sort_uniquely(diagram_.area);
    append(grounds_.cells, grounds_.context);
    remove_from(grounds_.candidates, step_.eliminations);
    return std::move(diagram_);
  }

 private:
  void show(const logic::Trial&) {}

  void show(const logic::LastCell& single) { look_in(single.house); }

  void show(const logic::HiddenSingle& single) {
    const Cell target = step_.placements.front().cell;
    look_in(single.house);
    grounds_.context = cells_of(single.blockers);
    if (!is_plain_to_see(board_, single, target)) return print_pattern();
    diagram_.sources = grounds_.context;
    for (const Cell cell : diagram_.area) {
      if (board_.digits()[cell] == kBlank && cell != target) diagram_.closed.push_back(cell);
    }
    diagram_.beams = beams_to(geometry_, diagram_.sources, diagram_.closed);
  }

  void show(const logic::NakedSingle& single) {
    append(diagram_.area, geometry_.peers(step_.placements.front().cell));
    grounds_.context = cells_of(single.blockers);
    if (std::ssize(single.blockers) < geometry_.size() - 1) return print_pattern(geometry_.all_digits());
    diagram_.sources = grounds_.context;
  }

  void show(const logic::LockedCandidates& lock) {
    look_in(lock.house);
    grounds_.houses.push_back(lock.cover);
    if (lock.direct) show(*lock.direct);
    print_beams();
  }

  void show(const logic::Pincer& pincer) {
    look_in(pincer.house);
    print_beams();
  }

  void show(const logic::NakedSubset& subset) {
    look_in(subset.house);
    print_pattern();
  }

  void show(const logic::HiddenSubset& subset) {
    look_in(subset.house);
    if (subset.direct) show(*subset.direct);
    print_pattern();
  }

  void show(const logic::DirectSingle& single) {
    look_in(single.house);
    diagram_.removed = single.set_aside;
  }

  void show(const logic::Fish& fish) {
    for (const HouseId line : fish.lines) look_in(line);
    append(grounds_.houses, fish.covers);
    print_beams();
  }

  void show(const logic::StrongLinks& links) {
    for (const HouseId house : links.strong_houses) look_in(house);
    append(grounds_.houses, links.weak_houses);
    print_chains({&links.chain, 1});
  }

  /// Each choice for the hinge takes that digit from one wing.
  void show(const logic::HingedWing& wing) {
    diagram_.area = grounds_.cells;
    diagram_.pattern = grounds_.candidates;
    const DigitSet shared = board_.candidates(wing.wings[0]) & board_.candidates(wing.wings[1]);
    for (const Cell cell : wing.wings) {
      const Digit choice = (board_.candidates(cell) - shared).lowest();
      diagram_.links.push_back({{{wing.hinge}, choice, true}, {{cell}, choice, false}});
      std::erase(diagram_.pattern, Candidate{cell, choice});
      diagram_.denied.push_back({cell, choice});
    }
    print_candidates();
  }

  void show(const logic::LargeWing& wing) {
    grounds_.houses = {wing.house};
    diagram_.area = grounds_.cells;
    print_pattern();
  }

  void show(const logic::DeadlyPattern& deadly) {
    // A grave is the whole board, so its pivots are all there is to point at.
    const bool is_grave = deadly.shape == logic::DeadlyPattern::Shape::Grave;
    if (deadly.house) grounds_.houses = {*deadly.house};
    mark(deadly.pivots, deadly.way_out);
    mark(deadly.partners, geometry_.all_digits());
    diagram_.remoteness = static_cast<int>(deadly.escape);
    diagram_.area = is_grave ? deadly.pivots : grounds_.cells;
    print_pattern(is_grave ? geometry_.all_digits() : DigitSet());
  }

  void show(const logic::AlignedExclusion&) {
    diagram_.area = grounds_.cells;
    print_pattern();
  }

  void show(const logic::Cycle& cycle) { print_chains({&cycle.chain, 1}); }
  void show(const logic::Refutation& refutation) { print_chains({&refutation.chain, 1}); }
  void show(const logic::Contradiction& contradiction) { print_chains(contradiction.chains); }

  void show(const logic::Cases& cases) {
    diagram_.area = grounds_.cells;
    if (cases.house) look_in(*cases.house);
    print_chains(cases.chains);
  }

  void show(const logic::NarrowedConstraint& narrowed) {
    show(Focus{.area = geometry_.constraints()[narrowed.constraint].cells,
               .constraints = {narrowed.constraint}});
  }

  void show(const logic::RuleEvidencePtr& own) { show(RuleEvidence::of(own).focus(geometry_)); }

  /// A rule's own marks make its case, so no candidate stands out but those that go.
  void show(Focus focus) {
    diagram_.area = std::move(focus.area);
    diagram_.remoteness = focus.remoteness;
    grounds_.houses = std::move(focus.houses);
    grounds_.constraints = std::move(focus.constraints);
    for (const int index : grounds_.constraints)
      append(grounds_.context, geometry_.constraints()[index].cells);
    if (!diagram_.removed.empty()) print_candidates(geometry_.all_digits());
  }

  void look_in(HouseId house) {
    grounds_.houses.push_back(house);
    append(diagram_.area, geometry_.house(house).cells);
  }

  void mark(std::span<const Cell> cells, DigitSet digits) {
    for (const Cell cell : cells) {
      for (const Digit digit : board_.candidates(cell) & digits) grounds_.candidates.push_back({cell, digit});
    }
  }

  void print_pattern(DigitSet also = {}) {
    diagram_.pattern = grounds_.candidates;
    print_candidates(also);
  }

  void print_beams() {
    print_pattern();
    diagram_.beams = beams_to(geometry_, cells_of(diagram_.pattern), cells_of(diagram_.removed));
  }

  void print_chains(std::span<const logic::Chain> chains) {
    for (const logic::Chain& chain : chains) append(grounds_.links, chain);
    for (const logic::Link& link : grounds_.links) {
      if (std::ranges::find(diagram_.links, link) == diagram_.links.end()) diagram_.links.push_back(link);
      for (const logic::Claim* claim : {&link.from, &link.to}) {
        mark(claim->cells, DigitSet::of(claim->digit));
        append(diagram_.area, claim->cells);
        for (const Cell cell : claim->cells) {
          (claim->is_in ? diagram_.pattern : diagram_.denied).push_back({cell, claim->digit});
        }
      }
    }
    print_candidates();
  }

  /// Those of one digit if no other has a mark or is in `also`, and else all.
  void print_candidates(DigitSet also = {}) {
    // Each candidate keeps its most telling mark.
    remove_from(diagram_.pattern, diagram_.removed);
    remove_from(diagram_.denied, diagram_.removed);
    remove_from(diagram_.denied, diagram_.pattern);

    DigitSet shown = grounds_.digits | also;
    for (const auto* marked : {&diagram_.pattern, &diagram_.denied, &diagram_.removed, &diagram_.found}) {
      for (const Candidate candidate : *marked) shown.insert(candidate.digit);
    }
    if (!shown.is_single()) shown = geometry_.all_digits();
    diagram_.detail = shown.is_single() ? Detail::OneCandidate : Detail::AllCandidates;
    for (Cell cell = 0; cell < static_cast<Cell>(board_.cell_count()); ++cell) {
      for (const Digit digit : board_.candidates(cell) & shown) diagram_.candidates.push_back({cell, digit});
    }
  }

  const logic::Board& board_;
  const Geometry& geometry_;
  const logic::Step& step_;
  StepDiagram diagram_;
  Grounds& grounds_ = diagram_.grounds;
};

}  // namespace

std::vector<Cell> StepDiagram::cells() const {
  std::vector<Cell> all = area;
  append(all, sources);
  for (const auto* marked : {&pattern, &denied, &removed, &found}) {
    for (const Candidate candidate : *marked) all.push_back(candidate.cell);
  }
  sort_uniquely(all);
  return all;
}

StepDiagram diagram_of(const logic::Board& board, const logic::Step& step) {
  return DiagramMaker(board, step).make();
}

bool is_plain_to_see(const logic::Board& board, const logic::HiddenSingle& single, Cell cell) {
  return std::ranges::all_of(board.geometry().house(single.house).cells, [&](Cell other) {
    const auto closes = [&](Candidate blocker) {
      return board.topology().peers(other).contains(blocker.cell);
    };
    return board.digits()[other] != kBlank || other == cell || std::ranges::any_of(single.blockers, closes);
  });
}

}  // namespace gridpress::explain
