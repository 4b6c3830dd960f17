#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <tuple>
#include <vector>

#include "draw/canvas.h"
#include "draw/numbering.h"

// The pages of a book repeat the same few thousand lengths and placed glyphs. Packed, a page holds only their
// numbers in tables that all pages share, which takes a fifth of the memory and loses nothing.
namespace gridpress::draw {

using PackingTables = std::tuple<std::vector<double>, std::vector<Point>, std::vector<text::Glyph>,
                                 std::vector<text::FontPtr>, std::vector<ImagePtr>, std::vector<Group>>;

struct PackedItems {
  std::shared_ptr<const PackingTables> tables;
  std::vector<std::uint8_t> codes;  ///< Of the references, and then of all items.
  std::size_t items_start = 0;

  std::vector<Item> items() const;
  std::vector<Item> references() const;
};

/// Packs the canvases of one document. While it works, no other thread may read those that it has packed.
class Packer {
 public:
  Canvas packed(Canvas canvas);

 private:
  class Writer;

  std::shared_ptr<PackingTables> tables_ = std::make_shared<PackingTables>();
  std::array<Numbering, std::tuple_size_v<PackingTables>> numberings_;
};

}  // namespace gridpress::draw
