#pragma once

#include <hb.h>

#include <cstddef>
#include <memory>
#include <string_view>

#include "text/font.h"

// HarfBuzz for this folder's sources alone.
namespace gridpress::text {

template <auto Destroy>
struct Destroyer {
  void operator()(auto* object) const { Destroy(object); }
};
template <class Object, auto Destroy>
using Owned = std::unique_ptr<Object, Destroyer<Destroy>>;
using OwnedBlob = Owned<hb_blob_t, hb_blob_destroy>;
using OwnedFace = Owned<hb_face_t, hb_face_destroy>;

/// Bytes of a font file. Numbers are big-endian, and read as 0 beyond the end.
class Table {
 public:
  explicit Table(hb_blob_t* blob) : blob_(blob) {}
  Table(hb_face_t* face, const char* tag)
      : blob_(hb_face_reference_table(face, hb_tag_from_string(tag, 4))) {}
  Table(const Font& font, const char* tag) : Table(hb_font_get_face(font.handle()), tag) {}

  std::string_view bytes() const {
    unsigned length = 0;
    const char* data = hb_blob_get_data(blob_.get(), &length);
    return {data, length};
  }
  bool empty() const { return bytes().empty(); }

  std::size_t number(std::size_t offset, std::size_t length) const {
    const std::string_view all = bytes();
    if (offset + length > all.size()) return 0;
    std::size_t value = 0;
    for (const char byte : all.substr(offset, length)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }

 private:
  OwnedBlob blob_;
};

/// The OS/2 table's fsType: what the font's licence lets a document do.
inline std::size_t embedding_rights(hb_face_t* face) { return Table(face, "OS/2").number(8, 2); }

}  // namespace gridpress::text
