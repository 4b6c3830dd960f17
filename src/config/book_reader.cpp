#include "config/book_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/strings.h"
#include "base/utf8.h"
#include "config/catalogue_reader.h"
#include "config/cover_reader.h"
#include "config/dates_reader.h"
#include "config/font_reader.h"
#include "config/keys.h"
#include "config/printer_reader.h"
#include "config/run_reader.h"
#include "config/settings.h"
#include "config/style_reader.h"
#include "config/values.h"
#include "config/words_reader.h"
#include "generate/refusals.h"

namespace gridpress::config {
namespace {

constexpr int kDefaultCount = 100;
constexpr std::size_t kMostSections = 1000;

void check_book_keys(const Node& map, Diagnostics& diagnostics) {
  std::vector<std::string> names;
  for (const Key& key : keys()) names.push_back(key.name);
  for (const Node& entry : map.children) {
    if (find_key(plain_key(entry.key)) != nullptr) continue;
    const auto nearest = nearest_word(plain_key(entry.key), names);
    diagnostics.error(entry.place, fmt::format("unknown key `{}`", entry.key),
                      nearest ? "did you mean " + *nearest + "?" : "`gridpress build --help` lists the keys");
  }
}

/// The entries of `over`, and those of `under` that it lacks.
Node overlaid(const Node& over, const Node& under) {
  Node merged = under;
  for (const Node& entry : over.children) {
    const std::string name = plain_key(entry.key);
    if (find_key(name) == nullptr) continue;
    // `--cover` asks for a cover; it does not discard the file's description of it.
    const Node* earlier = merged.find(name);
    if (earlier != nullptr && earlier->is_map() && parse_boolean(entry.text) == true) continue;
    std::erase_if(merged.children, [&](const Node& other) { return plain_key(other.key) == name; });
    merged.children.push_back(entry);
  }
  return merged;
}

/// Puts the value of a flag such as `--cover-style` into its map. A lone value there becomes the map's first
/// key.
void add_inner_flag(Node& root, const Key& key, const std::string& inner, Node value) {
  const auto is_named = [](const std::string& name) {
    return [&name](const Node& entry) { return plain_key(entry.key) == name; };
  };
  Node map{.type = Node::Type::Map, .place = value.place, .origin = value.origin, .key = key.name};
  if (const Node* earlier = root.find(key.name); earlier != nullptr && earlier->is_map()) {
    map = *earlier;
  } else if (earlier != nullptr && key.value != Value::Boolean) {
    map.children.emplace_back(*earlier).key = keys_within(key).front();
  }
  std::erase_if(map.children, is_named(inner));
  map.children.emplace_back(std::move(value)).key = inner;
  std::erase_if(root.children, is_named(key.name));
  root.children.push_back(std::move(map));
}

Node with_inner_flags(Node root, const Node& flags) {
  for (const Key& key : keys()) {
    for (const std::string& inner : keys_within(key)) {
      if (const Node* value = flags.find(key.name + '_' + inner)) add_inner_flag(root, key, inner, *value);
    }
  }
  return root;
}

/// Settings in the making, at the top level or for one section.
struct Reading {
  Settings settings;
  std::set<std::string> stated;  ///< The keys that the user gave, as against the template.
  bool is_sound = true;          ///< No puzzle key is wrong, so checks on their combination make sense.

  void read(const Node& entry, Diagnostics& diagnostics) {
    const Key* key = find_key(plain_key(entry.key));
    if (key == nullptr) return;
    settings.section.places[key->name] = entry.place;
    if (key->read == nullptr || attempt(diagnostics, [&] { key->read(entry, settings); })) return;
    if (key->name == "count") {
      settings.section.count = 1;  // Lets the other keys be checked all the same.
    } else if (key->scope == Scope::Making || key->name == "source") {
      is_sound = false;
    }
  }
};

/// Dates bring the count, unless sections have their own.
void count_by_dates(Reading& top) {
  std::optional<book::Calendar>& calendar = top.settings.spec.contents.calendar;
  if (!calendar || top.stated.contains("sections") || top.settings.weeks) return;
  book::SectionSpec& section = top.settings.section;
  if (top.settings.fills_year) {
    const Date last = std::chrono::sys_days(calendar->from + std::chrono::years(1)) - std::chrono::days(1);
    section.count = calendar->count_until(last);
    calendar->to = calendar->to.value_or(last);
  }
  if (!calendar->to || !top.stated.insert("count").second) return;
  section.count = calendar->count_until(*calendar->to);
  section.places["count"] = section.places["dates"];
}

/// The levels of the weekdays take the place of `difficulty`.
void level_by_dates(Reading& reading, Diagnostics& diagnostics) {
  const std::optional<book::Calendar>& calendar = reading.settings.spec.contents.calendar;
  if (!calendar || calendar->levels.empty()) return;
  book::SectionSpec& section = reading.settings.section;
  if (!reading.stated.insert("difficulty").second) {
    diagnostics.warning(section.places["difficulty"],
                        "the dates' `levels` decide, so `difficulty` has no effect",
                        "leave out one of the two");
  }
  const std::set<logic::Level> levels(calendar->levels.begin(), calendar->levels.end());
  section.levels.assign(levels.begin(), levels.end());
  section.places["difficulty"] = section.places["dates"];
}

Reading read_top_level(Reading reading, const Node& stated, const Node& merged, Diagnostics& diagnostics) {
  for (const Node& entry : merged.children) reading.read(entry, diagnostics);
  for (const Node& entry : stated.children) reading.stated.insert(plain_key(entry.key));
  reading.settings.spec.contents.places = reading.settings.section.places;
  reading.settings.spec.design.title = std::exchange(reading.settings.section.title, {});
  book::Design& design = reading.settings.spec.design;
  design.artwork = reading.settings.section.look.artwork;
  // Whoever asks for times wants them, even with a template that has none.
  if (design.notes && std::ranges::count(*design.notes, book::Note::Time) > 0 &&
      reading.stated.contains("notes") && !reading.stated.contains("pace") && design.pace == book::Pace::None)
    design.pace = book::Pace::Casual;
  count_by_dates(reading);
  return reading;
}

Reading read_section(const Node& section, Reading reading, const Node& flags, Diagnostics& diagnostics) {
  if (!section.is_map()) reject(section, "a section is a set of keys", "write it like `- difficulty: easy`");
  check_book_keys(section, diagnostics);
  reading.settings.section.places["sections"] = section.place;
  // A technique implies its level, so it must not clash with one that is merely inherited.
  if (section.find("require") != nullptr && flags.find("difficulty") == nullptr)
    reading.settings.section.levels.clear();
  // The same goes for a section's own symbols and the book's words.
  if (section.find("symbols") != nullptr && flags.find("words") == nullptr)
    reading.settings.section.words = nullptr;
  for (const Node& entry : section.children) {
    const Key* key = find_key(plain_key(entry.key));
    if (key == nullptr) continue;
    if (key->scope == Scope::Book) {
      diagnostics.error(entry.place, fmt::format("`{}` is for the whole book", key->name),
                        "move it to the top level");
    } else if (key->name == "artwork" && entry.find("title") != nullptr) {
      diagnostics.error(entry.find("title")->place, "a section has no title page",
                        "give its first page's artwork as `opener`");
    } else if (key->name == "title" || flags.find(key->name) == nullptr) {
      reading.read(entry, diagnostics);
      reading.stated.insert(key->name);
    }
  }
  return reading;
}

book::SectionSpec finish_section(Reading reading, int default_count, Diagnostics& diagnostics) {
  level_by_dates(reading, diagnostics);
  const Settings& settings = reading.settings;
  book::SectionSpec section = settings.section;
  generate::Recipe& recipe = section.recipe;
  const bool stands_alone = settings.source || recipe.clues || recipe.rating || recipe.require;
  if (stands_alone && !reading.stated.contains("difficulty")) section.levels.clear();
  if (settings.source) {
    if (!reading.stated.contains("count")) section.count.reset();
    section.source = {*settings.source, reading.stated.contains("size") ? settings.size : std::nullopt,
                      settings.boxes, settings.variant, settings.alphabet};
    settle_words(section, settings.language(), reading.stated.contains("symbols"), false, diagnostics);
    return section;
  }

  if (section.look.drill.up_to && !section.places.contains("questions") &&
      !section.places.contains("sections"))
    diagnostics.warning(section.places["questions_up_to"],
                        "without `questions`, `questions_up_to` has no effect",
                        "add `questions`, such as `questions: divide`");
  const Kind usual;
  recipe.kind = {settings.size.value_or(usual.size), settings.boxes.value_or(usual.boxes),
                 settings.variant != nullptr ? settings.variant : usual.variant};
  if (section.levels.empty() && !stands_alone) section.levels = {logic::Level::Medium};
  if (!section.count && !settings.fills_page) section.count = default_count;
  settle_words(section, settings.language(), reading.stated.contains("symbols"), reading.is_sound,
               diagnostics);
  if (!reading.is_sound) return section;
  for (const book::Batch& batch : section.batches(section.count.value_or(1))) {
    for (const Diagnostic& refusal : generate::refusals(batch.recipe, std::max(batch.count, 1))) {
      diagnostics.add(book::located(refusal, section.places));
    }
  }
  return section;
}

/// The levels share the weeks evenly, from the gentlest to the hardest.
std::vector<book::SectionSpec> weekly_sections(Reading top, int weeks, Diagnostics& diagnostics) {
  using enum logic::Level;
  const generate::Recipe& recipe = top.settings.section.recipe;
  std::vector<logic::Level> levels = top.settings.section.levels;
  const auto& calendar = top.settings.spec.contents.calendar;
  // Without a count, a source's weeks come as it lists them.
  const bool is_listed = top.settings.source && !(top.stated.contains("count") && top.settings.section.count);
  const bool has_level =
      is_listed || recipe.clues || recipe.rating || recipe.require || (calendar && !calendar->levels.empty());
  if (levels.empty() && !has_level) levels = {Easy, Medium, Hard};
  std::ranges::sort(levels);
  if (!levels.empty()) top.stated.insert("difficulty");
  if (weeks < std::ssize(levels) && top.settings.section.places.contains("difficulty")) {
    diagnostics.warning(top.settings.section.places["difficulty"],
                        fmt::format("{} cannot have {}, so the hardest are left out", counted(weeks, "week"),
                                    counted(std::ssize(levels), "level")),
                        "raise `weeks`, or name fewer levels");
  }
  levels.resize(std::min<std::size_t>(levels.size(), weeks));
  std::vector<book::SectionSpec> sections;
  for (int week = 0; week < weeks; ++week) {
    if (!levels.empty()) top.settings.section.levels = {levels[week * levels.size() / weeks]};
    top.settings.section.week = week + 1;
    sections.push_back(finish_section(top, 1, diagnostics));
  }
  return sections;
}

std::vector<book::SectionSpec> read_sections(const Node* list, const Reading& top, const Node& flags,
                                             Diagnostics& diagnostics) {
  if (const std::optional<int> weeks = top.settings.weeks) {
    if (list == nullptr) return weekly_sections(top, *weeks, diagnostics);
    diagnostics.error(top.settings.section.places.at("weeks"),
                      "`weeks` makes sections, and the book has its own", "leave out `weeks` or `sections`");
  }
  if (list == nullptr) return {finish_section(top, kDefaultCount, diagnostics)};
  if (!list->is_list() || list->children.empty() || list->children.size() > kMostSections) {
    diagnostics.error(list->place, "`sections` takes a list of 1 to " + counted(kMostSections, "section"),
                      "start each on a line of its own, like `- difficulty: easy`");
    return {};
  }
  std::vector<book::SectionSpec> sections;
  for (const Node& section : list->children) {
    attempt(diagnostics, [&] {
      sections.push_back(
          finish_section(read_section(section, top, flags, diagnostics), kDefaultCount, diagnostics));
    });
  }
  return sections;
}

/// One `boxes` may serve a mixed book, so it need only have an effect on one of its sections.
void check_boxes(const book::Contents& contents, Diagnostics& diagnostics) {
  std::map<std::pair<std::string, int>, const book::SectionSpec*> idle;  // By where the key stands.
  for (const book::SectionSpec& section : contents.sections) {
    const auto key = section.places.find("boxes");
    if (key == section.places.end()) continue;
    const auto entry = idle.try_emplace({key->second.file, key->second.line}, &section).first;
    if (section.source || section.recipe.kind.variant->blocks == Blocks::Boxes) entry->second = nullptr;
  }
  for (const auto& [line, section] : idle) {
    if (section == nullptr) continue;
    diagnostics.warning(
        section->places.at("boxes"),
        fmt::format("{} has no boxes, so `boxes` has no effect", section->recipe.kind.variant->name),
        "leave it out");
  }
}

void check_total(const book::Contents& contents, Diagnostics& diagnostics) {
  long long total = 0;
  for (const book::SectionSpec& section : contents.sections) {
    total += section.count.value_or(0);
    if (total <= book::kMaxPuzzles) continue;
    return diagnostics.add(book::located(book::too_many_puzzles(total), section.places));
  }
}

Template read_chosen_template(const Node& stated, Diagnostics& diagnostics) {
  Template chosen;
  const Node* name = stated.find("template");
  if (name == nullptr || !attempt(diagnostics, [&] { chosen = read_template(*name, diagnostics); })) {
    chosen = read_template(with_text(stated, "book"), diagnostics);
  }
  check_book_keys(chosen.defaults, diagnostics);
  return chosen;
}

void orient(book::Paper& paper, const Reading& top) {
  const bool is_wide = paper.width > paper.height;
  // A size typed as wider than tall is meant so, whatever the template prefers.
  if (!top.settings.orientation || (is_wide && !top.stated.contains("orientation"))) return;
  if (is_wide != (top.settings.orientation == Orientation::Landscape)) std::swap(paper.width, paper.height);
}

/// Adds the parts of the design that have readers of their own.
void finish_design(book::Design& design, const Node& merged, book::Style style, Diagnostics& diagnostics) {
  if (const Node* fonts = merged.find("fonts"))
    attempt(diagnostics, [&] { read_fonts(*fonts, style.fonts, diagnostics); });
  attempt(diagnostics, [&] {
    book::Fonts& fonts = style.fonts;
    fonts.text.fallbacks = fonts.headings.fallbacks = fonts.digits.fallbacks =
        read_fallbacks(merged.find("fallback_fonts"));
  });
  design.style = std::make_shared<const book::Style>(std::move(style));
  design.printer = read_printer(merged, diagnostics);
  design.cover = read_cover(merged, *design.printer, diagnostics);
}

/// Makes the design that of the first volume on the first paper.
void finish_run(book::Spec& spec, const Reading& top, Diagnostics& diagnostics) {
  book::Design& design = spec.design;
  if (spec.papers.empty()) spec.papers = read_papers({.type = Node::Type::Scalar, .text = "a4"});
  for (book::PaperChoice& choice : spec.papers) orient(choice.paper, top);
  design.paper = spec.papers.front().paper;
  if (!spec.isbns.empty()) design.isbn = spec.isbns.front();
  spec.contents.series.first_volume = design.volume.value_or(1);
  if (spec.contents.series.volumes > 1) design.volume = spec.contents.series.first_volume;
  // A colour that the user names is for the first volume of this run, whatever its number.
  if (design.cover && !design.cover->color) {
    book::Cover cover = *design.cover;
    cover.series_step = spec.contents.series.first_volume - 1;
    design.cover = std::make_shared<const book::Cover>(std::move(cover));
  }
  design.has_loose_pages = spec.split == book::Split::Page;
  // No pupil is to get the key.
  if (spec.split == book::Split::Pupil && design.solutions == book::Solutions::Back)
    design.solutions = book::Solutions::Separate;
  check_run(spec, diagnostics);
}

void finish_output(book::Spec& spec, const std::optional<InputFile>& file, Diagnostics& diagnostics) {
  if (spec.output.empty()) {
    spec.output =
        file ? std::filesystem::path(file->name()).filename().replace_extension(".pdf") : "sudoku.pdf";
  }
  const std::string extension = lower_case(spec.output.extension().string());
  if (!spec.output.has_filename() || spec.output.filename() == "-" ||
      (!extension.empty() && extension != ".pdf")) {
    diagnostics.add(book::located({{.key = "output"},
                                   fmt::format("`{}` is not the name of a PDF", spec.output.string()),
                                   "give a file name that ends in .pdf"},
                                  spec.contents.places));
  }
}

/// Whether the keys that decide the size of pages and grids were all understood.
bool has_known_pages(const Diagnostics& diagnostics) {
  const std::set<std::string> deciding{"size",        "variant", "source",   "paper",
                                       "orientation", "margins", "template", "language"};
  return std::ranges::none_of(diagnostics.all(), [&](const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::Error && deciding.contains(diagnostic.place.key);
  });
}

}  // namespace

void throw_in_line_order(const Diagnostics& diagnostics) {
  if (diagnostics.error_count() == 0) return;
  std::vector<Diagnostic> all = diagnostics.all();
  std::ranges::stable_sort(all, {}, [](const Diagnostic& d) { return std::tie(d.place.file, d.place.line); });
  throw Error(Failure::BadInput, std::move(all));
}

book::Spec read_book(const std::optional<InputFile>& file, const Node& flags, Diagnostics& diagnostics) {
  std::optional<book::Spec> spec = try_read_book(file, flags, diagnostics);
  throw_in_line_order(diagnostics);
  return std::move(spec).value();
}

std::optional<book::Spec> try_read_book(const std::optional<InputFile>& file, const Node& flags,
                                        Diagnostics& diagnostics) {
  Node written{.type = Node::Type::Map};
  if (file) written = load_tree(*file, diagnostics);
  check_book_keys(written, diagnostics);
  const Node stated = overlaid(flags, written);
  Template chosen = read_chosen_template(stated, diagnostics);
  const Node merged = with_inner_flags(overlaid(stated, chosen.defaults), flags);

  // The language comes first, since it decides the capitals of words.
  Reading start;
  attempt(diagnostics, [&] {
    start.settings.spec.design.catalogue = read_catalogue(merged.find("language"), diagnostics);
  });
  const Reading top = read_top_level(std::move(start), stated, merged, diagnostics);
  book::Spec spec = top.settings.spec;
  spec.contents.sections = read_sections(merged.find("sections"), top, flags, diagnostics);
  spec.contents.has_own_sections = merged.find("sections") != nullptr || top.settings.weeks;
  check_total(spec.contents, diagnostics);
  check_boxes(spec.contents, diagnostics);
  check_counts_against_dates(spec.contents, diagnostics);
  finish_design(spec.design, merged, std::move(chosen.style), diagnostics);
  spec.has_own_front = stated.find("front") != nullptr;
  finish_run(spec, top, diagnostics);
  finish_output(spec, file, diagnostics);
  if (!spec.design.play_url.empty() && merged.find("play") == nullptr) spec.play = true;
  if (!spec.design.catalogue || !has_known_pages(diagnostics)) return std::nullopt;
  return spec;
}

book::Contents read_contents(const Node& flags, int default_count, Diagnostics& diagnostics) {
  Reading top = read_top_level({}, flags, flags, diagnostics);
  if (top.settings.fills_page) {
    diagnostics.error(flags.find("count")->place, "there is no page to fill here", "give a number");
  }
  book::Contents contents = top.settings.spec.contents;
  contents.sections = {finish_section(top, default_count, diagnostics)};
  check_boxes(contents, diagnostics);
  throw_in_line_order(diagnostics);
  return contents;
}

}  // namespace gridpress::config
