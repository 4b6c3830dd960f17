#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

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

/// A way to find steps. The common ones follow, and a rule names its own in its folder.
class Technique {
 public:
  /// Techniques are listed by rank, and of two steps that are rated alike the lower rank counts as the
  /// easier. The name must outlive all copies.
  constexpr Technique(int rank, std::string_view name) : rank_(rank), name_(name) {}

  /// One that ranks just after `earlier`.
  static constexpr Technique after(Technique earlier, std::string_view name) {
    return {earlier.rank_ + 1, name};
  }

  /// As in records and catalogues: "x-wing".
  friend constexpr std::string_view name_of(Technique technique) { return technique.name_; }

  constexpr auto operator<=>(const Technique&) const = default;

 private:
  int rank_;
  std::string_view name_;
};

inline constexpr Technique kLastCell{10, "last-cell"};
inline constexpr Technique kHiddenSingle{20, "hidden-single"};
inline constexpr Technique kDirectPointing{30, "direct-pointing"};
inline constexpr Technique kDirectClaiming{40, "direct-claiming"};
inline constexpr Technique kDirectHiddenPair{50, "direct-hidden-pair"};
inline constexpr Technique kNakedSingle{60, "naked-single"};
inline constexpr Technique kDirectHiddenTriple{70, "direct-hidden-triple"};
inline constexpr Technique kPointing{80, "pointing"};
inline constexpr Technique kClaiming{90, "claiming"};
inline constexpr Technique kPincer{95, "pincer"};
inline constexpr Technique kNakedPair{100, "naked-pair"};
inline constexpr Technique kXWing{110, "x-wing"};
inline constexpr Technique kHiddenPair{120, "hidden-pair"};
inline constexpr Technique kNakedTriple{130, "naked-triple"};
inline constexpr Technique kSwordfish{140, "swordfish"};
inline constexpr Technique kHiddenTriple{150, "hidden-triple"};
inline constexpr Technique kSkyscraper{160, "skyscraper"};
inline constexpr Technique kKite{170, "kite"};
inline constexpr Technique kTurbotFish{180, "turbot-fish"};
inline constexpr Technique kEmptyRectangle{190, "empty-rectangle"};
inline constexpr Technique kXyWing{200, "xy-wing"};
inline constexpr Technique kXyzWing{210, "xyz-wing"};
inline constexpr Technique kUniqueRectangle{220, "unique-rectangle"};
inline constexpr Technique kUniqueLoop{230, "unique-loop"};
inline constexpr Technique kNakedQuad{240, "naked-quad"};
inline constexpr Technique kJellyfish{250, "jellyfish"};
inline constexpr Technique kHiddenQuad{260, "hidden-quad"};
inline constexpr Technique kThreeStrongLinks{270, "three-strong-links"};
inline constexpr Technique kWxyzWing{280, "wxyz-wing"};
inline constexpr Technique kBug{290, "bug"};
inline constexpr Technique kFourStrongLinks{300, "four-strong-links"};
inline constexpr Technique kVwxyzWing{310, "vwxyz-wing"};
inline constexpr Technique kAlignedPairExclusion{320, "aligned-pair-exclusion"};
inline constexpr Technique kXCycle{330, "x-cycle"};
inline constexpr Technique kYCycle{340, "y-cycle"};
inline constexpr Technique kXChain{350, "x-chain"};
inline constexpr Technique kYChain{360, "y-chain"};
inline constexpr Technique kMixedCycle{370, "mixed-cycle"};
inline constexpr Technique kMixedChain{380, "mixed-chain"};
inline constexpr Technique kAlignedTripleExclusion{390, "aligned-triple-exclusion"};
inline constexpr Technique kNishio{400, "nishio"};
inline constexpr Technique kCellForcingChains{410, "cell-forcing-chains"};
inline constexpr Technique kRegionForcingChains{420, "region-forcing-chains"};
inline constexpr Technique kDynamicForcingChains{430, "dynamic-forcing-chains"};
inline constexpr Technique kTrial{440, "trial"};

}  // namespace gridpress::logic
