#include "app/book/build.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/book/print_run.h"
#include "app/book/save.h"
#include "app/book/split.h"
#include "base/strings.h"
#include "cli/book_run.h"
#include "cli/key_flags.h"
#include "cli/terminal.h"

namespace gridpress::cli {
namespace {

std::string closing_text(const std::string& subject, const book::Book& book, const app::Edition& edition) {
  return fmt::format("{}: {}, {}, seed {}\n", inked(Stream::Output, Ink::Bold, subject),
                     counted(edition.page_count, "page"), counted(std::ssize(edition.pages), "puzzle"),
                     book.seed);
}

std::string summary_text(const app::Edition& edition) {
  std::string text;
  for (const press::SummaryLine& line : edition.summary)
    text += fmt::format("  {:<13} {}\n", line.name, line.value);
  return text;
}

/// The book comes last, with its figures. The parts of a split book are told as one.
std::string written_text(const std::vector<std::filesystem::path>& paths, const book::Book& book,
                         const app::Edition& edition) {
  const auto parts = std::ranges::count_if(
      edition.documents, [](const app::NamedDocument& each) { return app::is_part(each.suffix); });
  std::string text;
  for (auto path = paths.begin() + std::max<std::ptrdiff_t>(parts, 1); path != paths.end(); ++path)
    text += fmt::format("Wrote {}\n", path->string());
  const std::string subject =
      parts == 0 ? paths.front().string()
                 : fmt::format("{} in {}/", counted(parts, "PDF"), paths.front().parent_path().string());
  return text + closing_text("Wrote " + subject, book, edition);
}

/// " (volume 2, A4)", or nothing for a run's only book.
std::string which_book(const app::Printing& printing, const book::Design& design) {
  std::vector<std::string> facts;
  if (!printing.volume.empty()) facts.push_back(fmt::format("volume {}", design.volume.value_or(1)));
  if (!printing.paper.empty()) facts.push_back(design.paper.name);
  return facts.empty() ? "" : fmt::format(" ({})", fmt::join(facts, ", "));
}

/// Makes and checks the books; `save` tells `build` from `check`.
std::string make(const book::Spec& spec, const std::string& name, bool save, const Work& work,
                 Diagnostics& diagnostics) {
  if (save) app::check_writable(spec);
  app::BookSaver saver(spec.output);
  std::string text;
  app::for_each_printing(
      spec, work, diagnostics,
      [&](const app::Printing& printing, const book::Book& book, Diagnostics& found) {
        const app::Edition edition =
            app::split_edition(app::typeset(book, work, found), book, spec, work, found);
        if (found.error_count() > 0) return;
        if (save) {
          const auto paths = saver.stage(printing, app::render_files(printing.spec, book, edition, work));
          text += written_text(paths, book, edition);
        } else {
          text += closing_text(name + which_book(printing, book.design) + " is sound", book, edition);
        }
        text += summary_text(edition);
      });
  if (save) saver.commit(diagnostics);
  return text;
}

int run_book(const Arguments& arguments, bool save) {
  return run_on_book(arguments, [&](book::Spec& spec, const Work& work, Diagnostics& diagnostics) {
    app::check_exclusions_are_safe(spec);
    app::resume_growing_book(spec, diagnostics);
    return make(spec, arguments.operands.empty() ? "The book" : arguments.operands[0], save, work,
                diagnostics);
  });
}

}  // namespace

Command build_command() {
  return {
      .name = "build",
      .summary = "Make a book from a config, from flags, or from both.",
      .operands = "[BOOK.yaml]",
      .flags = book_flags(),
      .examples = {{"build book.yaml", "Writes book.pdf and its puzzle list."},
                   {"build --size 6 --difficulty easy --count 24 -o easy.pdf", "A book from flags alone."},
                   {"build --template worksheet --size 6 --difficulty easy --pupils class.csv",
                    "A sheet for each pupil, and a key."},
                   {"build book.yaml --printer kdp --paper 6x9in", "An interior and a cover for Amazon KDP."},
                   {"build book.yaml --volumes 10 --paper a4,letter",
                    "Ten books with no puzzle twice, each on two papers."},
                   {"build --template daily --dates-from 2027-01-01 --dates-to 2027-12-31",
                    "A puzzle a day."}},
      .run = [](const Arguments& arguments) { return run_book(arguments, true); }};
}

Command check_command() {
  return {.name = "check",
          .summary = "Validate a book, plan its pages and run the printer's checks. Writes no file.",
          .operands = "[BOOK.yaml]",
          .flags = book_flags(),
          .examples = {{"check book.yaml --printer lulu", "Tells whether the book keeps Lulu's rules."}},
          .run = [](const Arguments& arguments) { return run_book(arguments, false); }};
}

}  // namespace gridpress::cli
