#include "app/book/save.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>

#include "app/player/player.h"
#include "base/hash.h"
#include "base/strings.h"
#include "render/pdf/pdf.h"

namespace gridpress::app {
namespace {

/// Empty if the line is no record with such a text.
std::string text_field(std::string_view line, const char* name) {
  const auto record = nlohmann::json::parse(line, nullptr, false);
  const auto field = record.find(name);
  return field != record.end() && field->is_string() ? field->get<std::string>() : "";
}

/// Goes by the ids, in order. A line that is no record of ours counts as it is.
std::uint64_t hash_of_puzzles(std::string_view list) {
  std::uint64_t hash = 0;
  for (const std::string_view line : split(list, '\n')) {
    const std::string id = text_field(line, "id");
    hash = combine(hash, hash_text(id.empty() ? line : id));
  }
  return hash;
}

std::filesystem::path beside_output(std::filesystem::path output, std::string_view suffix) {
  return suffix == ".pdf" ? output : output.replace_extension() += suffix;
}

std::filesystem::path folder_of_parts(const std::filesystem::path& output, const Printing& printing) {
  return beside_output(output, printing.volume + printing.paper);
}

/// Of every volume on every paper, but for the parts of a split book.
std::vector<std::filesystem::path> paths_of_run(const book::Spec& spec) {
  std::vector<std::filesystem::path> paths;
  for (int volume = 0; volume < spec.contents.series.volumes; ++volume) {
    for (const Printing& printing : printings_of(spec, volume)) {
      for (const std::string& suffix : file_suffixes(printing.spec))
        paths.push_back(beside_output(spec.output, printing.suffix_for(suffix)));
    }
  }
  return paths;
}

bool has_suffix(const std::filesystem::path& path, std::string_view suffix) {
  return path.string().ends_with(suffix);
}

/// Empty if there is no such file.
std::string earlier_bytes(const std::filesystem::path& path) {
  const InputFile file = InputFile::on_disk(path);
  return file.exists() ? file.read(4096 * kMegabyte) : "";
}

/// The first list on disk that is of one of the run's volumes, or of the single book that a series grew from,
/// and its first line.
std::optional<std::pair<std::string, std::string>> earlier_list(const book::Spec& spec) {
  std::vector<std::filesystem::path> lists;
  for (int volume = 0; volume < spec.contents.series.volumes; ++volume)
    lists.push_back(beside_output(spec.output, printings_of(spec, volume).front().suffix_for(kListSuffix)));
  lists.push_back(beside_output(spec.output, kListSuffix));
  for (const std::filesystem::path& list : lists) {
    std::string line(split(earlier_bytes(list), '\n').front());
    if (!text_field(line, "seed").empty()) return std::pair(list.string(), std::move(line));
  }
  return std::nullopt;
}

/// A backup would not do here, since a web site needs its page under that very name.
void refuse_foreign_page(const std::filesystem::path& path) {
  if (const std::string page = earlier_bytes(path); page.empty() || is_player_page(page)) return;
  throw Error(Failure::Unmet, {.file = path.string(), .key = "output"},
              "gridpress did not make this page, and `play` would replace it",
              "move it, or choose another `output`");
}

}  // namespace

void check_exclusions_are_safe(const book::Spec& spec) {
  for (const std::filesystem::path& path : paths_of_run(spec)) {
    const auto is_path = [&](const InputFile& file) { return is_same_file(file.name(), path); };
    if (std::ranges::none_of(spec.contents.exclude, is_path)) continue;
    throw Error(Failure::BadInput, {.key = "exclude"},
                fmt::format("this build would write over {}, so the next one would repeat its puzzles",
                            path.string()),
                "give this volume an `output` of its own");
  }
}

void check_writable(const book::Spec& spec) {
  StagedFiles trial;
  for (const std::filesystem::path& path : paths_of_run(spec)) {
    trial.stage(path, "");
    if (has_suffix(path, kPlayerSuffix)) refuse_foreign_page(path);
  }
}

void resume_growing_book(book::Spec& spec, Diagnostics& diagnostics) {
  book::Contents& contents = spec.contents;
  const bool is_series = contents.series.volumes > 1;
  const auto earlier =
      contents.seed.empty() && (is_series || contents.calendar) ? earlier_list(spec) : std::nullopt;
  if (!earlier) return;
  const auto& [list, line] = *earlier;
  // From another day on, the same seed would print the old puzzles again.
  if (!is_series && contents.calendar && text_field(line, "date") != iso_date(contents.calendar->day(0)))
    return;
  contents.seed = text_field(line, "seed");
  diagnostics.note(
      {list},
      fmt::format("the {} seed, {}", is_series ? "series keeps this volume's" : "dates keep this book's",
                  contents.seed),
      "for other puzzles, give a `seed`");
}

void resume_built_book(book::Spec& spec, Diagnostics& diagnostics) {
  const auto earlier = earlier_list(spec);
  if (!earlier) return;
  const auto& [list, line] = *earlier;
  spec.contents.seed = text_field(line, "seed");
  diagnostics.note({list}, fmt::format("the pictures take this book's seed, {}", spec.contents.seed),
                   fmt::format("if the keys that choose its puzzles have changed since, add `--source {}`; "
                               "for other puzzles, give a `seed`",
                               list));
}

std::vector<std::filesystem::path> BookSaver::stage(const Printing& printing,
                                                    const std::vector<BuiltFile>& files) {
  if (printing.spec.split != book::Split::None) staged_.stage_folder(folder_of_parts(output_, printing));
  add_companions(printing);
  std::vector<std::filesystem::path> paths;
  for (const auto& [suffix, bytes] : files) {
    const std::filesystem::path& path =
        paths.emplace_back(beside_output(output_, printing.suffix_for(suffix)));
    staged_.stage(path, bytes);
    files_.push_back({path, suffix == kListSuffix ? hash_of_puzzles(bytes) : 0});
  }
  return paths;
}

void BookSaver::commit(Diagnostics& diagnostics) {
  const FolderLock lock(output_.parent_path());
  StagedFiles backups;
  std::vector<std::string> notes;
  for (const auto& [path, puzzles] : files_) {
    companions_.erase(path);
    // The user named the book's own PDF, but not the files beside it.
    const std::string earlier = path == output_ || has_suffix(path, kPlayerSuffix) ? "" : earlier_bytes(path);
    const bool is_list = has_suffix(path, kListSuffix);
    if (earlier.empty() || (is_list ? hash_of_puzzles(earlier) == puzzles : render::is_own_pdf(earlier)))
      continue;
    const std::filesystem::path backup = backup_name(path);
    backups.stage(backup, earlier, path);
    notes.push_back(fmt::format(
        "the earlier {}, and is kept as {}",
        is_list ? "list held other puzzles" : path.string() + " came from another program", backup.string()));
  }
  backups.commit();
  staged_.commit();
  for (const std::string& note : notes) diagnostics.note({}, note);
  warn_of_stale_files(diagnostics);
}

void BookSaver::add_companions(const Printing& printing) {
  if (printing.spec.split != book::Split::None) {
    for (const std::filesystem::path& path : files_in(folder_of_parts(output_, printing))) {
      if (has_suffix(path, ".pdf")) companions_.insert(path);
    }
  }
  for (const std::string& stem : {printing.volume, printing.volume + printing.paper}) {
    companions_.insert(beside_output(output_, stem + ".pdf"));
    for (const std::string_view suffix : kSideSuffixes)
      companions_.insert(beside_output(output_, stem + std::string(suffix)));
  }
  if (!printing.volume.empty()) {
    // A volume beyond this series' last may hold the same puzzles as one of it.
    const int next = printing.spec.design.volume.value_or(1) + 1;
    companions_.insert(beside_output(output_, fmt::format("-{}{}.pdf", next, printing.paper)));
  }
}

/// An old answer key, cover or pupil's file beside the new ones would pass for one of them.
void BookSaver::warn_of_stale_files(Diagnostics& diagnostics) const {
  for (const std::filesystem::path& path : companions_) {
    if (!InputFile::on_disk(path).exists()) continue;
    diagnostics.warning({path.string()}, "this file is not from this build, and may not fit the new book",
                        "move or delete it");
  }
}

}  // namespace gridpress::app
