#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/color.hpp"

namespace hazumi {

/// What an .aseprite or .ase file holds. Its pixels are left as they are stored, in the file's
/// bytes.
struct AsepriteFile {
  struct Layer {
    std::optional<size_t> group;  ///< that it is in
    bool shows = true;            ///< neither it nor a group of it is hidden, or a reference
    bool is_group = false;
    bool is_background = false;
    int blend = 0;
    uint8_t opacity = 255;
    uint32_t tile_set = 0;
  };

  /// A picture, or a grid of the tiles of its layer's set.
  struct Cel {
    enum class Kind : uint8_t { raw, linked, compressed, tiles };
    struct TileBits {
      uint32_t id, flip_x, flip_y, diagonal;
    };

    size_t layer = 0;
    int x = 0;
    int y = 0;
    uint8_t opacity = 255;
    Kind kind = Kind::raw;  ///< never `linked`: links have been followed
    int z = 0;
    int width = 0;
    int height = 0;
    TileBits bits{};
    std::string_view data;
  };

  struct Frame {
    int milliseconds = 0;
    std::map<size_t, Cel> cels;    ///< by layer
    std::map<int, Color> palette;  ///< the entries that change
  };

  struct Tag {
    std::string name;
    int from = 0;
    int to = 0;
    bool backward = false;
    bool pingpong = false;
    int repeats = 0;
  };

  struct TileSet {
    int count = 0;
    int width = 0;
    int height = 0;
    std::string_view data;  ///< one under another, compressed
  };

  int width = 0;
  int height = 0;
  int pixel_bytes = 4;  ///< RGBA; 2 is grey and alpha, and 1 an index
  int clear_index = 0;
  bool blends_groups = false;  ///< each is drawn by itself, and then laid on what is under it
  std::vector<Layer> layers;   ///< from back to front, each group before what is in it
  std::vector<Frame> frames;
  std::vector<Tag> tags;
  std::map<uint32_t, TileSet> tile_sets;
};

inline bool is_aseprite(std::string_view bytes) {
  return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

/// Throws unless the file is whole, and within the limits. The bytes must outlive the result.
AsepriteFile read_aseprite_file(std::string_view bytes);

}  // namespace hazumi
