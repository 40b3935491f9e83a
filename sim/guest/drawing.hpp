#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace hazumi {

/// A picture that a game has made itself.
struct Pixels {
  std::string_view rgba;  ///< row by row; empty if there is no picture
  int width = 0;
  int height = 0;
  int scale = 1;  ///< how many of these go to one of the game's own, each way

  /// If it has any: for each band of rows, a number that is the same only while they are.
  static constexpr int band_height = 16;
  std::span<const uint64_t> stamps;
};

/// Where a guest's drawing calls go. The rasterizer is on the other side of this.
class Drawing {
 public:
  virtual ~Drawing() = default;

  /// Returns the answer to the last of the calls, if that is a question. Throws on nonsense.
  virtual std::string take(std::string_view calls) = 0;

  /// Good until the next call.
  virtual Pixels picture() = 0;

  /// Whether anything has been painted on the canvas that is shown.
  virtual bool has_drawn() const = 0;
};

}  // namespace hazumi
