#include "raster/codec/webp_encoder.hpp"

#include <webp/encode.h>

#include "sim/base/limits.hpp"

namespace hazumi {
namespace {

constexpr limits::Limit webp_side{WEBP_MAX_DIMENSION, "pixels on a side of a WebP"};
constexpr limits::Limit webp_bytes{0xFFFF'FFF0, "bytes (4 GiB) in a WebP"};
constexpr size_t riff_header_bytes = 12;
constexpr size_t extended_header_bytes = 18;

std::string little_endian(int64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> 8 * i);
  return text;
}

/// A RIFF chunk, whose body must be of even length.
std::string riff_chunk(const char* name, const std::string& body) {
  return name + little_endian(std::ssize(body), 4) + body;
}

/// libwebp's scale is far more generous than that of the video formats. On this curve, a quality
/// gives about the same PSNR in a WebP as in an MP4.
float libwebp_quality(int quality) {
  const int square = quality * quality;
  return static_cast<float>(square * square / 1e6);
}

}  // namespace

Patch webp_patch(const Image& image, Rect area, std::optional<int> quality) {
  area.left &= ~1;  // a frame's corner must be even
  area.top &= ~1;
  const Image pixels = image.cropped(area);
  WebPConfig config{};
  WebPPicture picture{};
  std::string file;
  bool is_done = WebPConfigInit(&config) != 0 && WebPPictureInit(&picture) != 0;
  config.lossless = config.exact = picture.use_argb = quality ? 0 : 1;
  // Without loss, method 0 doubles the bytes, and an effort of 25 or more saves 8% in 1.6 times the
  // time.
  config.method = quality ? 2 : 1;
  config.quality = quality ? libwebp_quality(*quality) : 20;
  picture.width = pixels.width();
  picture.height = pixels.height();
  picture.custom_ptr = &file;
  picture.writer = [](const uint8_t* bytes, size_t size, const WebPPicture* from) {
    static_cast<std::string*>(from->custom_ptr)->append(bytes, bytes + size);
    return 1;
  };
  is_done = is_done &&
            WebPPictureImportRGBA(&picture, &pixels.row(0, pixels.bounds()).front().r,
                                  4 * pixels.width()) != 0 &&
            WebPEncode(&config, &picture) != 0;
  WebPPictureFree(&picture);
  if (!is_done) throw Error("libwebp could not encode a frame", "there may be too little memory");
  // A lossy picture with alpha has a header that an animation has only once.
  const bool is_extended = file.compare(riff_header_bytes, 4, "VP8X") == 0;
  return {area, file.substr(riff_header_bytes + (is_extended ? extended_header_bytes : 0))};
}

WebpEncoder::WebpEncoder(OutputFile& file, const Rect& canvas, bool has_alpha, int plays)
    : file_(file) {
  webp_side.check(std::max(canvas.width(), canvas.height()));
  file.hold_back();
  const int features = has_alpha ? 0x12 : 0x02;
  write(riff_chunk("RIFF", "WEBP") +
        riff_chunk("VP8X", little_endian(features, 4) + little_endian(canvas.width() - 1, 3) +
                               little_endian(canvas.height() - 1, 3)) +
        riff_chunk("ANIM", little_endian(0, 4) + little_endian(plays, 2)));
}

/// A frame that stays longer than its field can say is written again.
void WebpEncoder::add(const Patch& patch) {
  constexpr char replaces = 0x02;  // and is not blended
  constexpr int64_t longest = 0xFF'FFFF;
  const Rect& area = patch.area;
  for (int64_t left = patch.lasts; left > 0; left -= longest) {
    std::string body;
    for (const int field : {area.left / 2, area.top / 2, area.width() - 1, area.height() - 1}) {
      body += little_endian(field, 3);
    }
    body += little_endian(std::min(left, longest), 3);
    write(riff_chunk("ANMF", (body += replaces) += patch.bytes));
  }
}

void WebpEncoder::finish() { file_.overwrite(4, little_endian(size_ - 8, 4)); }

void WebpEncoder::write(const std::string& bytes) {
  webp_bytes.check(size_ += std::ssize(bytes));
  file_.write(bytes);
}

}  // namespace hazumi
