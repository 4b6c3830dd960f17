#include "app/book/split.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "base/file_name.h"
#include "base/utf8.h"
#include "layout/page/book_names.h"

namespace gridpress::app {
namespace {

/// With as many zeros as it takes for the files to sort in order.
std::string padded(std::size_t number, std::size_t total) {
  return fmt::format("{:0{}}", number, std::max<std::size_t>(2, std::to_string(total).size()));
}

/// "01-Easy", or "01" alone.
std::string joined(const std::string& number, const std::string& name) {
  return name.empty() ? number : number + '-' + name;
}

class Splitter {
 public:
  Splitter(Edition whole, const book::Book& book, const Work& work, Diagnostics& diagnostics)
      : edition_(std::move(whole)), book_(book), work_(work), diagnostics_(diagnostics), shell_(book) {
    shell_.sections.clear();
    shell_.design.cover = nullptr;
  }

  void by_page() {
    draw::Document single = std::move(edition_.documents.front().document);
    std::vector<draw::Page> pages = std::exchange(single.pages, {});
    single.bookmarks.clear();
    single.copies.clear();
    single.flavour.navigation = false;
    std::map<std::size_t, std::string> first_dates;
    for (const book::Section& section : book_.sections) {
      for (const book::Entry& entry : section.entries) {
        if (entry.date) first_dates.emplace(pages_of(entry).page, iso_date(*entry.date));
      }
    }
    for (std::size_t page = 1; page <= pages.size(); ++page) {
      if (pages[page - 1].canvas.empty()) continue;
      parts_.push_back({"/page-" + joined(padded(page, pages.size()), first_dates[page]) + ".pdf", single});
      parts_.back().document.pages.push_back(std::move(pages[page - 1]));
    }
  }

  void by_section(bool keeps_contents) {
    // Each part has answers of its own.
    std::erase_if(edition_.documents,
                  [](const NamedDocument& each) { return each.suffix == ".solutions.pdf"; });
    if (!keeps_contents) drop_page(book::Matter::Contents);
    const std::vector<std::span<const book::Section>> parts = book::parts_of(book_);
    std::vector<book::Section> earlier;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      book::Book part = shell_;
      for (const book::Section& section : parts[index])
        part.sections.emplace_back(section).title = layout::section_title(book_, section);
      part.earlier = std::exchange(earlier, part.sections);
      part.is_continued = index + 1 < parts.size();
      add(joined(padded(index + 1, parts.size()), safe_file_stem(part.sections.front().title)), part);
      for (const book::Section& section : parts[index]) pass_quotes(section);
    }
  }

  void by_pupil() {
    if (shell_.design.solutions == book::Solutions::Separate) shell_.design.solutions = book::Solutions::None;
    book::Book part = shell_;
    for (auto& [sheet, sections] : book::sections_by_pupil(book_.sections)) {
      part.sections = std::move(sections);
      const std::string name = sheet > 0 ? safe_file_stem(book_.pupils[sheet - 1].name) : "";
      add(name.empty() ? "sheet-" + padded(sheet, book_.pupils.size()) : name, part);
    }
  }

  Edition finish() {
    parts_.insert(parts_.end(), std::make_move_iterator(edition_.documents.begin() + 1),
                  std::make_move_iterator(edition_.documents.end()));
    edition_.documents = std::move(parts_);
    return std::move(edition_);
  }

 private:
  std::size_t index_of(const book::Entry& entry) const {
    return entry.number - book_.sections.front().entries.front().number;
  }

  layout::PuzzlePages& pages_of(const book::Entry& entry) { return edition_.pages.at(index_of(entry)); }

  void drop_page(book::Matter kind) {
    std::erase_if(shell_.design.front, [&](const book::MatterPage& page) { return page.kind == kind; });
  }

  /// The next part goes on with the next quote.
  void pass_quotes(const book::Section& section) {
    std::set<int> pages;
    for (const book::Entry& entry : section.entries) pages.insert(pages_of(entry).page);
    std::vector<book::OwnText>& quotes = shell_.design.quotes;
    if (quotes.empty()) return;
    std::rotate(quotes.begin(), quotes.begin() + std::ssize(pages) % std::ssize(quotes), quotes.end());
  }

  /// Windows and macOS ignore letter case.
  std::string unused(const std::string& stem) {
    std::string name = stem;
    for (int copy = 2; !names_.insert(caseless(name)).second; ++copy)
      name = fmt::format("{} ({})", stem, copy);
    return name;
  }

  void add(const std::string& stem, const book::Book& part) {
    Edition typeset_part = typeset(part, work_, diagnostics_);
    if (parts_.empty()) edition_.page_count = 0;
    edition_.page_count += typeset_part.page_count;
    const std::string name = '/' + unused(stem);
    edition_.parts.resize(edition_.pages.size());
    auto next = typeset_part.pages.begin();
    for (const book::Section& section : part.sections) {
      for (const book::Entry& entry : section.entries) {
        edition_.parts[index_of(entry)] = name;
        const int key_page = std::exchange(pages_of(entry), *next++).solution_page;
        if (part.design.solutions == book::Solutions::None) pages_of(entry).solution_page = key_page;
      }
    }
    for (auto& [suffix, document] : typeset_part.documents)
      parts_.push_back({name + suffix, std::move(document)});
  }

  Edition edition_;
  const book::Book& book_;
  const Work& work_;
  Diagnostics& diagnostics_;
  book::Book shell_;  ///< What all parts share.
  std::vector<NamedDocument> parts_;
  std::set<std::string> names_;
};

}  // namespace

Edition split_edition(Edition whole, const book::Book& book, const book::Spec& spec, const Work& work,
                      Diagnostics& diagnostics) {
  if (spec.split == book::Split::None) return whole;
  Splitter splitter(std::move(whole), book, work, diagnostics);
  if (spec.split == book::Split::Page) splitter.by_page();
  if (spec.split == book::Split::Section) splitter.by_section(spec.has_own_front);
  if (spec.split == book::Split::Pupil) splitter.by_pupil();
  return splitter.finish();
}

}  // namespace gridpress::app
