#pragma once

#include <iconv.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace gridpress {

/// Turns text in another encoding into UTF-8, a piece at a time.
class Decoder {
 public:
  /// `encoding` is a name that iconv knows, and `unit` the number of bytes in its shortest character.
  Decoder(const char* encoding, std::size_t unit);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { iconv_close(converter_); }

  /// Gives U+FFFD for each unit that is no character. A character that is cut off waits for the next piece.
  std::string decode(std::string_view piece);

 private:
  iconv_t converter_;
  std::size_t unit_;
  std::string waiting_;
};

}  // namespace gridpress
