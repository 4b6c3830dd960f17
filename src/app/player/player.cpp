#include "app/player/player.h"

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string_view>
#include <vector>

#include "app/player/player_data.h"
#include "layout/page/book_names.h"
#include "platform/parallel.h"
#include "platform/resources.h"

namespace gridpress::app {
namespace {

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
    return puzzle_json(words, book.sections[section].symbols_of(*entry), entry->puzzle, entry->solution);
  };
  ordered_parallel(playable.size(), work.threads, explain, [&](std::size_t index, Json puzzle) {
    const auto [entry, section] = playable[index];
    Json board = board_json(*entry->puzzle.geometry);
    const auto [known, is_new] = board_indices.try_emplace(board.dump(), boards.size());
    if (is_new) boards.push_back(std::move(board));
    puzzle.update({{"number", entry->number}, {"board", known->second}, {"glyphs", section}});
    if (const auto& word = entry->word) {
      puzzle["glyphs"] = glyphs.size();
      glyphs.push_back(glyphs_json(words, word->symbols, entry->puzzle.kind().size));
      puzzle["word"] = {{"text", word->word.text}, {"cells", word->cells}, {"listed", word->listed}};
    }
    if (entry->date) puzzle["date"] = layout::entry_name(book, *entry);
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
  std::string page = resource("browser/player/book.html").read();
  const auto fill = [&](std::string_view mark, const std::string& content) {
    page.replace(page.find(mark), mark.size(), content);
  };
  fill("/* STYLES */", resource("bundles/book.css").read());
  fill("/* SCRIPT */", resource("bundles/book.js").read());
  // The user's words go in last, so that none of them is taken for a mark.
  fill("/* BOOK */", json_text(book_json(book, work)));
  return page;
}

bool is_player_page(std::string_view html) {
  return html.find(R"(<main id="player" class="player">)") != std::string_view::npos;
}

}  // namespace gridpress::app
