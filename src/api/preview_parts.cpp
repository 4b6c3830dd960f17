#include "api/preview_parts.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "press/booklet.h"

namespace gridpress::api {
namespace {

using GridsByPage = std::multimap<std::size_t, PrintedGrid>;

/// By the suffix of their document.
std::map<std::string, GridsByPage> grids_of(const app::Edition& edition, const book::Book& book) {
  std::map<std::string, const draw::Document*> documents;
  for (const auto& [suffix, document] : edition.documents) documents[suffix] = &document;
  std::map<std::string, GridsByPage> grids;
  const auto add = [&](const std::string& suffix, int page, PrintedGrid grid) {
    if (page == 0) return;
    grids[suffix].emplace(book.design.booklet ? press::side_with(*documents.at(suffix), page - 1) : page - 1,
                          grid);
  };
  std::size_t index = 0;
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) {
      const std::string part = edition.parts.empty() ? "" : edition.parts[index];
      const layout::PuzzlePages& pages = edition.pages[index++];
      std::string key = part + ".pdf";
      for (const std::string& separate : {std::string(".solutions.pdf"), part + ".solutions.pdf"}) {
        if (documents.contains(separate)) key = separate;
      }
      add(part + ".pdf", pages.page, {entry.number, entry.printed_number(), false});
      add(key, pages.solution_page, {entry.number, entry.printed_number(), true});
    }
  }
  return grids;
}

}  // namespace

std::vector<PreviewPart> preview_parts(app::Edition&& edition, const book::Book& book,
                                       const std::string& paper) {
  std::map<std::string, GridsByPage> grids = grids_of(edition, book);
  std::vector<PreviewPart> parts;
  for (auto& [name, document] : edition.documents) {
    const char* of_a_file = name.ends_with(".solutions.pdf") ? ".solutions.pdf" : ".pdf";
    const std::string suffix = paper + (app::is_part(name) ? of_a_file : name);
    std::vector<draw::Page> pages = std::exchange(document.pages, {});
    auto part = std::ranges::find(parts, suffix, &PreviewPart::suffix);
    if (part == parts.end()) {
      part = parts.insert(part, {suffix, std::move(document)});
    } else {
      // Links and bookmarks count the pages of their own file.
      part->document.flavour.navigation = false;
    }
    for (const auto& [page, grid] : grids[name])
      part->grids.emplace(part->document.pages.size() + page, grid);
    std::ranges::move(pages, std::back_inserter(part->document.pages));
  }
  return parts;
}

}  // namespace gridpress::api
