#include <array>

#include "raster/codec/frame_reader.hpp"
#include "raster/codec/lzw_decoder.hpp"
#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"

namespace hazumi {
namespace {

/// The rows of an image, in the order in which they are stored.
std::vector<int> row_order(int height, bool interlaced) {
  using Passes = std::vector<std::array<int, 2>>;
  std::vector<int> rows;
  for (const auto& [first, step] :
       interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int y = first; y < height; y += step) rows.push_back(y);
  }
  return rows;
}

/// Follows browsers where they part from the specification: the screen starts clear, and is wiped
/// to clear rather than to the background colour.
class GifReader : public FrameReader {
 public:
  explicit GifReader(std::string_view bytes) : rest_(bytes) {
    take(6);
    width_ = word();
    height_ = word();
    if (width_ == 0 || height_ == 0) throw Error("damaged GIF: it has no pixels");
    limits::check_image(width_, height_);
    const int flags = byte();
    take(2);
    palette_ = take_palette(flags);
  }

  bool next(Image& screen) override {
    Control control;
    for (int kind = byte(); kind != ','; kind = byte()) {
      if (kind == ';' && started_) return false;
      if (kind != '!' && kind != 0) {
        throw Error(kind == ';' ? "damaged GIF: it has no frames"
                                : "damaged GIF: an unknown block");
      }
      if (kind == '!') read_extension(control);
    }
    if (!started_) screen = Image(width_, height_);
    started_ = true;
    seconds = control.delay / 100.0;
    draw_image(screen, control);
    return true;
  }

 private:
  struct Control {
    int delay = 0;
    int clear_index = -1;
    Disposal::Kind disposal = Disposal::Kind::keep;
  };

  std::string_view take(size_t count) {
    if (count > rest_.size()) throw Error("damaged GIF: the file is cut off");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  static int word_of(std::string_view bytes) {
    return static_cast<uint8_t>(bytes[0]) | static_cast<uint8_t>(bytes[1]) << 8;
  }
  int byte() { return static_cast<uint8_t>(take(1)[0]); }
  int word() { return word_of(take(2)); }

  std::string_view take_palette(int flags) {
    return take((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
  }

  std::string take_blocks() {
    std::string data;
    for (int size = byte(); size > 0; size = byte()) data += take(size);
    return data;
  }

  void read_extension(Control& control) {
    const int label = byte();
    const std::string data = take_blocks();
    if (label == 0xF9) {
      if (data.size() < 4) throw Error("damaged GIF: a control block is too short");
      control = {word_of(data.substr(1)), (data[0] & 1) != 0 ? static_cast<uint8_t>(data[3]) : -1};
      const int method = data[0] >> 2 & 7;
      if (method == 2) control.disposal = Disposal::Kind::wipe;
      if (method == 3) control.disposal = Disposal::Kind::restore;
    } else if (label == 0xFF && data.starts_with("NETSCAPE2.0\x01") && data.size() >= 14) {
      const int repeats = word_of(data.substr(12));
      plays = repeats == 0 ? 0 : repeats + 1;
    }
  }

  void draw_image(Image& screen, const Control& control) {
    const int left = word();
    const int top = word();
    const int width = word();
    const Rect area = Rect::sized(left, top, width, word());
    limits::check_image(width, area.height());
    const int flags = byte();
    std::string_view palette = take_palette(flags);
    if (palette.empty()) palette = palette_;
    const int bits = byte();
    const std::vector<uint8_t> indices = decode_lzw(take_blocks(), bits, width * area.height());

    disposal_.before_frame(screen, intersection(area, screen.bounds()), control.disposal);
    const uint8_t* row = indices.data();
    for (const int y : row_order(area.height(), (flags & 0x40) != 0)) {
      for (int x = 0; x < width; ++x) {
        if (row[x] == control.clear_index || !screen.bounds().contains(left + x, top + y)) continue;
        if (3U * row[x] >= palette.size()) {
          throw Error("damaged GIF: a colour is not in the palette");
        }
        const auto* channels = reinterpret_cast<const uint8_t*>(&palette[3 * row[x]]);
        screen.at(left + x, top + y) = {channels[0], channels[1], channels[2], 255};
      }
      row += width;
    }
  }

  std::string_view rest_;
  int width_ = 0;
  int height_ = 0;
  std::string_view palette_;
  bool started_ = false;
  Disposal disposal_;
};

}  // namespace

std::unique_ptr<FrameReader> read_gif_frames(std::string_view bytes) {
  return std::make_unique<GifReader>(bytes);
}

}  // namespace hazumi
