#include "raster/codec/frame_reader.hpp"

#include "sim/io/aseprite_file.hpp"

namespace hazumi {

std::unique_ptr<FrameReader> read_frames(std::string_view bytes) {
  if (is_aseprite(bytes)) return read_aseprite_frames(bytes);
  return bytes.starts_with("GIF8") ? read_gif_frames(bytes) : read_png_frames(bytes);
}

void Disposal::before_frame(Image& screen, const Rect& area, Kind kind) {
  screen.paste(replacement_, replacement_.bounds(), area_.left, area_.top);
  area_ = area;
  switch (kind) {
    case Kind::keep: replacement_ = {}; break;
    case Kind::wipe: replacement_ = Image(area.width(), area.height()); break;
    case Kind::restore: replacement_ = screen.cropped(area); break;
  }
}

}  // namespace hazumi
