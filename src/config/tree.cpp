#include "config/tree.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "base/strings.h"
#include "base/utf8.h"
#include "config/yaml_text.h"

namespace gridpress::config {
namespace {

constexpr std::size_t kDeepestNesting = 32;
/// Bounds what aliases can expand to; each node weighs its text and a fixed amount for itself.
constexpr std::size_t kHeaviestTree = 16 * kMegabyte;
constexpr std::size_t kNodeWeight = 256;

std::size_t weight_of(const Node& node) {
  std::size_t weight = kNodeWeight + node.text.size() + node.key.size();
  for (const Node& child : node.children) weight += weight_of(child);
  return weight;
}

std::size_t depth_of(const Node& node) {
  std::size_t below = 0;
  for (const Node& child : node.children) below = std::max(below, 1 + depth_of(child));
  return below;
}

/// Builds the tree from the parser's events. yaml-cpp's own nodes would accept repeated keys,
/// expand aliases without bound and put an empty value on the next key's line.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const InputFile& file, const YamlText& text)
      : origin_(std::make_shared<const InputFile>(file)), text_(text) {
    root = make({}, Node::Type::Empty);
  }

  Node root;
  Diagnostics diagnostics;

  void OnDocumentStart(const YAML::Mark& mark) override {
    // The parser makes empty documents for ever out of some stray characters.
    if (mark.pos == document_start_) throw YAML::ParserException(mark, "unexpected character");
    document_start_ = mark.pos;
  }
  void OnDocumentEnd() override {
    for (const auto& [anchor, place] : std::exchange(idle_anchors_, {})) {
      diagnostics.warning(place, "`&` starts a YAML label, so the first word of this value is left out",
                          "put the value in quotes if the & belongs to it");
    }
  }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(make(mark, Node::Type::Empty), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    if (tag.size() > 1 && tag[0] == '!') throw YAML::ParserException(mark, "`!` starts a tag");
    Node node = make(mark, Node::Type::Scalar);
    node.text = value;
    if (tag == "?" && text_.hash_follows(mark.line, mark.column + value.size())) {
      diagnostics.warning(node.place, "`#` starts a comment, so the rest of this line is left out",
                          "put the value in quotes if the # belongs to it");
    }
    if (anchor != YAML::NullAnchor) idle_anchors_[anchor] = node.place;
    add(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    idle_anchors_.erase(anchor);
    const auto target = anchors_.find(anchor);
    if (target == anchors_.end()) refuse(mark.line, "this alias refers to itself", "write the value out");
    check_depth(mark, depth_of(target->second));
    weigh(weight_of(target->second), mark.line);
    add(target->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open(mark, Node::Type::List, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open(mark, Node::Type::Map, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    Node node;
    YAML::anchor_t anchor;
    std::optional<Node> key;
    std::map<std::string, int> line_of_key;
  };

  [[noreturn]] void refuse(int line, std::string cause, std::string cure) const {
    throw Error(Failure::BadInput, text_.place(line), std::move(cause), std::move(cure));
  }

  void check_depth(const YAML::Mark& mark, std::size_t added) const {
    if (open_.size() + added <= kDeepestNesting) return;
    refuse(mark.line, fmt::format("nested deeper than the limit of {}", kDeepestNesting), "flatten it");
  }

  void weigh(std::size_t weight, int line) {
    weight_ += weight;
    if (weight_ <= kHeaviestTree) return;
    refuse(line, "the file holds more values than the limit, once its aliases are expanded",
           "use fewer entries or aliases");
  }

  Node make(const YAML::Mark& mark, Node::Type type) {
    weigh(kNodeWeight, mark.line);
    return {.type = type, .place = text_.place(mark.line), .origin = origin_};
  }

  void open(const YAML::Mark& mark, Node::Type type, YAML::anchor_t anchor) {
    check_depth(mark, 1);
    open_.push_back({make(mark, type), anchor});
  }

  void close() {
    Collection closed = std::move(open_.back());
    open_.pop_back();
    add(std::move(closed.node), closed.anchor);
  }

  void add(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      weigh(weight_of(node), node.place.line - 1);
      anchors_[anchor] = node;
    }
    if (open_.empty()) {
      add_document(std::move(node));
    } else if (open_.back().node.is_list()) {
      open_.back().node.children.push_back(std::move(node));
    } else if (!open_.back().key) {
      open_.back().key = std::move(node);
    } else {
      add_entry(open_.back(), std::move(node));
    }
  }

  void add_document(Node node) {
    if (root.type == Node::Type::Empty) {
      root = std::move(node);
    } else if (node.type != Node::Type::Empty) {
      diagnostics.error(node.place, "a second document starts here",
                        "remove the `---` above it, and start all top-level keys in the same column");
    }
  }

  static void set_key(Node& node, const std::string& key) {
    node.place.key = key;
    for (Node& child : node.children) set_key(child, key);
  }

  void add_entry(Collection& map, Node value) {
    const Node key = *std::exchange(map.key, std::nullopt);
    if (!key.is_scalar()) return diagnostics.error(key.place, "a key must be a word", "write `key: value`");
    value.key = key.text;
    value.place = key.place;
    const std::string name = plain_key(key.text);
    set_key(value, name.substr(0, 64));
    const auto [first, is_new] = map.line_of_key.try_emplace(name, key.place.line);
    if (is_new) return map.node.children.push_back(std::move(value));
    diagnostics.error(value.place,
                      fmt::format("`{}` stands on lines {} and {}", name, first->second, key.place.line),
                      "keep one of them");
  }

  std::shared_ptr<const InputFile> origin_;
  const YamlText& text_;
  std::vector<Collection> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  std::map<YAML::anchor_t, Place> idle_anchors_;  ///< On single values, and with no alias so far.
  std::size_t weight_ = 0;
  int document_start_ = -1;
};

Node parse_tree(const InputFile& file, const YamlText& text, Diagnostics& diagnostics) {
  std::istringstream stream(text.joined());
  YAML::Parser parser(stream);
  TreeBuilder builder(file, text);
  while (parser.HandleNextDocument(builder)) continue;
  for (const Diagnostic& diagnostic : builder.diagnostics.all()) diagnostics.add(diagnostic);
  return std::move(builder.root);
}

}  // namespace

bool is_yaml_name(std::string_view name) { return name.ends_with(".yaml") || name.ends_with(".yml"); }

std::string plain_key(std::string_view key) {
  std::string name = lower_case(trim(key));
  std::ranges::replace_if(
      name, [](char c) { return c == '-' || c == ' '; }, '_');
  return name;
}

const Node* Node::find(std::string_view name) const {
  const auto entry =
      std::ranges::find_if(children, [&](const Node& child) { return plain_key(child.key) == name; });
  return entry == children.end() ? nullptr : &*entry;
}

Node load_tree(const InputFile& file, Diagnostics& diagnostics) {
  YamlText text(file, diagnostics);
  for (;;) {
    try {
      Node root = parse_tree(file, text, diagnostics);
      if (root.is_scalar() || root.is_list()) {
        diagnostics.error(root.place, "this is not a list of keys and values",
                          "write one `key: value` a line");
        diagnostics.throw_if_errors(Failure::BadInput);
      }
      root.type = Node::Type::Map;
      root.place = {file.name()};
      return root;
    } catch (const YAML::Exception& error) {
      if (!text.mend(error.mark.line, error.msg, diagnostics)) diagnostics.throw_if_errors(Failure::BadInput);
    }
  }
}

}  // namespace gridpress::config
