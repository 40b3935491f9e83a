#include "sim/io/image_outline.hpp"

#include <memory>
#include <utility>

#include <gif_lib.h>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/io/aseprite_file.hpp"
#include "sim/io/png_chunks.hpp"

namespace hazumi {

namespace {

int as_played(int milliseconds) { return milliseconds <= 10 ? 100 : milliseconds; }

ImageOutline outline_png(std::string_view bytes) {
  const PngOutline png = read_png_outline(bytes);
  ImageOutline outline{png.width, png.height};
  bool is_animated = false;
  bool has_pixels = false;
  for (const auto& [type, data] : png.chunks) {
    has_pixels |= type == "IDAT";
    is_animated |= type == "acTL" && !has_pixels;
    if (type != "fcTL" || !is_animated || data.size() < 24) continue;
    const uint32_t per_second = read_big_endian(data.substr(22), 2);
    outline.milliseconds.push_back(as_played(static_cast<int>(
        1000 * read_big_endian(data.substr(20), 2) / (per_second > 0 ? per_second : 100))));
  }
  if (outline.milliseconds.empty()) outline.milliseconds = {0};
  return outline;
}

ImageOutline outline_gif(std::string_view bytes) {
  const auto read = [](GifFileType* file, GifByteType* into, int size) {
    std::string_view& rest = *static_cast<std::string_view*>(file->UserData);
    const size_t copied = rest.copy(reinterpret_cast<char*>(into), size);
    rest.remove_prefix(copied);
    return static_cast<int>(copied);
  };
  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
      DGifOpen(&bytes, read, nullptr), [](GifFileType* file) { DGifCloseFile(file, nullptr); });
  const auto check = [](bool is_sound) {
    if (!is_sound) throw Error("the GIF file is damaged");
  };
  check(gif != nullptr);
  ImageOutline outline{gif->SWidth, gif->SHeight};
  GraphicsControlBlock control{};
  for (GifRecordType record{}; record != TERMINATE_RECORD_TYPE;) {
    check(DGifGetRecordType(gif.get(), &record) == GIF_OK);
    int code = 0;
    GifByteType* block = nullptr;
    if (record == EXTENSION_RECORD_TYPE) {
      check(DGifGetExtension(gif.get(), &code, &block) == GIF_OK);
      if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
        DGifExtensionToGCB(block[0], block + 1, &control);
      }
      while (block != nullptr) check(DGifGetExtensionNext(gif.get(), &block) == GIF_OK);
    } else if (record == IMAGE_DESC_RECORD_TYPE) {
      check(DGifGetImageHeader(gif.get()) == GIF_OK &&
            DGifGetCode(gif.get(), &code, &block) == GIF_OK);
      while (block != nullptr) check(DGifGetCodeNext(gif.get(), &block) == GIF_OK);
      outline.milliseconds.push_back(as_played(10 * std::exchange(control, {}).DelayTime));
    }
  }
  check(outline.width > 0 && outline.height > 0 && !outline.milliseconds.empty());
  limits::check_image(outline.width, outline.height);
  return outline;
}

ImageOutline outline_aseprite(std::string_view bytes) {
  const AsepriteFile file = read_aseprite_file(bytes);
  ImageOutline outline{file.width, file.height};
  for (const auto& frame : file.frames) outline.milliseconds.push_back(frame.milliseconds);
  return outline;
}

}  // namespace

ImageOutline read_image_outline(std::string_view bytes) {
  if (bytes.starts_with("GIF8")) return outline_gif(bytes);
  return is_aseprite(bytes) ? outline_aseprite(bytes) : outline_png(bytes);
}

}  // namespace hazumi
