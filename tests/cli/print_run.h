#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "support/json_lines.h"
#include "support/pdf.h"
#include "support/scratch.h"

namespace gridpress::testing {

/// Builds into b.pdf, or whatever the flags make of that name.
class PrintRun : public ::testing::Test {
 protected:
  Outcome attempt(const std::string& flags) const {
    return scratch_.run("gridpress build -o b.pdf " + flags);
  }

  /// Returns its warnings and notes.
  std::string build(const std::string& flags) const {
    const Outcome outcome = attempt(flags);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.err;
  }

  void expect_refusal(const std::string& flags, int status, const std::string& message) const {
    const std::string listing = "find . -type f -exec cksum {} + -o -print | sort";
    const std::string before = scratch_.run(listing).out;
    const Outcome outcome = attempt(flags);
    EXPECT_EQ(outcome.status, status) << flags;
    EXPECT_THAT(outcome.err, ::testing::HasSubstr(message));
    EXPECT_EQ(scratch_.run(listing).out, before) << flags;
  }

  /// One field of each puzzle in a list.
  template <class Value = std::string>
  std::vector<Value> listed(const std::string& field, const std::string& name = "b") const {
    std::vector<Value> values;
    for (const nlohmann::json& record : json_lines(scratch_.read(name + ".puzzles.jsonl")))
      values.push_back(record.at(field));
    return values;
  }

  Pdf pdf(const std::string& name) const { return Pdf(scratch_.read(name + ".pdf")); }
  std::string files(const std::string& folder = ".") const {
    return scratch_.run("LC_ALL=C ls -A " + folder + " | paste -sd'|'").out;
  }

  Scratch scratch_;
};

}  // namespace gridpress::testing
