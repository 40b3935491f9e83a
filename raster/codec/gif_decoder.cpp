#include <array>
#include <utility>

#include <gif_lib.h>

#include "raster/codec/frame_reader.hpp"
#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"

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

/// The specification leaves 4 undefined. Old encoders wrote it for 3, and browsers read it so.
Disposal::Kind disposal_of(int mode) {
  if (mode == DISPOSE_PREVIOUS || mode == 4) return Disposal::Kind::restore;
  return mode == DISPOSE_BACKGROUND ? Disposal::Kind::wipe : Disposal::Kind::keep;
}

/// Lays giflib's images over each other. It follows browsers where they part from the
/// specification: the screen starts clear, and is wiped to clear rather than to the background.
class GifReader : public FrameReader {
 public:
  explicit GifReader(std::string_view bytes) : rest_(bytes) {
    int problem = 0;
    file_.reset(DGifOpen(this, read_some, &problem));
    if (!file_) refuse_gif(problem);
    if (file_->SWidth == 0 || file_->SHeight == 0) throw Error("damaged GIF: it has no pixels");
    limits::check_image(file_->SWidth, file_->SHeight);
  }

  bool next(Image& screen) override {
    GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
    for (GifRecordType type = next_record(); type != IMAGE_DESC_RECORD_TYPE; type = next_record()) {
      if (type == TERMINATE_RECORD_TYPE && started_) return false;
      if (type == TERMINATE_RECORD_TYPE) throw Error("damaged GIF: it has no frames");
      read_extension(control);
    }
    if (!started_) screen = Image(file_->SWidth, file_->SHeight);
    started_ = true;
    seconds = control.DelayTime / 100.0;
    draw_image(screen, control);
    return true;
  }

 private:
  struct Close {
    void operator()(GifFileType* file) const { DGifCloseFile(file, nullptr); }
  };

  static int read_some(GifFileType* file, GifByteType* out, int wanted) {
    auto& reader = *static_cast<GifReader*>(file->UserData);
    const size_t size = reader.rest_.copy(reinterpret_cast<char*>(out), wanted);
    reader.rest_.remove_prefix(size);
    reader.ran_out_ |= std::cmp_less(size, wanted);
    return static_cast<int>(size);
  }

  [[noreturn]] void refuse_gif(int code) const {
    const char* cause = GifErrorString(code);
    if (ran_out_ || cause == nullptr) cause = "the file is cut off";
    throw Error("damaged GIF: " + lower_case(cause));
  }

  void check(int status) const {
    if (status != GIF_OK) refuse_gif(file_->Error);
  }

  GifRecordType next_record() {
    while (rest_.starts_with('\0')) rest_.remove_prefix(1);  // some encoders end a block twice
    GifRecordType type{};
    check(DGifGetRecordType(file_.get(), &type));
    return type;
  }

  void read_extension(GraphicsControlBlock& control) {
    int label = 0;
    GifByteType* block = nullptr;  // its size, and then its bytes
    std::vector<GifByteType> data;
    for (check(DGifGetExtension(file_.get(), &label, &block)); block != nullptr;
         check(DGifGetExtensionNext(file_.get(), &block))) {
      data.insert(data.end(), block + 1, block + 1 + block[0]);
    }
    const std::string_view text(reinterpret_cast<const char*>(data.data()), data.size());
    if (label == GRAPHICS_EXT_FUNC_CODE) {
      if (data.size() < 4) throw Error("damaged GIF: a control block is too short");
      DGifExtensionToGCB(4, data.data(), &control);
    } else if (label == APPLICATION_EXT_FUNC_CODE && data.size() >= 14 &&
               (text.starts_with("NETSCAPE2.0\x01") || text.starts_with("ANIMEXTS1.0\x01"))) {
      const int repeats = data[12] | data[13] << 8;
      plays = repeats == 0 ? 0 : repeats + 1;
    }
  }

  void draw_image(Image& screen, const GraphicsControlBlock& control) {
    check(DGifGetImageHeader(file_.get()));
    const GifImageDesc& image = file_->Image;
    limits::check_image(image.Width, image.Height);
    const Rect area = Rect::sized(image.Left, image.Top, image.Width, image.Height);
    const Rect shown = intersection(area, screen.bounds());
    disposal_.before_frame(screen, shown, disposal_of(control.DisposalMode));
    if (area.empty()) return skip_codes();

    const ColorMapObject* palette = image.ColorMap != nullptr ? image.ColorMap : file_->SColorMap;
    std::vector<GifPixelType> indices(image.Width);
    for (const int row : row_order(image.Height, image.Interlace)) {
      check(DGifGetLine(file_.get(), indices.data(), image.Width));
      for (int x = shown.left; x < shown.right && area.top + row < shown.bottom; ++x) {
        const int index = indices[x - area.left];
        if (index == control.TransparentColor) continue;
        if (palette == nullptr || index >= palette->ColorCount) {
          throw Error("damaged GIF: a colour is not in the palette");
        }
        const GifColorType& color = palette->Colors[index];
        screen.at(x, area.top + row) = {color.Red, color.Green, color.Blue, 255};
      }
    }
  }

  void skip_codes() {
    GifByteType* block = nullptr;
    do {
      check(DGifGetCodeNext(file_.get(), &block));
    } while (block != nullptr);
  }

  std::string_view rest_;
  bool ran_out_ = false;
  std::unique_ptr<GifFileType, Close> file_;
  bool started_ = false;
  Disposal disposal_;
};

}  // namespace

std::unique_ptr<FrameReader> read_gif_frames(std::string_view bytes) {
  return std::make_unique<GifReader>(bytes);
}

}  // namespace hazumi
