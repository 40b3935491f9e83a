#include "sim/load/map/tiled_tiles.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

constexpr Range side{1, limits::image_side.most};
constexpr Range gap{0, limits::image_side.most};
constexpr Range any_id{0, ~TileRef::flags};

Vec2 alignment_of(const std::string& name) {
  if (name == "unspecified") return {0, 1};
  Vec2 alignment{0.5, 0.5};
  if (name.ends_with("left")) alignment.x = 0;
  if (name.ends_with("right")) alignment.x = 1;
  if (name.starts_with("top")) alignment.y = 0;
  if (name.starts_with("bottom")) alignment.y = 1;
  return alignment;
}

}  // namespace

TileRef TileStore::resolve(const Markup& owner, uint32_t gid) {
  const uint32_t id = gid & ~TileRef::flags;
  if (id == 0) return {};
  auto& resolved = resolved_[&owner];
  auto found = resolved.find(id);
  if (found == resolved.end()) {
    const Markup* best = nullptr;
    int first = 0;
    for (const Markup& child : owner.children) {
      const int child_first = child.name == "tileset" ? child.integer("firstgid", any_id) : 0;
      if (child_first <= first || child_first > static_cast<int>(id)) continue;
      best = &child;
      first = child_first;
    }
    if (best == nullptr) {
      throw Error(fmt::format("tile id {} is out of range: no tile set has it", id));
    }
    found = resolved.emplace(id, tile_index(tile_set(*best), static_cast<int>(id) - first)).first;
  }
  return {static_cast<uint32_t>(found->second + 1) | (gid & TileRef::flags)};
}

TileStore::TileSet& TileStore::tile_set(const Markup& reference) {
  const Markup& node =
      reference.find("source") == nullptr ? reference : *blaming(reference.place(), [&] {
        return &documents_.open(path_in(reference, "source"), "tileset");
      });
  TileSet& set = sets_[&node];
  if (set.node != nullptr) return set;
  set.node = &node;
  for (const Markup& child : node.children) {
    if (child.name == "tile") set.details[child.integer("id", any_id)] = &child;
  }
  if (const Markup* image = node.child("image")) {
    // The sizes that the file states may be stale, so the image itself is measured.
    set.image = image_of(*image, files_);
    set.grid = {node.integer("tilewidth", side), node.integer("tileheight", side),
                node.integer("margin", gap, 0), node.integer("spacing", gap, 0)};
    set.grid.fit(*set.image.file);
  }
  return set;
}

Tile TileStore::cut_tile(const TileSet& set, int id) {
  const auto detail = set.details.find(id);
  const Markup* own_image = detail != set.details.end() ? detail->second->child("image") : nullptr;
  if (own_image == nullptr && id >= set.grid.count()) {
    throw Error(fmt::format("a tile id is out of range: the tile set {} has no tile {}",
                            in_quotes(set.node->word("name")), id));
  }
  if (own_image == nullptr) return {set.image, set.grid.cell(id)};
  const KeyedImage image = image_of(*own_image, files_);
  const Markup& node = *detail->second;
  const Rect whole{0, 0, image.file->width, image.file->height};
  const Rect part =
      intersection(whole, Rect::sized(node.integer("x", gap, 0), node.integer("y", gap, 0),
                                      node.integer("width", side, whole.right),
                                      node.integer("height", side, whole.bottom)));
  if (part.empty()) node.refuse("this tile lies outside its image");
  return {image, part};
}

size_t TileStore::tile_index(TileSet& set, int id) {
  if (const auto found = set.loaded.find(id); found != set.loaded.end()) return found->second;
  limits::map_parts.check(std::ssize(tiles_) + 1);
  const Markup& node = *set.node;
  Tile tile = cut_tile(set, id);
  if (const Markup* offset = node.child("tileoffset")) {
    tile.offset = {offset->number("x", {-1e5, 1e5}, 0), offset->number("y", {-1e5, 1e5}, 0)};
  }
  tile.alignment = alignment_of(node.word("objectalignment", "unspecified"));
  tile.fills_cell = node.word("tilerendersize") == "grid";
  tile.keeps_aspect = node.word("fillmode") == "preserve-aspect-fit";

  // It is stored before its animation is read, as that may come back to it.
  const size_t index = set.loaded[id] = tiles_.size();
  tiles_.push_back(tile);
  const auto detail = set.details.find(id);
  if (detail == set.details.end()) return index;
  limits::nesting.check(++depth_);
  tile.properties = properties_of(*detail->second);
  for (const Markup& shape : detail->second->items("objectgroup")) {
    if (shape.name == "object") tile.shapes.push_back(read_object(node, shape));
  }
  for (const Markup& frame : detail->second->items("animation")) {
    // A frame shows only a tile's picture, so it gets a plain copy, which leads no further.
    Tile shown =
        blaming(frame.place(), [&] { return cut_tile(set, frame.integer("tileid", any_id)); });
    shown.offset = tile.offset;
    shown.placed = tile.source;
    shown.fills_cell = tile.fills_cell;
    shown.keeps_aspect = tile.keeps_aspect;
    tile.animation.push_back(
        {tiles_.size(), (tile.animation.empty() ? 0 : tile.animation.back().ends) +
                            frame.integer("duration", {0, 1e9})});
    tiles_.push_back(std::move(shown));
  }
  --depth_;
  tiles_[index] = std::move(tile);
  return index;
}

}  // namespace hazumi
