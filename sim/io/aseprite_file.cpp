#include "sim/io/aseprite_file.hpp"

#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"

namespace hazumi {

namespace {

[[noreturn]] void refuse_aseprite(std::string_view why) {
  throw Error(fmt::format("the Aseprite file is damaged: {}", why));
}

/// Little-endian fields, taken one after another.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(size_t size) {
    if (size > rest_.size()) refuse_aseprite("it is cut off");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  uint8_t byte() { return take(1).front(); }
  int word() {
    const int low = byte();
    return low | byte() << 8;
  }
  int signed_word() { return static_cast<int16_t>(word()); }
  uint32_t dword() {
    const uint32_t low = word();
    return low | static_cast<uint32_t>(word()) << 16;
  }
  std::string_view text() { return take(word()); }
  std::string_view rest() const { return rest_; }

  /// A frame or a chunk, which begins with its own size.
  Fields block() { return Fields(take(dword() - size_t{4})); }

 private:
  std::string_view rest_;
};

class AsepriteParser {
 public:
  AsepriteFile parse(Fields fields) {
    Fields header(fields.take(128));
    header.take(6);
    const int frames = header.word();
    file_.width = header.word();
    file_.height = header.word();
    const int depth = header.word();
    if (depth != 8 && depth != 16 && depth != 32) refuse_aseprite("its colour mode is unknown");
    if (frames == 0 || file_.width == 0 || file_.height == 0) refuse_aseprite("it has no picture");
    limits::check_image(file_.width, file_.height);
    file_.pixel_bytes = depth / 8;
    const uint32_t flags = header.dword();
    has_opacities_ = (flags & 1) != 0;
    file_.blends_groups = (flags & 2) != 0;
    const int usual_milliseconds = header.word();
    header.take(8);
    file_.clear_index = header.byte();
    for (int i = 0; i < frames; ++i) add_frame(fields.block(), usual_milliseconds);
    return std::move(file_);
  }

 private:
  using Cel = AsepriteFile::Cel;

  void add_frame(Fields fields, int usual_milliseconds) {
    if (fields.word() != 0xF1FA) refuse_aseprite("a frame is not where it should be");
    const uint32_t few = fields.word();
    const int milliseconds = fields.word();
    fields.take(2);
    const uint32_t many = fields.dword();
    file_.frames.push_back({milliseconds > 0 ? milliseconds : usual_milliseconds});
    for (uint32_t left = many > 0 ? many : few; left > 0; --left) {
      limits::aseprite_parts.check(++parts_);
      Fields chunk = fields.block();
      switch (chunk.word()) {
        case 0x0004: add_old_palette(chunk, 255); break;
        case 0x0011: add_old_palette(chunk, 63); break;
        case 0x2004: add_layer(chunk); break;
        case 0x2005: add_cel(chunk); break;
        case 0x2018: add_tags(chunk); break;
        case 0x2019: add_palette(chunk); break;
        case 0x2023: add_tile_set(chunk); break;
        default: break;
      }
    }
  }

  void add_layer(Fields fields) {
    const int flags = fields.word();
    const int type = fields.word();
    const size_t level = fields.word();
    fields.take(4);
    AsepriteFile::Layer layer{.shows = (flags & 1) != 0 && (flags & 64) == 0,
                              .is_group = type == 1,
                              .is_background = (flags & 8) != 0,
                              .blend = fields.word(),
                              .opacity = fields.byte()};
    if (!has_opacities_ || layer.is_background) layer.opacity = 255;
    fields.take(3);
    fields.text();
    if (type == 2) layer.tile_set = fields.dword();
    if (level > open_groups_.size()) refuse_aseprite("a layer is in a group that is not there");
    limits::nesting.check(static_cast<int64_t>(level));
    open_groups_.resize(level);
    if (level > 0) layer.group = open_groups_.back();
    if (layer.group && !file_.layers[*layer.group].shows) layer.shows = false;
    if (layer.is_group) open_groups_.push_back(file_.layers.size());
    limits::aseprite_layers.check(std::ssize(file_.layers) + 1);
    file_.layers.push_back(layer);
  }

  void add_cel(Fields fields) {
    Cel cel{static_cast<size_t>(fields.word()), fields.signed_word(), fields.signed_word(),
            fields.byte()};
    const int kind = fields.word();
    if (kind > 3 || cel.layer >= file_.layers.size()) refuse_aseprite("a cel is of no known layer");
    cel.kind = static_cast<Cel::Kind>(kind);
    const int z = fields.signed_word();
    fields.take(5);
    if (cel.kind == Cel::Kind::linked) {
      const size_t frame = fields.word();
      if (frame >= file_.frames.size() || !file_.frames[frame].cels.contains(cel.layer)) {
        refuse_aseprite("a cel is linked to nothing");
      }
      const Cel link = std::exchange(cel, file_.frames[frame].cels.at(cel.layer));
      std::tie(cel.x, cel.y, cel.opacity) = std::tie(link.x, link.y, link.opacity);
    } else {
      cel.width = fields.word();
      cel.height = fields.word();
      if (cel.kind == Cel::Kind::tiles) {
        if (fields.word() != 32) refuse_aseprite("its tiles are not of 32 bits");
        cel.bits = {fields.dword(), fields.dword(), fields.dword(), fields.dword()};
        fields.take(10);
      }
      cel.data = fields.rest();
    }
    cel.z = z;
    file_.frames.back().cels[cel.layer] = cel;
  }

  void add_tags(Fields fields) {
    const int count = fields.word();
    limits::named_tables.check(std::ssize(file_.tags) + count);
    fields.take(8);
    for (int i = 0; i < count; ++i) {
      AsepriteFile::Tag tag{.from = fields.word(), .to = fields.word()};
      const int direction = fields.byte();
      tag.backward = direction == 1 || direction == 3;
      tag.pingpong = direction == 2 || direction == 3;
      tag.repeats = fields.word();
      fields.take(10);
      tag.name = fields.text();
      file_.tags.push_back(std::move(tag));
    }
  }

  void set_color(uint32_t index, Color color) {
    limits::aseprite_parts.check(++parts_);
    if (index < 256) file_.frames.back().palette[static_cast<int>(index)] = color;
  }

  void add_palette(Fields fields) {
    has_new_palette_ = true;
    fields.take(4);
    const uint32_t first = fields.dword();
    const uint32_t last = fields.dword();
    fields.take(8);
    for (uint32_t index = first; index <= last; ++index) {
      const bool is_named = (fields.word() & 1) != 0;
      set_color(index, {fields.byte(), fields.byte(), fields.byte(), fields.byte()});
      if (is_named) fields.text();
    }
  }

  void add_old_palette(Fields fields, int brightest) {
    const auto channel = [&] { return static_cast<uint8_t>(fields.byte() * 255 / brightest); };
    uint32_t index = 0;
    for (int packets = has_new_palette_ ? 0 : fields.word(); packets > 0; --packets) {
      index += fields.byte();
      const int count = fields.byte();
      for (int i = 0; i < (count > 0 ? count : 256); ++i) {
        set_color(index++, {channel(), channel(), channel(), 255});
      }
    }
  }

  void add_tile_set(Fields fields) {
    const uint32_t id = fields.dword();
    const uint32_t flags = fields.dword();
    const uint32_t count = fields.dword();
    AsepriteFile::TileSet set{0, fields.word(), fields.word()};
    limits::image_pixels.check(count);
    limits::image_pixels.check(int64_t{count} * set.width * set.height);
    set.count = static_cast<int>(count);
    fields.take(16);
    fields.text();
    if ((flags & 2) == 0) return;  // its tiles are in another file, which is an error if they show
    if ((flags & 1) != 0) fields.take(8);
    set.data = fields.take(fields.dword());
    file_.tile_sets[id] = set;
  }

  AsepriteFile file_;
  std::vector<size_t> open_groups_;
  bool has_opacities_ = false;
  bool has_new_palette_ = false;
  int64_t parts_ = 0;
};

}  // namespace

AsepriteFile read_aseprite_file(std::string_view bytes) {
  if (!is_aseprite(bytes)) throw Error("this is not an Aseprite file");
  return AsepriteParser().parse(Fields(bytes));
}

}  // namespace hazumi
