#include "app/book/build.h"

#include <algorithm>
#include <array>

#include "app/player/player.h"
#include "book/cover.h"
#include "formats/record/record.h"
#include "render/pdf/pdf.h"
#include "text/catalogue.h"

namespace gridpress::app {
namespace {

std::string puzzle_list(const book::Book& book, const Edition& edition) {
  std::string list;
  auto next_pages = edition.pages.begin();
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) {
      const layout::PuzzlePages& pages = *next_pages++;
      const bool has_own_language = entry.sheet > 0 && book.pupils[entry.sheet - 1].catalogue;
      list += formats::to_json(formats::record_of(
          entry, {.number = entry.number,
                  .date = entry.date,
                  .volume = book.design.volume.value_or(0),
                  .section = section.part,
                  .section_title = section.title,
                  .week = section.week,
                  .label = entry.by_clue_count ? std::optional(entry.label) : std::nullopt,
                  .page = pages.page,
                  .solution_page = pages.solution_page,
                  .sheet = entry.sheet,
                  .pupil = entry.sheet > 0 ? book.pupils[entry.sheet - 1].name : "",
                  .language = has_own_language ? book.catalogue_for(entry.sheet)->code() : "",
                  .level_hidden = book.hide_levels,
                  .word = entry.word ? entry.word->word.text : "",
                  .word_line = entry.word ? entry.word->line : "",
                  .questions = entry.questions ? *entry.questions : Questions(),
                  .seed = book.seed,
                  .generator = book.generator}));
      list += '\n';
    }
  }
  return list;
}

}  // namespace

std::vector<std::string> file_suffixes(const book::Spec& spec) {
  const book::Design& design = spec.design;
  const std::array<bool, kSideSuffixes.size()> wanted{
      design.solutions == book::Solutions::Separate && spec.split != book::Split::Section,
      design.cover != nullptr, design.cover && design.cover->guides, spec.play, spec.manifest};
  std::vector<std::string> suffixes;
  if (spec.split == book::Split::None) suffixes.emplace_back(".pdf");
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i]) suffixes.emplace_back(kSideSuffixes[i]);
  }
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
  for (const auto& [suffix, document] : edition.documents) {
    if (is_part(suffix)) files.push_back({suffix, render::to_pdf(document, work)});
  }
  for (const std::string& suffix : file_suffixes(spec))
    files.push_back({suffix, render_file(suffix, book, edition, work)});
  return files;
}

}  // namespace gridpress::app
