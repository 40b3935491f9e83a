#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "raster/codec/deflate.hpp"
#include "raster/codec/stb_png.hpp"
#include "raster/image/damage.hpp"
#include "raster/image/image.hpp"

namespace hazumi {

enum class Channels : uint8_t { rgb = 3, rgba = 4 };

/// Makes PNG files, reusing its memory from one to the next. Each thread needs its own.
///
/// stb is given only the blocks of a frame that have changed, one under another, less the rows that
/// repeat the one above, which filter to zeros whatever they show. Its hook for compression puts
/// what comes back into the filtered rows of the frame before, and compresses those.
class PngEncoder {
 public:
  /// Returns the file, which stays valid until the next call. `changed` must hold every pixel that
  /// differs from the image of the last call, and be the whole image if its size or the channels
  /// differ.
  std::string_view encode(const Image& image, Channels channels, const Damage& changed) {
    return encode(image, image.bounds(), channels, changed);
  }

  /// Encodes a part of the image in the same way. `changed` must be within that part.
  std::string_view encode(const Image& image, const Rect& part, Channels channels,
                          const Damage& changed);

 private:
  /// A changed stretch of a row, in bytes, and which of the packed rows has it.
  struct Piece {
    int row;
    int offset;
    int size;
    int packed_row;
  };

  void pack_block(const Image& image, const Rect& part, const Rect& block, int depth);
  uint8_t* next_packed_row();
  void filter_packed(int depth, bool is_last);

  std::vector<Piece> pieces_;
  size_t pitch_ = 0;  ///< of the packed rows
  int packed_rows_ = 0;
  std::vector<uint8_t> packed_;
  std::vector<FilteredRow> rows_;
  StbPngWriter stb_;
  Deflater deflater_;
  std::string file_;
};

/// An image as a PNG file: RGB if the image is opaque, and otherwise RGBA.
std::string encode_png(const Image& image);

}  // namespace hazumi
