#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace gridpress::render {

/// An indirect object's number.
using ObjectId = std::uint32_t;

/// "12 0 R".
std::string reference(ObjectId object);
/// UTF-16BE in hexadecimal digits.
std::string utf16_hex(std::u32string_view text);
/// UTF-8 as a PDF text string.
std::string text_string(std::string_view text);
/// Bytes as a PDF string.
std::string byte_string(std::string_view bytes);

/// The one door to libharu, which keeps the objects, the page tree, the cross-references and the trailer.
///
/// Entries are given in PDF syntax ("/Type/Font"). libharu's typed entries cost 300 bytes of memory each,
/// cap arrays and strings, and lose characters beyond the BMP.
class PdfFile {
 public:
  enum class Version : std::uint8_t { Pdf13, Pdf17 };

  explicit PdfFile(Version version);
  PdfFile(const PdfFile&) = delete;
  PdfFile& operator=(const PdfFile&) = delete;
  ~PdfFile();

  ObjectId catalog() const;
  /// The document information, which the file only names if it has entries.
  ObjectId info() const;

  ObjectId add_dictionary(std::string_view entries = {});
  /// Deflates the bytes, unless the entries name a /Filter that they already went through.
  ObjectId add_stream(std::string_view bytes, std::string_view entries = {});
  /// A page that still needs its /MediaBox and /Resources.
  ObjectId add_page();

  void add_entries(ObjectId object, std::string_view entries);
  void set_page_content(ObjectId page, std::string_view content);

  /// The whole file, with an /ID made from its content. Call it once.
  std::string save();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridpress::render
