#include "draw/packing.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace gridpress::draw {

/// Leads a writer or a reader through every field of the items, so that the two cannot disagree. A struct
/// that gains a field no longer compiles here.
template <class Coder>
class FieldWalk {
 public:
  explicit FieldWalk(Coder& coder) : coder_(coder) {}

  template <class... Fields>
  void operator()(Fields&... fields) {
    (walk(fields), ...);
  }

 private:
  template <class T>
  requires std::is_integral_v<T> || std::is_enum_v<T>
  void walk(T& value) { value = static_cast<T>(coder_.number(static_cast<std::uint32_t>(value))); }
  void walk(double& value) { coder_.template from_table<0>(value); }
  void walk(Point& point) { coder_.template from_table<1>(point); }
  void walk(text::Glyph& glyph) { coder_.template from_table<2>(glyph); }
  void walk(text::FontPtr& font) { coder_.template from_table<3>(font); }
  void walk(ImagePtr& image) { coder_.template from_table<4>(image); }
  void walk(Group& group) { coder_.template from_table<5>(group); }

  void walk(float& value) {
    double wide = value;
    walk(wide);
    value = static_cast<float>(wide);
  }

  void walk(std::string& text) {
    text.resize(coder_.number(text.size()));
    coder_.bytes(text);
  }

  template <class T>
  void walk(std::vector<T>& values) {
    values.resize(coder_.number(values.size()));
    for (T& value : values) walk(value);
  }

  template <class T>
  void walk(std::optional<T>& value) {
    if (coder_.number(value.has_value()) != 0) walk(value ? *value : value.emplace());
  }

  void walk(Item& item) { walk_as(item, coder_.number(item.index())); }

  template <std::size_t kIndex = 0>
  void walk_as(Item& item, std::size_t index) {
    if (index == kIndex) {
      walk(item.index() == kIndex ? std::get<kIndex>(item) : item.emplace<kIndex>());
    } else if constexpr (kIndex + 1 < std::variant_size_v<Item>) {
      walk_as<kIndex + 1>(item, index);
    }
  }

  void walk(Path& path) { (*this)(path.verbs_, path.points_); }

  // clang-format off
  void walk(Rect& all)       { auto& [a, b, c, d] = all;       (*this)(a, b, c, d); }
  void walk(Transform& all)  { auto& [a, b, c, d, e, f] = all; (*this)(a, b, c, d, e, f); }
  void walk(Color& all)      { auto& [a, b, c] = all;          (*this)(a, b, c); }
  void walk(Stroke& all)     { auto& [a, b, c, d, e, f] = all; (*this)(a, b, c, d, e, f); }
  void walk(text::Run& all)  { auto& [a, b, c, d, e, f] = all; (*this)(a, b, c, d, e, f); }
  void walk(text::Line& all) { auto& [a, b, c, d, e] = all;    (*this)(a, b, c, d, e); }
  void walk(Shape& all)      { auto& [a, b, c, d] = all;       (*this)(a, b, c, d); }
  void walk(Text& all)       { auto& [a, b, c, d] = all;       (*this)(a, b, c, d); }
  void walk(Picture& all)    { auto& [a, b] = all;             (*this)(a, b); }
  void walk(Link& all)       { auto& [a, b, c] = all;          (*this)(a, b, c); }
  void walk(Placed& all)     { auto& [a, b, c] = all;          (*this)(a, b, c); }
  // clang-format on

  Coder& coder_;
};

namespace {

/// A number takes seven bits a byte, the lowest first. This bit says that more follow.
constexpr std::uint32_t kMoreBytes = 0x80;

class PackedReader {
 public:
  PackedReader(const PackingTables& tables, const std::uint8_t* codes) : tables_(tables), next_(codes) {}

  std::uint32_t number(std::uint32_t = 0) {
    std::uint32_t value = 0;
    for (int shift = 0;; shift += 7) {
      const std::uint32_t byte = *next_++;
      value |= byte % kMoreBytes << shift;
      if (byte < kMoreBytes) return value;
    }
  }

  void bytes(std::string& text) {
    std::copy_n(next_, text.size(), text.begin());
    next_ += text.size();
  }

  template <int kTable, class T>
  void from_table(T& value) {
    value = std::get<kTable>(tables_)[number()];
  }

 private:
  const PackingTables& tables_;
  const std::uint8_t* next_;
};

std::vector<Item> unpacked(const PackedItems& packed, std::size_t start) {
  std::vector<Item> items;
  PackedReader reader(*packed.tables, &packed.codes[start]);
  FieldWalk{reader}(items);
  return items;
}

}  // namespace

class Packer::Writer {
 public:
  explicit Writer(Packer& packer) : packer_(packer) {}

  std::uint32_t number(std::uint32_t value) {
    std::uint32_t rest = value;
    for (; rest >= kMoreBytes; rest /= kMoreBytes) codes_.push_back(rest % kMoreBytes + kMoreBytes);
    codes_.push_back(rest);
    return value;
  }

  void bytes(const std::string& text) { codes_.insert(codes_.end(), text.begin(), text.end()); }

  template <int kTable, class T>
  void from_table(const T& value) {
    number(packer_.numberings_[kTable].index_in(std::get<kTable>(*packer_.tables_), value));
  }

  const std::vector<std::uint8_t>& codes() const { return codes_; }

 private:
  Packer& packer_;
  std::vector<std::uint8_t> codes_;
};

std::vector<Item> PackedItems::items() const { return unpacked(*this, items_start); }

std::vector<Item> PackedItems::references() const { return unpacked(*this, 0); }

Canvas Packer::packed(Canvas canvas) {
  if (canvas.empty()) return canvas;
  std::vector<Item>& items = canvas.open_items();
  std::vector<Item> references;
  std::ranges::copy_if(items, std::back_inserter(references), [](const Item& item) {
    return !std::holds_alternative<Shape>(item) && !std::holds_alternative<Text>(item);
  });
  Writer writer(*this);
  FieldWalk{writer}(references);
  const std::size_t items_start = writer.codes().size();
  FieldWalk{writer}(items);
  Canvas result;
  // A copy of the codes has no spare room.
  result.packed_ = std::make_shared<const PackedItems>(PackedItems{tables_, writer.codes(), items_start});
  return result;
}

}  // namespace gridpress::draw
