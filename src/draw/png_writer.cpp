#include "draw/png_writer.h"

#include <png.h>
#include <zlib.h>

#include <cmath>
#include <new>
#include <utility>

namespace gridpress::draw {
namespace {

constexpr std::string_view kSoftware{"Software\0gridpress", 18};

}  // namespace

struct PngWriter::State {
  State() = default;
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() { png_destroy_write_struct(&png, &info); }

  /// All of the work is in memory, so that only memory can fail.
  [[noreturn]] static void fail(png_structp, png_const_charp) { throw std::bad_alloc(); }

  static void take_bytes(png_structp from, png_bytep start, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(reinterpret_cast<const char*>(start), count);
  }

  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
  png_infop info = png_create_info_struct(png);
  std::string bytes;
};

PngWriter::PngWriter(const PngHeader& header) : state_(std::make_unique<State>()) {
  constexpr double kMetresPerInch = 0.0254;
  auto& [png, info, bytes] = *state_;
  if (info == nullptr) throw std::bad_alloc();
  png_set_write_fn(png, &bytes, State::take_bytes, [](png_structp) {});
  const int type = (header.has_color ? PNG_COLOR_MASK_COLOR : 0) |
                   (header.has_alpha ? PNG_COLOR_MASK_ALPHA : 0) |
                   (header.palette.empty() ? 0 : PNG_COLOR_MASK_PALETTE);
  png_set_IHDR(png, info, header.width, header.height, 8, type, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  std::vector<png_color> palette;
  for (const Color color : header.palette) palette.push_back({color.red, color.green, color.blue});
  if (!palette.empty()) png_set_PLTE(png, info, palette.data(), static_cast<int>(palette.size()));
  // Checking each index would take a pass over every row.
  png_set_check_for_invalid_index(png, -1);
  const auto per_metre = static_cast<png_uint_32>(std::lround(header.dpi / kMetresPerInch));
  png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  // Most rows of a drawing repeat the one above, which leaves long runs of zeros.
  png_set_filter(png, 0, header.has_photos ? PNG_FILTER_PAETH : PNG_FILTER_UP);
  png_set_compression_strategy(png, Z_RLE);
  png_write_info_before_PLTE(png, info);
  png_write_chunk(png, reinterpret_cast<png_const_bytep>("tEXt"),
                  reinterpret_cast<png_const_bytep>(kSoftware.data()), kSoftware.size());
  png_write_info(png, info);
}

PngWriter::~PngWriter() = default;

void PngWriter::add_row(std::span<const std::uint8_t> row) { png_write_row(state_->png, row.data()); }

std::string PngWriter::finish() {
  png_write_end(state_->png, nullptr);
  return std::move(state_->bytes);
}

bool is_own_png(std::string_view bytes) {
  // After the signature, IHDR, and its own length and type. An editor may keep the text, but moves it.
  constexpr std::size_t kPlace = 8 + 25 + 8;
  return bytes.size() > kPlace && bytes.substr(kPlace).starts_with(kSoftware);
}

}  // namespace gridpress::draw
