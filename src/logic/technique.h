#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/names.h"

namespace gridpress::logic {

/// A difficulty on Sudoku Explainer's scale, in tenths so that it compares exactly.
struct Rating {
  int tenths = 0;

  auto operator<=>(const Rating&) const = default;
};

/// Above every rating that a step can have.
inline constexpr Rating kTopRating{120};

/// "4.2"
inline std::string to_string(Rating rating) {
  return std::to_string(rating.tenths / 10) + '.' + std::to_string(rating.tenths % 10);
}

/// The smallest toolbox that finishes a puzzle.
enum class Tier : std::uint8_t { NakedSingles, Singles, LockedCandidates, Subsets, Patterns, Chains, Beyond };
constexpr auto names_of(Tier) {
  return std::array{"naked-singles", "singles", "locked-candidates", "subsets", "patterns",
                    "chains",        "beyond"};
}

enum class Technique : std::uint8_t {
  LastCell,
  HiddenSingle,
  DirectPointing,
  DirectClaiming,
  DirectHiddenPair,
  NakedSingle,
  DirectHiddenTriple,
  CageCombination,
  InniesAndOuties,
  Pointing,
  Claiming,
  NakedPair,
  XWing,
  HiddenPair,
  NakedTriple,
  Swordfish,
  HiddenTriple,
  Skyscraper,
  Kite,
  TurbotFish,
  EmptyRectangle,
  XyWing,
  XyzWing,
  UniqueRectangle,
  UniqueLoop,
  NakedQuad,
  Jellyfish,
  HiddenQuad,
  ThreeStrongLinks,
  WxyzWing,
  Bug,
  FourStrongLinks,
  VwxyzWing,
  AlignedPairExclusion,
  XCycle,
  YCycle,
  XChain,
  YChain,
  MixedCycle,
  MixedChain,
  AlignedTripleExclusion,
  Nishio,
  CellForcingChains,
  RegionForcingChains,
  DynamicForcingChains,
  Trial,
};
constexpr auto names_of(Technique) {
  return std::array{"last-cell",
                    "hidden-single",
                    "direct-pointing",
                    "direct-claiming",
                    "direct-hidden-pair",
                    "naked-single",
                    "direct-hidden-triple",
                    "cage-combination",
                    "innies-and-outies",
                    "pointing",
                    "claiming",
                    "naked-pair",
                    "x-wing",
                    "hidden-pair",
                    "naked-triple",
                    "swordfish",
                    "hidden-triple",
                    "skyscraper",
                    "kite",
                    "turbot-fish",
                    "empty-rectangle",
                    "xy-wing",
                    "xyz-wing",
                    "unique-rectangle",
                    "unique-loop",
                    "naked-quad",
                    "jellyfish",
                    "hidden-quad",
                    "three-strong-links",
                    "wxyz-wing",
                    "bug",
                    "four-strong-links",
                    "vwxyz-wing",
                    "aligned-pair-exclusion",
                    "x-cycle",
                    "y-cycle",
                    "x-chain",
                    "y-chain",
                    "mixed-cycle",
                    "mixed-chain",
                    "aligned-triple-exclusion",
                    "nishio",
                    "cell-forcing-chains",
                    "region-forcing-chains",
                    "dynamic-forcing-chains",
                    "trial"};
}

}  // namespace gridpress::logic
