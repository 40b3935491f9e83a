#include "sim/load/sheet/atlas.hpp"

#include <deque>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/load/sheet/atlas_tags.hpp"
#include "sim/load/sheet/frame_names.hpp"
#include "sim/load/sheet/split_layers.hpp"

namespace hazumi {
namespace {

constexpr Range side{0, limits::image_side.most};
constexpr Range offset_range{-limits::image_side.most, limits::image_side.most};

/// `meta.image` may be a path on the author's machine, or be missing. So after the path as it is
/// written come ever shorter ends of it, and last the atlas's own name.
std::shared_ptr<const ImageFile> find_image(const Markup& meta, const std::string& atlas,
                                            FileCache& files) {
  const std::string written = meta.word("image");
  std::vector<std::string> tried;
  for (size_t at = 0; at < written.size();
       at = std::min(written.find_first_of("/\\", at), written.size()) + 1) {
    tried.push_back(resolve_path(folder_of(atlas), written.substr(at)));
  }
  const std::string namesake = atlas.substr(0, atlas.size() - extension_of(atlas).size()) + ".png";
  auto found = std::ranges::find_if(tried, is_file);
  if (found == tried.end()) {
    found = tried.insert(tried.end(), tried.empty() || is_file(namesake) ? namesake : tried.back());
  }
  return blaming(meta.place(), [&] { return files.image(*found); });
}

/// TexturePacker gives every frame a pivot in the middle unless told otherwise, which says nothing
/// of where the feet are.
Vec2 feet_of(const Markup& frame) {
  const Markup* point = frame.child("anchor");
  const bool is_pivot = point == nullptr;
  if (is_pivot) point = frame.child("pivot");
  const Vec2 usual{0.5, 1};
  if (point == nullptr) return usual;
  const Vec2 given{point->number("x", {-100, 100}), point->number("y", {-100, 100})};
  return is_pivot && given == Vec2{0.5, 0.5} ? usual : given;
}

SheetCell read_cell(const Markup& frame, const std::shared_ptr<const ImageFile>& image,
                    double scale) {
  const Markup* rect = frame.child("frame");
  if (rect == nullptr) frame.refuse("this frame has no 'frame' rectangle");
  int width = rect->integer("w", side);
  int height = rect->integer("h", side);

  // Aseprite counts its inner padding in the frame, but not in the trimmed size.
  const Markup* trim = frame.child("spriteSourceSize");
  const int spare = trim != nullptr ? width - trim->integer("w", side, width) : 0;
  const int padding =
      spare > 0 && spare == height - trim->integer("h", side, height) ? spare / 2 : 0;
  width -= 2 * padding;
  height -= 2 * padding;

  SheetCell cell{.image = image,
                 .rotated = frame.flag("rotated", false),
                 .milliseconds = static_cast<int>(frame.number("duration", {0, 1e7}, 0))};
  cell.source = Rect::sized(rect->integer("x", side) + padding, rect->integer("y", side) + padding,
                            cell.rotated ? height : width, cell.rotated ? width : height);
  if (cell.source.right > image->width || cell.source.bottom > image->height) {
    rect->refuse(fmt::format("this frame reaches outside {}, which is {}x{}",
                             in_quotes(image->path), image->width, image->height));
  }

  cell.canvas = to_box({0, 0, width, height});
  Vec2 whole{cell.canvas.right, cell.canvas.bottom};
  if (const Markup* source = frame.child("sourceSize");
      frame.flag("trimmed", true) && trim != nullptr && source != nullptr) {
    cell.canvas =
        cell.canvas + Vec2{trim->number("x", offset_range, 0), trim->number("y", offset_range, 0)};
    whole = {source->number("w", side), source->number("h", side)};
  }
  const Vec2 share = feet_of(frame);
  cell.feet = Vec2{share.x * whole.x, share.y * whole.y} * (1 / scale);
  cell.canvas = cell.canvas * (1 / scale);
  return cell;
}

/// `page` has the frames of one image, and `meta` its name and scale.
void add_page(Sheet& sheet, std::vector<std::string>& names, const Markup& page, const Markup& meta,
              FileCache& files) {
  if (page.items("frames").empty()) {
    page.refuse("this is not a sprite atlas: it has no 'frames'",
                "export JSON from Aseprite or TexturePacker; a plain grid goes in sprite.image");
  }
  const auto image = find_image(meta, *page.file, files);
  const double scale = meta.number("scale", {0.001, 1000}, 1);
  for (const Markup& frame : page.items("frames")) {
    sheet.atlas.push_back(read_cell(frame, image, scale));
    names.push_back(frame.word("filename", frame.name));
  }
}

/// Phaser's multi-atlas has a page for each of its `textures`.
void add_frames(Sheet& sheet, std::vector<std::string>& names, const MarkupDocument& document,
                FileCache& files) {
  const Markup& root = document.root;
  if (!document.is_json) root.refuse("this is not a sprite atlas: it is XML, and not JSON");
  limits::named_tables.check(std::ssize(root.items("textures")), root.place());
  for (const Markup& page : root.items("textures")) add_page(sheet, names, page, page, files);
  if (!root.items("textures").empty()) return;
  add_page(sheet, names, root, root.child("meta") != nullptr ? *root.child("meta") : root, files);
}

}  // namespace

Sheet read_atlas(const std::string& path, FileCache& files) {
  std::deque<MarkupDocument> packs;
  packs.push_back(files.markup(path));
  if (const Markup* meta = packs.front().root.child("meta")) {
    for (const Markup& other : meta->items("related_multi_packs")) {
      blaming(other.place(), [&] {
        limits::named_tables.check(std::ssize(packs));
        packs.push_back(files.markup(resolve_path(folder_of(path), other.text)));
      });
    }
  }
  Sheet sheet{path};
  std::vector<std::string> names;
  for (const MarkupDocument& pack : packs) add_frames(sheet, names, pack, files);
  for (const MarkupDocument& pack : packs) add_tags(sheet, pack.root, names);
  if (const Markup* meta = packs.front().root.child("meta")) {
    stack_split_layers(sheet, *meta, names);
  }
  if (sheet.tags.empty()) sheet.tags = tags_by_name(names);
  return sheet;
}

}  // namespace hazumi
