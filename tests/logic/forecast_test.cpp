#include "logic/grading/forecast.h"

#include <gtest/gtest.h>

#include "logic/examples.h"

namespace gridpress::logic {
namespace {

TEST(Forecast, TellsWhichPuzzlesOutlastTheChains) {
  for (const Example& example : kHardestSteps) {
    const GradedPuzzle source = graded(example.givens);
    const auto outlook = [&](Technique technique) {
      return forecast(technique, source.puzzle, source.solution);
    };
    if (example.technique < kAlignedTripleExclusion) {
      EXPECT_EQ(outlook(kNishio), Forecast::UpToChains) << name_of(example.technique);
    } else if (example.technique != kTrial) {
      EXPECT_NE(outlook(example.technique), Forecast::UpToChains) << name_of(example.technique);
    }
    if (example.technique != kNishio) continue;
    EXPECT_EQ(outlook(kNishio), Forecast::ToTechnique);
    EXPECT_EQ(outlook(kAlignedTripleExclusion), Forecast::PastChains);
  }
}

}  // namespace
}  // namespace gridpress::logic
