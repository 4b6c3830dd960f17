#include "app/export/exporter.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "layout/cover/cover.h"
#include "layout/export/front_cover.h"
#include "layout/export/grid_pictures.h"
#include "layout/export/listing.h"
#include "platform/parallel.h"
#include "render/png/png.h"
#include "render/svg.h"

namespace gridpress::app {
namespace {

constexpr double kListingPixels = 2000;

/// "volume-2/", or empty outside a series.
std::string volume_folder(const Printing& printing) {
  return printing.volume.empty() ? "" : "volume" + printing.volume + '/';
}

std::string folder_of(const Printing& printing) {
  return volume_folder(printing) + (printing.paper.empty() ? "" : printing.paper.substr(1) + '/');
}

/// With the zeros that keep names in order up to `last`.
std::string sortable(std::size_t number, std::size_t last) {
  return fmt::format("{:0{}}", number, std::max<std::size_t>(3, std::to_string(last).size()));
}

void warn_of_opaque_symbols(const book::Book& book, Diagnostics& diagnostics) {
  for (const book::Section& section : book.sections) {
    const book::Symbols& symbols = section.look.symbols;
    if (std::ranges::none_of(symbols.own, [](const book::OwnSymbol& own) { return own.image != nullptr; }))
      continue;
    diagnostics.warning(symbols.place, "these images keep their white ground in a transparent picture",
                        "put the pictures on white, or use other `symbols`");
  }
}

}  // namespace

void Exporter::add(const Printing& printing, const book::Book& book, Diagnostics& diagnostics) {
  // One listing speaks for all papers.
  const bool is_first_paper = book.design.paper.name == printing.spec.papers.front().paper.name;
  if (options_.subject == Subject::Listing && !is_first_paper) return;
  if (options_.transparent) warn_of_opaque_symbols(book, diagnostics);
  layout::LaidOut laid_out = layout::lay_out(book, diagnostics, work_);
  switch (options_.subject) {
    case Subject::Puzzles:
      return add_puzzles(printing, book, laid_out.pages);
    case Subject::Pages:
      return add_pages(printing, book, std::move(laid_out));
    case Subject::Listing:
      return add_listing(printing, book, laid_out);
  }
}

int Exporter::finish() {
  if (options_.subject == Subject::Puzzles) sink_(std::string(kIndexName), index_.csv());
  return count_;
}

void Exporter::add_puzzles(const Printing& printing, const book::Book& book,
                           const std::vector<layout::PuzzlePages>& places) {
  const bool has_answers = book.design.solutions != book::Solutions::None;
  const int last = book.sections.back().entries.back().number;
  std::map<std::pair<const book::Section*, const text::Catalogue*>, layout::GridPictures> painters;
  std::vector<Picture> pictures;
  std::size_t first = 0;
  for (const book::Section& section : book.sections) {
    const double side = places[first].side;
    first += section.entries.size();
    for (const book::Entry& entry : section.entries) {
      const layout::GridPictures& grids = painters
                                              .try_emplace({&section, book.catalogue_for(entry.sheet).get()},
                                                           book, section, entry.sheet, side)
                                              .first->second;
      const std::string stem = folder_of(printing) + sortable(entry.number, last);
      pictures.push_back({stem + "-puzzle", [&] { return grids.puzzle(entry); }});
      if (has_answers) pictures.push_back({stem + "-solution", [&] { return grids.answer(entry); }});
      index_.add(printing, book, section, entry, file_name(stem + "-puzzle"),
                 has_answers ? file_name(stem + "-solution") : "");
    }
  }
  write(pictures, options_.dpi, book.design.printer->flavour.inks);
}

void Exporter::add_pages(const Printing& printing, const book::Book& book, layout::LaidOut laid_out) {
  const std::string folder = folder_of(printing);
  const book::Printer& printer = *book.design.printer;
  if (book.design.cover) {
    const int page_count = static_cast<int>(laid_out.main.pages.size());
    const draw::Page cover = layout::lay_out_cover(book, page_count).pages.front();
    std::vector<Picture> covers{{folder + "cover", [&] { return draw::Page(cover); }}};
    if (printer.opens_with_cover) {
      laid_out.main.pages.front().canvas = cover.canvas;
    } else {
      covers.push_back(
          {folder + "cover-front", [&] { return layout::front_of(cover, book.design, page_count); }});
    }
    write(covers, options_.dpi, printer.cover.inks);
  }

  std::vector<Picture> pictures;
  const auto add_document = [&](const std::string& prefix, const draw::Document& document) {
    std::size_t number = 0;
    for (const draw::Page& page : document.pages)
      pictures.push_back({folder + prefix + sortable(++number, document.pages.size()), [&] { return page; }});
  };
  add_document("page-", laid_out.main);
  if (laid_out.solutions) add_document("solutions-page-", *laid_out.solutions);
  write(pictures, options_.dpi, printer.flavour.inks);
}

void Exporter::add_listing(const Printing& printing, const book::Book& book,
                           const layout::LaidOut& laid_out) {
  std::vector<std::string> papers;
  for (const book::PaperChoice& choice : printing.spec.papers) papers.push_back(choice.paper.name);
  const layout::Listing listing = layout::lay_out_listing(book, laid_out, papers);
  const std::string start = volume_folder(printing) + "listing-";
  write({{start + "1-cover", [&] { return listing.cover; }},
         {start + "2-pages", [&] { return listing.pages; }},
         {start + "3-inside", [&] { return listing.inside; }}},
        kListingPixels / layout::kListingSide * draw::kInch, draw::Inks::Rgb);
}

void Exporter::write(const std::vector<Picture>& pictures, double dpi, draw::Inks inks) {
  constexpr std::size_t kLead = 2;
  const render::PictureLook look{dpi, inks, options_.transparent};
  const render::PngPrinter png(look);
  ordered_parallel(
      pictures.size(), work_.threads,
      [&](std::size_t index) {
        const draw::Page page = pictures[index].draw();
        return options_.format == PictureFormat::Png ? png.print(page) : render::to_plain_svg(page, look);
      },
      [&](std::size_t index, std::string bytes) {
        sink_(file_name(pictures[index].stem), std::move(bytes));
        ++count_;
        work_.report("Painting pictures", index + 1, pictures.size());
        return true;
      },
      kLead);
}

std::string Exporter::file_name(const std::string& stem) const {
  return fmt::format("{}.{}", stem, name_of(options_.format));
}

std::string grid_png(const book::Book& book, const std::vector<layout::PuzzlePages>& places, int number,
                     bool is_answer) {
  auto place = places.begin();
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) {
      const double side = place++->side;
      if (entry.number != number) continue;
      const layout::GridPictures grids(book, section, entry.sheet, side);
      return render::PngPrinter({.inks = book.design.printer->flavour.inks})
          .print(is_answer ? grids.answer(entry) : grids.puzzle(entry));
    }
  }
  throw Error(Failure::BadInput, {}, fmt::format("this book has no puzzle {}", number));
}

}  // namespace gridpress::app
