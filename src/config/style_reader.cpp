#include "config/style_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "config/font_reader.h"
#include "config/measures.h"
#include "config/named_files.h"
#include "config/values.h"

namespace gridpress::config {
namespace {

constexpr int kTemplateFormat = 1;
constexpr int kLongestLineage = 8;

/// A key of a template, and what to do with its value.
struct StyleKey {
  std::string name;
  std::function<void(const Node&)> read;
};

void read_style_keys(const Node& map, const std::vector<StyleKey>& keys, Diagnostics& diagnostics) {
  std::vector<std::string> names;
  for (const StyleKey& key : keys) names.push_back(key.name);
  if (!map.is_map()) reject(map, fmt::format("`{}` takes keys of its own", map.key), "give " + listed(names));
  check_keys(map, names, diagnostics);
  for (const StyleKey& key : keys) {
    if (const Node* value = map.find(key.name)) attempt(diagnostics, [&] { key.read(*value); });
  }
}

template <class T, class Read>
StyleKey style_key(std::string name, T& target, Read read) {
  return {std::move(name), [&target, read](const Node& node) { target = read(node); }};
}

StyleKey style_group(std::string name, std::vector<StyleKey> keys, Diagnostics& diagnostics) {
  return {std::move(name), [keys = std::move(keys), &diagnostics](const Node& node) {
            read_style_keys(node, keys, diagnostics);
          }};
}

/// A reader for lengths within a range of points.
auto points_within(double low, double high) {
  return [low, high](const Node& node) {
    const double length = read_length(node);
    if (length < low || length > high) {
      reject(node, fmt::format("`{}` is out of range", node.text),
             fmt::format("use {:g}pt to {:g}pt", low, high));
    }
    return length;
  };
}

draw::Color read_style_color(const Node& node) {
  const auto color = node.is_scalar() ? draw::Color::parse(trim(node.text)) : std::nullopt;
  if (!color) {
    reject(node, fmt::format("`{}` needs a colour", node.key),
           "write a name such as teal, or \"#1f6f8b\" in quotes, since # starts a comment");
  }
  return *color;
}

std::string read_caption(const Node& node) {
  if (node.type == Node::Type::Empty) return {};
  if (!node.is_scalar()) reject(node, "a caption is a text", "put it in quotes: \"{number}\"");
  const std::vector<std::string> fields(book::kCaptionFields.begin(), book::kCaptionFields.end());
  const std::vector<std::string_view> parts = split(node.text, '{');
  for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
    const std::string name(part->substr(0, part->find('}')));
    if (name.size() == part->size()) reject(node, "a `{` in this caption is never closed", "add the `}`");
    if (std::ranges::find(fields, name) == fields.end()) {
      reject(node, fmt::format("a caption knows no `{{{}}}`", name), suggestion(name, fields));
    }
  }
  return node.text;
}

std::vector<std::string> read_captions(const Node& node) {
  std::vector<std::string> patterns;
  if (node.type == Node::Type::Empty) return patterns;
  for (const Node& item : read_list(node)) patterns.push_back(read_caption(item));
  return patterns;
}

std::vector<StyleKey> style_keys(book::Style& style, Diagnostics& diagnostics) {
  const auto group = [&](std::string name, std::vector<StyleKey> keys) {
    return style_group(std::move(name), std::move(keys), diagnostics);
  };
  const auto size = [](std::string name, double& to) {
    return style_key(std::move(name), to, points_within(5, 200));
  };
  const auto weight = [](std::string name, double& to) {
    return style_key(std::move(name), to, points_within(0.1, 6));
  };
  const auto color = [](std::string name, draw::Color& to) {
    return style_key(std::move(name), to, read_style_color);
  };
  const auto comfort = [&](std::string name, book::Comfort& to) {
    return group(std::move(name),
                 {style_key("cell", to.cell, read_length), style_key("grid", to.grid, read_length)});
  };
  book::TypeSizes& sizes = style.sizes;
  book::LineWeights& lines = style.lines;
  book::Colors& colors = style.colors;
  book::Captions& captions = style.captions;
  // A new accent brings a tint to match, unless the template goes on to name one.
  const StyleKey accent{"accent", [&colors](const Node& node) {
                          colors.accent = read_style_color(node);
                          colors.tint = colors.accent.mixed(draw::kWhite, 0.88);
                        }};
  return {
      style_key("look", style.look, read_enum<book::Look>),
      {"fonts", [&](const Node& node) { read_fonts(node, style.fonts, diagnostics); }},
      style_key("designed_for", style.designed_for, read_paper),
      style_key("margins", style.margins, read_margins),
      group("sizes",
            {size("title", sizes.title), size("heading", sizes.heading), size("subheading", sizes.subheading),
             size("text", sizes.text), size("caption", sizes.caption), size("note", sizes.note),
             size("smallest", sizes.smallest)}),
      style_key("leading", style.leading,
                [](const Node& node) {
                  return read_number(node, {1.2, 3});
                }),
      group("lines", {weight("cell", lines.cell), weight("box", lines.box), weight("frame", lines.frame),
                      weight("cage", lines.outline), weight("rule", lines.rule)}),
      group("colors", {color("text", colors.text), color("muted", colors.muted), accent,
                       color("grid", colors.grid), color("tint", colors.tint), color("shade", colors.shade)}),
      style_key("running_heads", style.running_heads, read_enum<book::RunningHeads>),
      group("captions",
            {style_key("name", captions.name, read_caption), style_key("level", captions.level, read_caption),
             style_key("marks", captions.marks, read_enum<book::LevelMarks>),
             style_key("notes", captions.notes, read_captions),
             style_key("headline", captions.headline, read_boolean)}),
      comfort("puzzles", style.puzzles),
      comfort("answers", style.answers),
      style_key("bold_givens", style.bold_givens, read_boolean),
      style_key("spacing", style.spacing,
                [](const Node& node) {
                  return read_number(node, {0.3, 3});
                }),
      style_key("shaded_boxes", style.shaded_boxes, read_boolean),
      style_key("openers", style.openers, read_boolean),
      style_key("worksheet", style.worksheet, read_boolean),
      style_key("name_lines", style.name_lines, read_boolean),
      style_key("buttons", style.buttons, read_boolean),
      style_key("slides", style.slides, read_boolean),
      style_key("legend", style.legend, read_boolean),
  };
}

void check_template_format(const Node& node) {
  if (read_integer(node, {1, 1'000'000}) == kTemplateFormat) return;
  reject(node, "this template is for a later release of gridpress", "update gridpress");
}

void add_defaults(const Node& map, Node& defaults) {
  if (!map.is_map())
    reject(map, "`defaults` takes book keys", "write them indented under it, such as `paper: a5`");
  for (const Node& entry : map.children) {
    std::erase_if(defaults.children,
                  [&](const Node& old) { return plain_key(old.key) == plain_key(entry.key); });
    defaults.children.push_back(entry);
  }
}

Template read_lineage(const Node& name, int depth, Diagnostics& diagnostics) {
  if (depth > kLongestLineage) {
    reject(name, "these templates extend each other without end", "let one of them extend `book`");
  }
  const Node root = load_tree(find_bundled_or_own(name, "templates"), diagnostics);
  Template result{.defaults = {.type = Node::Type::Map, .place = root.place, .origin = root.origin}};
  if (const Node* parent = root.find("extends")) {
    result = read_lineage(*parent, depth + 1, diagnostics);
  } else if (plain_key(read_text(name)) != "book") {
    result = read_lineage(with_text(name, "book"), depth + 1, diagnostics);
  }
  std::vector<StyleKey> keys = style_keys(result.style, diagnostics);
  keys.push_back({"format", check_template_format});
  keys.push_back({"extends", [](const Node&) {}});
  keys.push_back({"defaults", [&](const Node& node) { add_defaults(node, result.defaults); }});
  read_style_keys(root, keys, diagnostics);
  return result;
}

}  // namespace

Template read_template(const Node& name, Diagnostics& diagnostics) {
  return read_lineage(name, 0, diagnostics);
}

void read_fonts(const Node& node, book::Fonts& fonts, Diagnostics& diagnostics) {
  if (!node.is_map()) {
    fonts.text = fonts.headings = fonts.digits = read_family(node);
    return;
  }
  read_style_keys(
      node,
      {style_key("text", fonts.text, read_family), style_key("headings", fonts.headings, read_family),
       style_key("digits", fonts.digits, read_family)},
      diagnostics);
}

}  // namespace gridpress::config
