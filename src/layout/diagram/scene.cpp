#include "layout/diagram/scene.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "explain/family.h"

namespace gridpress::layout {
namespace {

using explain::Family;
using logic::Candidate;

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
std::vector<Scene::Beam> beams_to(const Geometry& geometry, std::span<const Cell> sources,
                                  std::span<const Cell> targets) {
  std::vector<Scene::Beam> all;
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
  std::vector<Scene::Beam> longest;
  for (const Scene::Beam beam : all) {
    const auto passes = [&](Scene::Beam other) {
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

std::vector<Cell> area_of(const Geometry& geometry, const logic::Step& step) {
  std::vector<Cell> area;
  const auto add = [&](std::span<const Cell> cells) { area.insert(area.end(), cells.begin(), cells.end()); };
  switch (explain::family_of(step.technique)) {
    case Family::NakedSingle:
      add(geometry.peers(step.placements.front().cell));
      break;
    case Family::Cage:
      add(geometry.cages()[step.cages.front()].cells);
      break;
    case Family::HingedWing:
    case Family::LargeWing:
    case Family::Rectangle:
    case Family::AlignedPair:
      add(step.cells);
      add(step.partners);
      [[fallthrough]];
    case Family::Bug:
      add(step.pivots);
      break;
    default:
      for (const HouseId house : step.houses) add(geometry.house(house).cells);
      if (!step.set_aside.empty()) add(geometry.house(step.covers.back()).cells);
      add(step.pivots);
      for (const logic::Chain& chain : step.chains) {
        for (const logic::Link& link : chain) {
          add(link.from.cells);
          add(link.to.cells);
        }
      }
  }
  sort_uniquely(area);
  return area;
}

void add_scan(Scene& scene, const logic::Board& board, const logic::Step& step) {
  scene.sources = cells_of(step.blockers);
  if (step.technique != logic::Technique::HiddenSingle) return;
  for (const Cell cell : scene.area) {
    if (board.digits()[cell] == kBlank && cell != step.placements.front().cell) scene.closed.push_back(cell);
  }
  scene.beams = beams_to(board.geometry(), scene.sources, scene.closed);
}

void add_chains(Scene& scene, const logic::Board& board, const logic::Step& step) {
  const auto mark = [&](const logic::Claim& claim) {
    for (const Cell cell : claim.cells) {
      (claim.is_in ? scene.pattern : scene.denied).push_back({cell, claim.digit});
    }
  };
  for (const logic::Chain& chain : step.chains) {
    for (const logic::Link& link : chain) {
      if (std::ranges::find(scene.links, link) == scene.links.end()) scene.links.push_back(link);
      mark(link.from);
      mark(link.to);
    }
  }
  if (step.chains.empty()) scene.pattern = logic::highlights(board, step);
}

/// Each choice for the hinge takes that digit from one wing.
void add_hinge(Scene& scene, const logic::Board& board, const logic::Step& step) {
  const Cell hinge = step.pivots.front();
  const DigitSet shared = board.candidates(step.cells[0]) & board.candidates(step.cells[1]);
  for (const Cell wing : step.cells) {
    const Digit choice = (board.candidates(wing) - shared).lowest();
    scene.links.push_back({{{hinge}, choice, true}, {{wing}, choice, false}});
    std::erase(scene.pattern, Candidate{wing, choice});
    scene.denied.push_back({wing, choice});
  }
}

/// Leaves each candidate with its one most telling mark.
void settle_marks(Scene& scene) {
  const auto remove_from = [](std::vector<Candidate>& from, const std::vector<Candidate>& these) {
    sort_uniquely(from);
    std::erase_if(from, [&](Candidate each) { return std::ranges::find(these, each) != these.end(); });
  };
  remove_from(scene.pattern, scene.removed);
  remove_from(scene.denied, scene.removed);
  remove_from(scene.denied, scene.pattern);
}

DigitSet digits_concerned(const Scene& scene, const logic::Step& step) {
  DigitSet digits = step.digits;
  for (const auto* marked : {&scene.pattern, &scene.denied, &scene.removed, &scene.found}) {
    for (const Candidate candidate : *marked) digits.insert(candidate.digit);
  }
  return digits;
}

}  // namespace

std::vector<Cell> Scene::cells() const {
  std::vector<Cell> all = area;
  all.insert(all.end(), sources.begin(), sources.end());
  for (const auto* marked : {&pattern, &denied, &removed, &found}) {
    for (const Candidate candidate : *marked) all.push_back(candidate.cell);
  }
  sort_uniquely(all);
  return all;
}

Scene scene_of(const logic::Board& board, const logic::Step& step) {
  const Family family = explain::family_of(step.technique);
  Scene scene;
  scene.area = area_of(board.geometry(), step);
  scene.found = step.placements;
  if (explain::is_plain_to_see(board, step)) {
    add_scan(scene, board, step);
    return scene;
  }
  const bool is_about_sums = family == Family::Cage || family == Family::HouseSum;
  if (is_about_sums && step.eliminations.empty()) return scene;

  scene.removed = step.set_aside.empty() ? step.eliminations : step.set_aside;
  if (!is_about_sums) add_chains(scene, board, step);
  if (family == Family::HingedWing) add_hinge(scene, board, step);
  settle_marks(scene);
  if (family == Family::Locked || family == Family::Fish) {
    scene.beams = beams_to(board.geometry(), cells_of(scene.pattern), cells_of(scene.removed));
  }

  DigitSet shown = digits_concerned(scene, step);
  const bool is_about_cells = is_about_sums || family == Family::NakedSingle || family == Family::Bug;
  if (is_about_cells || !shown.is_single()) shown = board.geometry().all_digits();
  scene.detail = shown.is_single() ? Scene::Detail::OneCandidate : Scene::Detail::AllCandidates;
  for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
    for (const Digit digit : board.candidates(cell) & shown) scene.candidates.push_back({cell, digit});
  }
  return scene;
}

}  // namespace gridpress::layout
