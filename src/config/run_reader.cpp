#include "config/run_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "base/utf8.h"
#include "book/cover.h"
#include "book/isbn.h"
#include "book/printer.h"
#include "config/measures.h"
#include "config/values.h"

namespace gridpress::config {
namespace {

/// "half-letter", "8.5x11in".
std::string paper_tag(const book::Paper& paper) {
  const bool is_size = paper.name.find("×") != std::string::npos;
  std::u32string tag = decode_utf8(lower_case(paper.name));
  std::ranges::replace(tag, U'×', U'x');
  if (is_size) std::erase(tag, U' ');
  std::ranges::replace(tag, U' ', U'-');
  return encode_utf8(tag);
}

/// A comma between two digits is a decimal one, as in 17,5x24cm, unless that makes no paper: a4,6x9in.
std::vector<Node> paper_nodes(const Node& node) {
  Diagnostics ignored;
  return attempt(ignored, [&] { read_paper(node); }) ? std::vector{node} : read_words(node);
}

class RunChecker {
 public:
  RunChecker(const book::Spec& spec, Diagnostics& diagnostics) : spec_(spec), diagnostics_(diagnostics) {}

  void check_isbns() {
    const int volumes = spec_.contents.series.volumes;
    if (spec_.isbns.empty()) return;
    if (std::ssize(spec_.isbns) != volumes) {
      report("isbn",
             fmt::format("{} cannot serve {}", counted(std::ssize(spec_.isbns), "ISBN"),
                         counted(volumes, "volume")),
             "list one for each volume, or leave `isbn` out");
    }
    if (!spec_.design.cover && !spec_.design.has_page(book::Matter::Copyright)) {
      report("isbn", "this book has neither a copyright page nor a cover to print it on",
             "add `copyright` to `front`", Severity::Warning);
    }
    if (spec_.papers.size() > 1) {
      report("isbn", "every paper gets this ISBN, though each size that is sold needs its own",
             "build the papers one at a time", Severity::Warning);
    }
  }

  void check_series() {
    const book::Design& design = spec_.design;
    if (spec_.contents.series.volumes == 1) return;
    if (!spec_.manifest && spec_.contents.seed.empty()) {
      report("manifest",
             "nothing will record this series' seed, so adding volumes later would change them all",
             "give a `seed`", Severity::Warning);
    }
    if (!design.play_url.empty() && design.play_url.find(book::kVolumePlaceholder) == std::string::npos) {
      report("play_url", "each volume has a page of its own, so one address will not do",
             "put {volume} where its number goes, like https://example.org/book-{volume}.html");
    }
    if (design.cover && (design.cover->front.image || design.cover->wrap.image)) {
      report("cover", "every volume gets this very front, without its number",
             "give the picture as the cover's `art`", Severity::Warning);
    }
    for (const book::SectionSpec& section : spec_.contents.sections) {
      if (!section.source || section.count) continue;
      diagnostics_.add(book::located({{.key = "source"},
                                      "the first volume would take all of the source",
                                      "add `count`, the number of puzzles in each volume"},
                                     section.places));
    }
  }

  void check_split() {
    const book::Design& design = spec_.design;
    if (spec_.split == book::Split::None) return;
    if (design.printer->on_demand)
      report("split", design.printer->name + " takes a book as one file", "leave out `split` or `printer`");
    if (design.booklet && spec_.split == book::Split::Page)
      report("split", "a single page cannot be folded into a booklet", "leave out `split` or `booklet`");
  }

 private:
  void report(const char* key, std::string cause, std::string cure, Severity severity = Severity::Error) {
    diagnostics_.add(
        book::located({{.key = key}, std::move(cause), std::move(cure), severity}, spec_.contents.places));
  }

  const book::Spec& spec_;
  Diagnostics& diagnostics_;
};

}  // namespace

std::vector<book::PaperChoice> read_papers(const Node& node) {
  const std::vector<book::PaperChoice> papers = read_each(paper_nodes(node), [](const Node& each) {
    const book::Paper paper = read_paper(each);
    return book::PaperChoice{paper, paper_tag(paper)};
  });
  if (papers.empty()) reject(node, "the list of papers is empty", "name at least one, or remove the line");
  for (const auto& [paper, tag] : papers) {
    if (std::ranges::count(papers, tag, &book::PaperChoice::tag) > 1)
      reject(node, paper.name + " stands twice in the list", "name each paper once");
  }
  return papers;
}

std::vector<std::string> read_isbns(const Node& node) {
  if (is_none(node)) return {};
  const std::vector<std::string> isbns = read_each(
      read_words(node), [](const Node& each) { return book::isbn_for_print(read_text(each), each.place); });
  for (const std::string& isbn : isbns) {
    if (std::ranges::count(isbns, isbn) > 1)
      reject(node, isbn + " stands twice in the list", "give each volume an ISBN of its own");
  }
  return isbns;
}

std::optional<int> read_first_number(const Node& node) {
  const std::string text = read_text(node);
  if (plain_key(text) == "continue") return std::nullopt;
  try {
    return read_integer(node, {1, 1'000'000});
  } catch (const Error& error) {
    const Diagnostic& problem = error.diagnostics().front();
    reject(node, problem.cause, problem.cure + ", or `continue`");
  }
}

void check_run(const book::Spec& spec, Diagnostics& diagnostics) {
  RunChecker checker(spec, diagnostics);
  checker.check_isbns();
  checker.check_series();
  checker.check_split();
}

}  // namespace gridpress::config
