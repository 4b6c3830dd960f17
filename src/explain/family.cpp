#include "explain/family.h"

#include <algorithm>

namespace gridpress::explain {

Family family_of(logic::Technique technique) {
  using enum logic::Technique;
  switch (technique) {
    case LastCell:
      return Family::LastCell;
    case HiddenSingle:
      return Family::HiddenSingle;
    case NakedSingle:
      return Family::NakedSingle;
    case DirectPointing:
    case DirectClaiming:
    case Pointing:
    case Claiming:
      return Family::Locked;
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
      return Family::NakedSubset;
    case DirectHiddenPair:
    case DirectHiddenTriple:
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad:
      return Family::HiddenSubset;
    case XWing:
    case Swordfish:
    case Jellyfish:
      return Family::Fish;
    case Skyscraper:
    case Kite:
    case TurbotFish:
    case EmptyRectangle:
    case ThreeStrongLinks:
    case FourStrongLinks:
      return Family::StrongLinks;
    case XyWing:
    case XyzWing:
      return Family::HingedWing;
    case WxyzWing:
    case VwxyzWing:
      return Family::LargeWing;
    case UniqueRectangle:
    case UniqueLoop:
      return Family::Rectangle;
    case Bug:
      return Family::Bug;
    case AlignedPairExclusion:
    case AlignedTripleExclusion:
      return Family::AlignedPair;
    case XCycle:
    case YCycle:
    case MixedCycle:
      return Family::Cycle;
    case XChain:
    case YChain:
    case MixedChain:
      return Family::Chain;
    case Nishio:
    case CellForcingChains:
    case RegionForcingChains:
    case DynamicForcingChains:
      return Family::Forcing;
    case CageCombination:
      return Family::Cage;
    case InniesAndOuties:
      return Family::HouseSum;
    case Trial:
      break;
  }
  return Family::Trial;
}

std::vector<Cell> wing_cells(const logic::Step& step) {
  std::vector<Cell> cells = step.pivots;
  cells.insert(cells.end(), step.cells.begin(), step.cells.end());
  std::ranges::sort(cells);
  return cells;
}

bool is_plain_to_see(const logic::Board& board, const logic::Step& step) {
  const Geometry& geometry = board.geometry();
  const Family family = family_of(step.technique);
  if (family == Family::NakedSingle) return std::ssize(step.blockers) == geometry.size() - 1;
  if (family != Family::HiddenSingle) return family == Family::LastCell || family == Family::Trial;
  return std::ranges::all_of(geometry.house(step.houses.front()).cells, [&](Cell cell) {
    const auto closes = [&](logic::Candidate blocker) {
      return std::ranges::binary_search(geometry.peers(cell), blocker.cell);
    };
    return board.digits()[cell] != kBlank || cell == step.placements.front().cell ||
           std::ranges::any_of(step.blockers, closes);
  });
}

}  // namespace gridpress::explain
