#include "formats/csv.h"

#include <gtest/gtest.h>

#include <string>

namespace gridpress::formats {
namespace {

TEST(CsvText, GuardsWhatASpreadsheetWouldConvert) {
  for (const std::string text : {"00123", "1e5", "2027-0012", "1E50-2345", "3/4", "50%", "MAR1-2027", "1 May",
                                 "9 am", "TRUE", "=A1", "-x"})
    EXPECT_EQ(csv_text(text), '\'' + text);
  for (const std::string text : {"", "May", "7K2F-9QXA", "Week 1", "001-puzzle.png", "A4", "1반"})
    EXPECT_EQ(csv_text(text), text);
  EXPECT_EQ(csv_text("1,5"), "\"'1,5\"");
}

}  // namespace
}  // namespace gridpress::formats
