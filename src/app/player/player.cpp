#include "app/player/player.h"

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string_view>
#include <vector>

#include "app/player/player_data.h"
#include "base/strings.h"
#include "layout/page/book_names.h"
#include "platform/input_file.h"
#include "platform/parallel.h"
#include "platform/resources.h"

namespace gridpress::app {
namespace {

std::string web_file(const std::filesystem::path& name) {
  return resource("browser/" + name.string()).read();
}

/// A module after all that it imports, without the import lines, since a page opened from disk may not
/// load modules. So the player's modules share one scope, and keep each import on one line.
std::string with_imports(const std::filesystem::path& module, std::set<std::filesystem::path>& included) {
  if (!included.insert(module).second) return {};
  const std::string source = web_file(module);
  std::string script;
  for (const std::string_view line : split(source, '\n')) {
    if (line.starts_with("import ")) {
      script += with_imports((module.parent_path() / split(line, '"').at(1)).lexically_normal(), included);
    } else {
      script.append(line) += '\n';
    }
  }
  return script;
}

Json book_json(const book::Book& book, const Work& work) {
  const text::Catalogue& words = *book.design.catalogue;
  struct Playable {
    const book::Entry* entry;
    std::size_t section;
  };
  std::vector<Playable> playable;
  std::set<std::string> ids;  // Pupils may share a puzzle.
  Json glyphs = Json::array();
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) {
      if (ids.insert(puzzle_id(entry.puzzle)).second) playable.push_back({&entry, glyphs.size()});
    }
    glyphs.push_back(glyphs_json(words, section.look.symbols, layout::kind_of(section).size));
  }

  Json puzzles = Json::array();
  Json boards = Json::array();
  std::map<std::string, std::size_t> board_indices;
  std::set<logic::Level> labels;
  const auto explain = [&](std::size_t index) {
    const auto [entry, section] = playable[index];
    return puzzle_json(words, book.sections[section].look.symbols, entry->puzzle, entry->solution);
  };
  ordered_parallel(playable.size(), work.threads, explain, [&](std::size_t index, Json puzzle) {
    const auto [entry, section] = playable[index];
    Json board = board_json(*entry->puzzle.geometry);
    const auto [known, is_new] = board_indices.try_emplace(board.dump(), boards.size());
    if (is_new) boards.push_back(std::move(board));
    puzzle.update({{"number", entry->number}, {"board", known->second}, {"glyphs", section}});
    if (!book.hide_levels) puzzle["level"] = name_of(*labels.insert(entry->label).first);
    puzzles.push_back(std::move(puzzle));
    work.report("Explaining", index + 1, playable.size());
    return true;
  });

  Json levels = Json::array();
  for (const logic::Level level : labels) levels.push_back(name_of(level));
  return {{"title", layout::book_title(book)}, {"language", language_json(words)},
          {"levels", std::move(levels)},       {"boards", std::move(boards)},
          {"glyphs", std::move(glyphs)},       {"puzzles", std::move(puzzles)}};
}

}  // namespace

std::string player_page(const book::Book& book, const Work& work) {
  std::string page = web_file("player/book.html");
  const auto fill = [&](std::string_view mark, const std::string& content) {
    page.replace(page.find(mark), mark.size(), content);
  };
  std::set<std::filesystem::path> included;
  fill("/* STYLES */",
       web_file("common/base.css") + web_file("common/grid.css") + web_file("player/player.css"));
  fill("/* SCRIPT */", with_imports("player/book.js", included));
  // The user's words go in last, so that none of them is taken for a mark.
  fill("/* BOOK */", json_text(book_json(book, work)));
  return page;
}

}  // namespace gridpress::app
