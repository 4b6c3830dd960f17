#include "api/puzzles.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/names.h"
#include "logic/grading/levels.h"

namespace gridpress::api {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Json offers() { return describe_puzzles(Json::object(), {}).at("kinds"); }

Json deal(const Json& offer, const std::string& level, const std::string& boxes = "wide") {
  return deal_puzzle({{"variant", offer.at("variant")},
                      {"size", offer.at("size")},
                      {"boxes", boxes},
                      {"level", level},
                      {"seed", "1"}},
                     {.threads = 2});
}

bool is_offered(const Json& offer, const char* level) {
  return std::ranges::count(offer.at("levels").get<std::vector<std::string>>(), level) > 0;
}

TEST(SweepOfOffers, AllCanBeDealt) {
  for (const Json& offer : offers()) {
    ASSERT_FALSE(offer.at("levels").empty()) << offer;
    for (const std::string level : offer.at("levels")) {
      SCOPED_TRACE(offer.dump() + ' ' + level);
      const Json record = deal(offer, level);
      EXPECT_EQ(record.at("variant"), offer.at("variant"));
      EXPECT_EQ(record.at("size"), offer.at("size"));
      EXPECT_EQ(prepare_game({{"record", record}}, {}).at("level"), level);
    }
    if (offer.at("turns")) {
      EXPECT_EQ(deal(offer, offer.at("levels").front(), "tall").at("boxes"), "tall") << offer;
    }
  }
}

TEST(Offers, LeaveOutOnlyWhatIsRefused) {
  for (const Json& offer : offers()) {
    for (const char* level : kNames<logic::Level>) {
      if (is_offered(offer, level)) continue;
      EXPECT_THAT([&] { deal(offer, level); }, ThrowsMessage<Error>(HasSubstr("there are no "))) << offer;
    }
  }
  EXPECT_THAT(
      [] {
        deal({{"variant", "x"}, {"size", 77}}, "easy");
      },
      ThrowsMessage<Error>(HasSubstr("does not come in size 77")));
}

TEST(PastedPuzzle, HasItsBoxesTheWayThatGivesOneSolution) {
  const Json record = read_pasted_puzzle({{"text", "...5.3....51..3..25..4..43....6.5..."}}, {});
  EXPECT_EQ(record.at("boxes"), "tall");
}

TEST(PastedPuzzle, TakesTheChosenKindWhereThatFits) {
  const auto kind_read = [](const char* variant) {
    const Json record = read_pasted_puzzle(
        {{"text", "...5.3....51..3..25..4..43....6.5..."}, {"variant", variant}, {"boxes", "wide"}}, {});
    return record.at("variant").get<std::string>() + ' ' + record.at("boxes").get<std::string>();
  };
  EXPECT_EQ(kind_read("x"), "x wide");
  for (const char* unfit : {"windoku", "jigsaw", "killer", "samurai"})
    EXPECT_EQ(kind_read(unfit), "classic wide");
}

TEST(Position, NamesEachClashingCellOnce) {
  const Json study = study_position({{"record", {{"puzzle", "11..1..........2"}}}}, {});
  EXPECT_EQ(study.at("clashes"), Json({0, 1, 4}));
}

}  // namespace
}  // namespace gridpress::api
