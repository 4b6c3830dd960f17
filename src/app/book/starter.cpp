#include "app/book/starter.h"

#include <fmt/format.h>

#include "base/diagnostic.h"
#include "base/seed.h"
#include "platform/files.h"
#include "platform/resources.h"

namespace gridpress::app {
namespace {

constexpr std::string_view kStarter = R"(# yaml-language-server: $schema={}
# A gridpress book. `gridpress build --help` lists every key.
title: "My Sudoku Book"
size: 9             # 4, 6, 8, 9, 10, 12, 16 or 25
difficulty: medium  # beginner, easy, medium, hard, expert, extreme, or a list: [easy, hard]
count: 100
layout: 4           # puzzles a page: 1, 2, 4, 6, 9 or 12
paper: a4           # or letter, a5, 6x9in, 170x240mm
solutions: back     # or separate, none

# The same seed gives the same puzzles, whatever the title or paper. Change it for a new set.
seed: {}
)";

}  // namespace

std::filesystem::path write_starter(std::filesystem::path name) {
  if (!name.has_filename()) name /= "book";
  if (name.extension() != ".yaml" && name.extension() != ".yml") name += ".yaml";
  if (is_taken(name)) {
    throw Error(Failure::Unmet, {name}, "this file exists already, and is left as it is",
                "choose another name: gridpress init NAME");
  }
  StagedFiles files;
  files.stage(name, fmt::format(kStarter, resource("config/book.schema.json").name(), fresh_seed()));
  files.commit();
  return name;
}

}  // namespace gridpress::app
