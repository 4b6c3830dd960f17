#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>

#include "cli/page_reading.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;

constexpr double kFingertip = 9 * 72 / 25.4;

/// The pages that a page's links lead to, by their words. Each must be large enough to tap.
std::multimap<std::string, int> buttons_on(const Pdf& pdf, int page) {
  std::multimap<std::string, int> buttons;
  for (const PdfLink& link : pdf.links(page)) {
    const std::string label = line_in(pdf, page, link.box);
    EXPECT_GE(std::min(link.box.width(), link.box.height()), kFingertip) << label << "on page " << page;
    buttons.emplace(label.substr(0, label.size() - 1), link.page);
  }
  return buttons;
}

/// Follows every link. `label` gives a puzzle's button in the index, and `name` what its other pages call it.
void expect_true_links(const BuiltBook& built, const auto& label, const auto& name) {
  using Buttons = std::multimap<std::string, int>;
  const Pdf pdf = built.pdf();
  EXPECT_EQ(pdf.complaints(), "");
  std::map<int, Buttons> indexes;
  std::set<int> seen;
  for (const nlohmann::json& record : built.records) {
    const int page = record.at("page");
    const int solution = record.at("solution_page");
    const Buttons buttons = buttons_on(pdf, page);
    ASSERT_THAT(buttons, ElementsAre(Key("Hint"), Key("Index"), Key("Solution")));
    const int hint = buttons.find("Hint")->second;
    const int index = buttons.find("Index")->second;
    EXPECT_EQ(buttons.find("Solution")->second, solution);
    EXPECT_EQ(buttons_on(pdf, hint), (Buttons{{"Index", index}, {"Puzzle", page}, {"Solution", solution}}));
    EXPECT_EQ(buttons_on(pdf, solution), (Buttons{{"Index", index}, {"Puzzle", page}, {"Hint", hint}}));
    EXPECT_THAT(pdf.text(hint), AllOf(HasSubstr(name(record) + '\n'), HasSubstr("The hardest move")));
    EXPECT_THAT(pdf.text(solution), HasSubstr(name(record) + '\n'));
    EXPECT_NE(caption_of(pdf, page, record.at("puzzle")), "no such grid");
    EXPECT_NE(caption_of(pdf, solution, record.at("solution")), "no such grid");
    for (const int own : {page, hint, solution})
      EXPECT_TRUE(seen.insert(own).second) << "page " << own << " is shared";
    indexes[index].emplace(label(record), page);
  }
  // The title page has no links, and all that are left lead to the start of the index.
  const int first = indexes.begin()->first;
  for (int page = 2; page <= pdf.page_count(); ++page) {
    if (seen.contains(page)) continue;
    if (page != first) indexes[page].emplace("Index", first);
    EXPECT_EQ(buttons_on(pdf, page), indexes[page]) << "page " << page;
  }
}

TEST(Tablet, EveryLinkLeadsWhereItSays) {
  const auto number = [](const nlohmann::json& record) {
    return std::to_string(record.at("number").get<int>());
  };
  expect_true_links(
      BuiltBook("--template tablet --size 6 --count 12 --difficulty easy,hard --first-number 995"), number,
      [&](const nlohmann::json& record) { return "Puzzle " + number(record); });
}

TEST(Tablet, ADatedIndexIsACalendar) {
  const auto day = [](const nlohmann::json& record) {
    return std::to_string(std::stoi(record.at("date").get<std::string>().substr(8)));
  };
  const BuiltBook built(
      "--template tablet --paper kindle-scribe --size 4 --dates-from 2027-01-21 --dates-to 2027-03-09 "
      "--dates-every weekday");
  expect_true_links(built, day, [&](const nlohmann::json& record) { return day(record) + ", 2027"; });
}

TEST(Tablet, PapersAreTheSizeOfTheirScreens) {
  const BuiltBook built(
      "--template tablet --size 4 --count 1 --paper ipad,ipad-pro,remarkable,kindle-scribe");
  const std::map<std::string, double> diagonals{
      {"ipad", 10.9}, {"ipad-pro", 13}, {"remarkable", 10.3}, {"kindle-scribe", 10.3}};
  for (const auto& [paper, inches] : diagonals) {
    const PdfBox page = built.pdf("out." + paper + ".pdf").size(1);
    EXPECT_NEAR(std::hypot(page.width(), page.height()) / 72, inches, 0.06) << paper;
  }
}

TEST(Tablet, OnlyWhatTheFileHoldsHasAButton) {
  const BuiltBook built("--template tablet --size 4 --count 2 --hints false --solutions separate");
  EXPECT_THAT(buttons_on(built.pdf(), built.records[0].at("page")), ElementsAre(Key("Index")));
  EXPECT_TRUE(built.pdf("out.solutions.pdf").links(1).empty());
}

TEST(Tablet, SaysWhereButtonsCannotWork) {
  for (const std::string flags : {"--printer home", "--split page", "--booklet", "--pupils 2"})
    EXPECT_THAT(BuiltBook("--template tablet --size 4 --count 2 " + flags).outcome.err,
                HasSubstr("buttons and index are left out"))
        << flags;
  const Outcome outcome = Scratch().run("gridpress build --template tablet --size 4 --count 4 --layout 4");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("one grid a page"));
}

}  // namespace
}  // namespace gridpress::testing
