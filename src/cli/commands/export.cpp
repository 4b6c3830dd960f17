#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/book/print_run.h"
#include "app/book/save.h"
#include "app/export/export_folder.h"
#include "app/export/exporter.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "cli/book_run.h"
#include "cli/key_flags.h"
#include "cli/terminal.h"
#include "config/named_files.h"
#include "config/values.h"

namespace gridpress::cli {
namespace {

std::vector<Flag> export_flags() {
  const std::string group = "Pictures";
  return {{"output", "FOLDER", "where the pictures go; it is made if need be", {}, group, 'o'},
          {"format", "FORMAT", "the kind of picture (default: png)", config::choices_of<app::PictureFormat>(),
           group},
          {"dpi", "N", "a PNG's pixels per inch of the printed book (default: 300)", {}, group},
          {"transparent", "", "leave out the white ground", {}, group},
          {"pages", "", "whole pages and the cover, in place of grids", {}, group},
          {"listing", "", "three pictures for a shop's page, in place of grids", {}, group}};
}

std::filesystem::path read_export_folder(const Arguments& arguments) {
  const config::Node* output = arguments.flag("output");
  if (output == nullptr || output->text.empty()) {
    throw Error(Failure::BadInput, {"gridpress export"}, "it needs a folder for the pictures",
                "add one, like `-o pictures`");
  }
  const std::string extension = lower_case(std::filesystem::path(output->text).extension().string());
  if (output->text == "-" || extension == ".pdf" || extension == ".png" || extension == ".svg" ||
      extension == ".zip")
    config::reject(*output, fmt::format("`{}` is not the name of a folder", output->text),
                   "write it like `-o pictures`");
  return config::file_named(*output).name();
}

app::ExportOptions read_export_options(const Arguments& arguments) {
  app::ExportOptions options{.transparent = arguments.is_on("transparent")};
  if (const config::Node* format = arguments.flag("format"))
    options.format = config::read_enum<app::PictureFormat>(*format);
  if (const config::Node* dpi = arguments.flag("dpi"))
    options.dpi = config::read_integer(*dpi, app::kResolutions);
  if (arguments.is_on("pages")) options.subject = app::Subject::Pages;
  if (!arguments.is_on("listing")) return options;

  for (const auto& [name, is_asked] : {std::pair{"pages", options.subject == app::Subject::Pages},
                                       {"format", options.format != app::PictureFormat::Png},
                                       {"dpi", arguments.flag("dpi") != nullptr},
                                       {"transparent", options.transparent}}) {
    if (!is_asked) continue;
    config::reject(*arguments.flag(name), "--listing always makes three opaque PNGs of 2,000 pixels a side",
                   fmt::format("leave out --{} or --listing", name));
  }
  return {.subject = app::Subject::Listing};
}

/// In a config these keys are there for `build`, but a flag was meant for this command.
void warn_of_idle_flags(const Arguments& arguments, const app::ExportOptions& options,
                        Diagnostics& diagnostics) {
  for (const char* name : {"booklet", "split", "manifest", "play"}) {
    if (const config::Node* flag = arguments.flag(name))
      diagnostics.warning(flag->place, "this is for the files of `build`, which `export` does not write",
                          "leave it out");
  }
  if (const config::Node* dpi = arguments.flag("dpi");
      dpi != nullptr && options.format == app::PictureFormat::Svg)
    diagnostics.note(dpi->place, "an SVG is sharp at any size, so this holds only for the images in it");
}

bool generates_puzzles(const book::Contents& contents) {
  return std::ranges::any_of(contents.sections,
                             [](const book::SectionSpec& section) { return !section.source; });
}

bool draws_fresh_puzzles(const book::Contents& contents) {
  return contents.seed.empty() && generates_puzzles(contents);
}

int run_export(const Arguments& arguments) {
  const std::filesystem::path path = read_export_folder(arguments);
  const app::ExportOptions options = read_export_options(arguments);
  Arguments of_book = arguments;
  for (const Flag& flag : export_flags())
    std::erase_if(of_book.flags.children, [&](const config::Node& given) { return given.key == flag.name; });

  return run_on_book(of_book, [&](book::Spec& spec, const Work& work, Diagnostics& diagnostics) {
    warn_of_idle_flags(arguments, options, diagnostics);
    // Without a config, a list in this folder need not be of this book.
    if (!arguments.operands.empty() && draws_fresh_puzzles(spec.contents))
      app::resume_built_book(spec, diagnostics);

    app::ExportFolder folder(path);
    app::Exporter exporter(options, work, std::bind_front(&app::ExportFolder::stage, &folder));
    std::string seed;
    app::for_each_printing(spec, work, diagnostics,
                           [&](const app::Printing& printing, const book::Book& book, Diagnostics& found) {
                             seed = book.seed;
                             exporter.add(printing, book, found);
                           });
    const int count = exporter.finish();
    folder.commit(options.subject, diagnostics);
    if (draws_fresh_puzzles(spec.contents)) {
      diagnostics.note(
          {}, "there is no `seed`, so these are new puzzles",
          fmt::format("build their book with `--seed {}`; for those of a book that you have built, add "
                      "`--source NAME.puzzles.jsonl`",
                      seed));
    }
    return fmt::format("{}: {}{}{}\n", inked(Stream::Output, Ink::Bold, "Wrote " + (path / "").string()),
                       counted(count, "picture"),
                       options.subject == app::Subject::Puzzles ? " and index.csv" : "",
                       generates_puzzles(spec.contents) ? ", seed " + seed : "");
  });
}

}  // namespace

Command export_command() {
  std::vector<Flag> flags = export_flags();
  for (const Flag& flag : book_flags()) {
    if (flag.name != "output") flags.push_back(flag);
  }
  return {
      .name = "export",
      .summary = "Write a book's puzzles, pages or shop pictures as PNG or SVG files.",
      .operands = "[BOOK.yaml]",
      .flags = flags,
      .examples = {{"export book.yaml -o pictures", "Each puzzle and answer as a PNG, with index.csv."},
                   {"export --size 6 --count 10 --format svg --transparent -o grids",
                    "Grids to place in Canva or InDesign."},
                   {"export book.yaml --pages --dpi 150 -o pages", "Whole pages and the cover."},
                   {"export book.yaml --listing -o shop", "The cover, a fan of pages, and what is inside."}},
      .run = run_export};
}

}  // namespace gridpress::cli
