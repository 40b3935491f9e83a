#pragma once

#include <optional>
#include <string>
#include <vector>

#include "raster/codec/gif_cels.hpp"
#include "raster/codec/lossy_cel.hpp"
#include "raster/codec/palette.hpp"
#include "sim/io/output_file.hpp"

namespace hazumi {

/// The part of a frame that has changed. A worker makes it ready in one of two forms.
struct GifFrame {
  /// With `counts`, it is kept as runs, if it has few enough colours for a palette.
  GifFrame(const Image& image, const Rect& its_area, bool counts);

  Rect area;
  std::vector<ColorRun> runs;
  ColorTable colors;
  std::vector<FlatColor> pixels;  ///< if there are no runs
};

/// Writes a GIF in one pass. It has one palette for as long as its colours fit in that, or are as
/// near to one there as a pixel may drift. From then on each cel has a palette of its own, and
/// groups of cels are coded side by side.
class GifEncoder {
 public:
  struct Options {
    int plays = 0;  ///< how many times the animation runs, or 0 for ever
    std::optional<int> quality;
    int jobs = 1;
  };

  GifEncoder(OutputFile& file, const Rect& bounds, const Options& options);

  bool has_one_palette() const { return !colored_; }

  /// Adds a frame that shows for `delay` hundredths of a second. The first is the whole picture.
  void add(GifFrame& frame, int64_t delay);

  void finish();

 private:
  std::string header(size_t colors) const;
  void write(std::string_view bytes);
  void give_up_the_palette();
  void write_waiting();

  OutputFile& file_;
  Rect bounds_;
  Options options_;
  Lossiness lossiness_;
  std::string unwritten_;  ///< so that a small file has no more room for colours than it needs

  Palette palette_;
  std::vector<uint8_t> indices_;
  LzwEncoder lzw_;
  GifCels<uint8_t> indexed_;

  std::optional<GifCels<FlatColor>> colored_;
  std::vector<FlatColor> expanded_;            ///< the pixels of a frame that came as runs
  std::vector<std::vector<FlatColor>> spare_;  ///< the memory of written cels, to be used again
  std::vector<LossyCel> waiting_;
  int64_t pixels_waiting_ = 0;
  std::optional<ScenePalette> scene_;
  std::vector<LossyCoder> coders_;  ///< one for each worker
};

}  // namespace hazumi
