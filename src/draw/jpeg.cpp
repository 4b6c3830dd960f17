#include "draw/jpeg.h"

// jpeglib.h expects FILE to be declared already.
#include <cstdio>
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

namespace gridpress::draw {
namespace {

/// libjpeg reports a failure by a call that must not return, and an exception cannot portably cross C.
struct JpegGuard : jpeg_error_mgr {
  explicit JpegGuard(std::string file) : jpeg_error_mgr{}, name(std::move(file)) {
    jpeg_std_error(this);
    error_exit = [](j_common_ptr codec) {
      auto* guard = static_cast<JpegGuard*>(codec->err);
      guard->format_message(codec, guard->message.data());
      std::longjmp(guard->way_out, 1);
    };
    // A file that ends early is a mere warning to libjpeg, which fills the rest with grey.
    emit_message = [](j_common_ptr codec, int level) {
      const int code = codec->err->msg_code;
      if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR) codec->err->error_exit(codec);
    };
  }

  /// `calls` must hold nothing with a destructor.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(way_out) != 0) refuse_damaged(name, message.data());
    calls();
  }

  std::string name;
  std::jmp_buf way_out{};
  std::array<char, JMSG_LENGTH_MAX> message{};
};

/// The Exif orientation, by which cameras say how they were held: 1 is upright, up to 8.
int exif_orientation(const jpeg_decompress_struct& codec) {
  constexpr std::string_view kExif("Exif\0\0", 6);
  constexpr std::size_t kOrientationTag = 0x112, kEntrySize = 12;
  for (jpeg_saved_marker_ptr marker = codec.marker_list; marker != nullptr; marker = marker->next) {
    std::string_view tiff(reinterpret_cast<const char*>(marker->data), marker->data_length);
    if (!tiff.starts_with(kExif)) continue;
    tiff.remove_prefix(kExif.size());
    const auto number = [&](std::size_t at, std::size_t length) {
      std::size_t value = 0;
      for (std::size_t i = 0; i < length && at + length <= tiff.size(); ++i) {
        value = value << 8 |
                static_cast<unsigned char>(tiff[tiff.starts_with("MM") ? at + i : at + length - 1 - i]);
      }
      return value;
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
      const std::size_t entry = directory + 2 + i * kEntrySize;
      const std::size_t value = number(entry + 8, 2);
      if (number(entry, 2) == kOrientationTag && value >= 1 && value <= 8) return static_cast<int>(value);
    }
  }
  return 1;
}

void turn_upright(Image& image, int orientation) {
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const std::size_t width = image.width, height = image.height;
  std::vector<std::uint8_t> turned(image.pixels.size());
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x) {
      const std::size_t source =
          (from_bottom ? height - 1 - y : y) * width + (from_right ? width - 1 - x : x);
      const std::size_t target = transposed ? x * height + y : y * width + x;
      std::copy_n(&image.pixels[source * image.channels], image.channels, &turned[target * image.channels]);
    }
  }
  image.pixels = std::move(turned);
  if (transposed) std::swap(image.width, image.height);
}

/// Adobe's programs store the inks inverted.
void cmyk_to_rgb(Image& image, bool inverted) {
  std::vector<std::uint8_t>& bytes = image.pixels;
  const auto light = [&](std::size_t at) { return inverted ? bytes[at] : 255 - bytes[at]; };
  const std::size_t count = bytes.size() / 4;
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t part = 0; part < 3; ++part)
      bytes[3 * i + part] = light(4 * i + part) * light(4 * i + 3) / 255;
  }
  bytes.resize(3 * count);
  image.channels = 3;
}

}  // namespace

Image decode_jpeg(std::string_view bytes, const std::string& name) {
  JpegGuard guard(name);
  jpeg_decompress_struct codec{.err = &guard};
  const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> cleanup(
      &codec, jpeg_destroy_decompress);
  guard.run([&] {
    jpeg_create_decompress(&codec);
    jpeg_mem_src(&codec, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&codec, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&codec, TRUE);
  });
  const int channels = codec.num_components;
  if (channels != 1 && channels != 3 && channels != 4)
    refuse_damaged(name, "its colours are of an unknown kind");

  Image image = sized_image(name, codec.image_width, codec.image_height, channels);
  const int orientation = exif_orientation(codec);
  const std::size_t stride = std::size_t{codec.image_width} * channels;
  image.pixels.resize(stride * image.height);
  guard.run([&] {
    jpeg_start_decompress(&codec);
    while (codec.output_scanline < codec.output_height) {
      JSAMPROW row = &image.pixels[codec.output_scanline * stride];
      jpeg_read_scanlines(&codec, &row, 1);
    }
  });

  image.is_photo = true;
  if (channels == 4) cmyk_to_rgb(image, codec.saw_Adobe_marker != 0);
  if (orientation != 1) turn_upright(image, orientation);
  if (channels != 4 && orientation == 1 && codec.arith_code == 0) image.jpeg = bytes;
  return image;
}

std::string encode_jpeg(const Image& image) {
  constexpr int kQuality = 92;
  if (!image.jpeg.empty()) return image.jpeg;
  JpegGuard guard(image.name);
  jpeg_compress_struct codec{.err = &guard};
  const std::unique_ptr<jpeg_compress_struct, decltype(&jpeg_destroy_compress)> cleanup(
      &codec, jpeg_destroy_compress);
  unsigned char* buffer = nullptr;
  unsigned long size = 0;
  guard.run([&] {
    jpeg_create_compress(&codec);
    jpeg_mem_dest(&codec, &buffer, &size);
    codec.image_width = image.width;
    codec.image_height = image.height;
    codec.input_components = image.channels;
    codec.in_color_space = image.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(&codec);
    jpeg_set_quality(&codec, kQuality, TRUE);
    jpeg_start_compress(&codec, TRUE);
    while (codec.next_scanline < codec.image_height) {
      const std::size_t start = std::size_t{codec.next_scanline} * image.width * image.channels;
      auto* row = const_cast<JSAMPROW>(&image.pixels[start]);
      jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
  });
  const std::unique_ptr<unsigned char, decltype(&std::free)> owned(buffer, std::free);
  return {buffer, buffer + size};
}

}  // namespace gridpress::draw
