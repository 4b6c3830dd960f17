#include "cli/puzzle_io.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "cli/terminal.h"
#include "config/settings.h"
#include "config/values.h"
#include "rules/variants.h"

namespace gridpress::cli {
namespace {

std::vector<std::string> format_names(const Formats& formats) {
  std::vector<std::string> names;
  for (const app::OutputFormat format : formats) names.emplace_back(name_of(format));
  return names;
}

formats::ReadOptions read_options(const Arguments& arguments) {
  formats::ReadOptions options;
  if (const auto* size = arguments.flag("size")) options.size = config::read_size(*size);
  if (const auto* boxes = arguments.flag("boxes")) options.boxes = config::read_enum<Boxes>(*boxes);
  if (const auto* variant = arguments.flag("variant")) options.variant = config::read_variant(*variant);
  if (const auto* alphabet = arguments.flag("alphabet")) {
    options.alphabet = config::read_enum<formats::Alphabet>(*alphabet);
  }
  return options;
}

constexpr const char* kReadingGroup = "Where a file leaves it open";

}  // namespace

Formats all_formats(app::OutputFormat first) {
  Formats formats{first};
  for (std::size_t i = 0; i < kNames<app::OutputFormat>.size(); ++i) {
    const auto format = static_cast<app::OutputFormat>(i);
    if (format != first && format != app::OutputFormat::Text) formats.push_back(format);
  }
  return formats;
}

Flag format_flag(const Formats& formats) {
  return {"format", "NAME", fmt::format("how to print (default: {})", name_of(formats.front())),
          format_names(formats)};
}

app::OutputFormat read_format(const Arguments& arguments, const Formats& formats) {
  const config::Node* format = arguments.flag("format");
  return formats[format == nullptr ? 0 : config::read_choice(*format, format_names(formats))];
}

Flag alphabet_flag() {
  return {"alphabet", "NAME", "a file's symbols, for a 16x16: digits are 1-G, hex 0-F, letters A-P",
          config::choices_of<formats::Alphabet>(), kReadingGroup};
}

std::vector<Flag> with_reading_flags(std::vector<Flag> own) {
  own.insert(own.end(), {{"size", "N", "rows of the grid", {}, kReadingGroup},
                         {"boxes", "WAY", "how oblong boxes lie (default: the way that gives one solution)",
                          config::choices_of<Boxes>(), kReadingGroup},
                         {"variant", "NAME", "the rules", rules::variant_names(), kReadingGroup},
                         alphabet_flag()});
  return own;
}

app::PuzzleStream open_puzzles(const Arguments& arguments) {
  const formats::ReadOptions options = read_options(arguments);
  std::vector<app::PuzzleInput> inputs;
  for (const std::string& name :
       arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands) {
    if (name != "-") {
      inputs.emplace_back(InputFile::on_disk(name));
      continue;
    }
    if (is_terminal(Stream::Input)) say("Type or paste the puzzle, then press Enter and Ctrl-D.");
    inputs.emplace_back(&std::cin);
  }
  return {std::move(inputs), options};
}

void tell_seed(const Arguments& arguments, const std::string& seed) {
  if (arguments.flag("seed") == nullptr && !arguments.quiet) say("Add --seed " + seed + " to repeat this.");
}

bool Problems::check(const app::Verdict& verdict) {
  if (verdict.remark) add(*verdict.remark, Failure::Unmet);
  return verdict.is_sound();
}

void Problems::add(const Diagnostic& remark, Failure failure) {
  // Where both streams go to one place, the message belongs after the results so far.
  flush_output();
  report(remark);
  if (remark.severity == Severity::Error) status_ = std::max(status_, static_cast<int>(failure));
}

void PlacedTexts::add(const Place& place, std::string text) {
  std::string heading =
      inked(Stream::Output, Ink::Bold, fmt::format("{}, line {}", place.file, place.line)) + '\n';
  if (!has_printed_ && first_text_.empty()) {
    first_heading_ = std::move(heading);
    first_text_ = std::move(text);
    return;
  }
  flush(true);
  print('\n' + heading + text);
}

void PlacedTexts::flush(bool has_more) {
  if (first_text_.empty()) return;
  has_printed_ = true;
  print((has_more ? first_heading_ : "") + std::exchange(first_text_, {}));
}

}  // namespace gridpress::cli
