#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "raster/codec/deflate.hpp"
#include "raster/codec/stb_png.hpp"
#include "raster/draw/damage.hpp"
#include "raster/draw/image.hpp"

namespace hazumi {

enum class Channels : uint8_t { rgb = 3, rgba = 4 };

/// Makes PNG files, reusing its memory from one to the next. Each thread needs its own.
///
/// Most of a typical frame is long stretches of rows that repeat the one above, and filter to
/// zeros whatever they show. Those are folded away: stb is given only the other rows, and the
/// deflate hook splices in blocks for the missing ones that it compressed once and kept. So a
/// frame costs what is in it, rather than its area.
class PngEncoder {
 public:
  /// The file, good until the next call. `changed` must hold every pixel that differs from the
  /// image of the last call, and be the whole image if its size or the channels differ.
  std::string_view encode(const Image& image, Channels channels, const Damage& changed);

 private:
  /// Some rows that are kept, then some that are folded away.
  struct Band {
    int kept = 0;
    int folded = 0;
  };

  void find_bands(const Image& image, const Damage& changed);
  int pack_kept_rows(const Image& image, Channels channels);

  std::vector<bool> repeats_;  ///< whether each row equals the one above
  std::vector<Band> bands_;
  std::vector<uint8_t> packed_;
  StbPngWriter stb_;
  Deflater deflater_;
  std::string file_;
};

/// RGB if the image is opaque, and otherwise RGBA.
std::string encode_png(const Image& image);

}  // namespace hazumi
