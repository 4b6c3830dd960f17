#pragma once

#include "logic/technique.h"

// The points on the ladder at which grading and generating change their ways.
namespace gridpress::logic {

inline constexpr Rating kLastCellRating{10};
inline constexpr Rating kBlockSingleRating{12};   ///< A hidden single in a house that is scanned first,
inline constexpr Rating kLineSingleRating{15};    ///< and in any other.
inline constexpr Rating kNakedSingleRating{23};   ///< The hardest single.
inline constexpr Rating kDirectTripleRating{25};  ///< The hardest step that places a digit at once.
inline constexpr Rating kPointingRating{26};      ///< The first that only removes candidates.
inline constexpr Rating kClaimingRating{28};      ///< The harder form of locked candidates.
inline constexpr Rating kStrongLinksRating{40};   ///< The first step past subsets and small fish.
inline constexpr Rating kHardestPatternRating{64};
inline constexpr Rating kChainRating{65};    ///< The shortest chain.
inline constexpr Rating kForcingRating{75};  ///< The first chain that branches.

/// The next rating down.
constexpr Rating below(Rating rating) { return {rating.tenths - 1}; }
/// The next rating up.
constexpr Rating above(Rating rating) { return {rating.tenths + 1}; }

}  // namespace gridpress::logic
