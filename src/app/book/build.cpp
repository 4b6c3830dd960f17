#include "app/book/build.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "app/player/player.h"
#include "base/strings.h"
#include "formats/record/record.h"
#include "platform/files.h"
#include "render/pdf/pdf.h"

namespace gridpress::app {
namespace {

constexpr std::string_view kPlayerSuffix = ".html";
constexpr std::string_view kListSuffix = ".puzzles.jsonl";
constexpr std::array<std::string_view, 5> kSideSuffixes{".solutions.pdf", ".cover.pdf", ".cover-proof.pdf",
                                                        kPlayerSuffix, kListSuffix};

std::string puzzle_list(const book::Book& book, const Edition& edition) {
  std::string list;
  int section_number = 0;
  for (const book::Section& section : book.sections) {
    ++section_number;
    for (const book::Entry& entry : section.entries) {
      const layout::PuzzlePages& pages = edition.pages[entry.number - 1];
      list += formats::to_json(
          formats::record_of(entry, {.number = entry.number,
                                     .section = section_number,
                                     .section_title = section.title,
                                     .label = entry.by_clue_count ? std::optional(entry.label) : std::nullopt,
                                     .page = pages.page,
                                     .solution_page = pages.solution_page,
                                     .sheet = entry.sheet,
                                     .pupil = entry.sheet > 0 ? book.pupils[entry.sheet - 1] : "",
                                     .level_hidden = book.hide_levels,
                                     .seed = book.seed,
                                     .generator = book.generator}));
      list += '\n';
    }
  }
  return list;
}

/// Empty if the line is no record of ours.
std::string id_in(std::string_view line) {
  const auto record = nlohmann::json::parse(line, nullptr, false);
  const auto id = record.find("id");
  return id != record.end() && id->is_string() ? id->get<std::string>() : "";
}

/// Compares by id and in order. A line that is no record of ours makes the lists differ.
bool lists_same_puzzles(std::string_view a, std::string_view b) {
  const auto same_id = [](std::string_view one, std::string_view other) {
    if (one == other) return true;
    const std::string id = id_in(one);
    return !id.empty() && id == id_in(other);
  };
  return std::ranges::equal(split(a, '\n'), split(b, '\n'), same_id);
}

std::filesystem::path beside_output(std::filesystem::path output, std::string_view suffix) {
  return suffix == ".pdf" ? output : output.replace_extension() += suffix;
}

/// Stages a copy of the list that is about to be replaced, if that tells of another book.
std::optional<std::filesystem::path> back_up_list(const std::filesystem::path& output, std::string_view list,
                                                  StagedFiles& staged) {
  const InputFile earlier = InputFile::on_disk(beside_output(output, kListSuffix));
  if (!earlier.exists()) return std::nullopt;
  const std::string bytes = earlier.read(4096 * kMegabyte);
  if (lists_same_puzzles(list, bytes)) return std::nullopt;
  for (int copy = 1;; ++copy) {
    std::filesystem::path backup = beside_output(output, fmt::format(".puzzles.{}.jsonl", copy));
    if (is_taken(backup)) continue;
    staged.stage(backup, bytes);
    return backup;
  }
}

/// An old answer key or cover beside the new book would pass for its own.
void warn_of_stale_files(const std::vector<BuiltFile>& files, const std::filesystem::path& output,
                         Diagnostics& diagnostics) {
  for (const std::string_view suffix : kSideSuffixes) {
    const std::filesystem::path path = beside_output(output, suffix);
    if (std::ranges::count(files, suffix, &BuiltFile::suffix) > 0 || !InputFile::on_disk(path).exists())
      continue;
    diagnostics.warning({path.string()}, "this file is not from this build, and may not fit the new book",
                        "move or delete it");
  }
}

}  // namespace

std::vector<std::string> file_suffixes(const book::Spec& spec, const Edition& edition) {
  std::vector<std::string> suffixes;
  for (const NamedDocument& each : edition.documents) suffixes.push_back(each.suffix);
  if (spec.play) suffixes.emplace_back(kPlayerSuffix);
  if (spec.manifest) suffixes.emplace_back(kListSuffix);
  return suffixes;
}

std::string render_file(std::string_view suffix, const book::Book& book, const Edition& edition,
                        const Work& work) {
  if (suffix == kPlayerSuffix) return player_page(book, work);
  if (suffix == kListSuffix) return puzzle_list(book, edition);
  return render::to_pdf(std::ranges::find(edition.documents, suffix, &NamedDocument::suffix)->document, work);
}

std::vector<BuiltFile> render_files(const book::Spec& spec, const book::Book& book, const Edition& edition,
                                    const Work& work) {
  std::vector<BuiltFile> files;
  for (const std::string& suffix : file_suffixes(spec, edition))
    files.push_back({suffix, render_file(suffix, book, edition, work)});
  return files;
}

void check_writable(const std::filesystem::path& output) { StagedFiles().stage(output, ""); }

std::vector<std::filesystem::path> save_files(const std::vector<BuiltFile>& files,
                                              const std::filesystem::path& output, Diagnostics& diagnostics) {
  StagedFiles staged;
  const auto list = std::ranges::find(files, kListSuffix, &BuiltFile::suffix);
  const auto backup = list == files.end() ? std::nullopt : back_up_list(output, list->bytes, staged);
  std::vector<std::filesystem::path> paths;
  for (const BuiltFile& file : files)
    staged.stage(paths.emplace_back(beside_output(output, file.suffix)), file.bytes);
  staged.commit();
  if (backup) diagnostics.note({}, "the earlier list held other puzzles, and is kept as " + backup->string());
  warn_of_stale_files(files, output, diagnostics);
  return paths;
}

}  // namespace gridpress::app
