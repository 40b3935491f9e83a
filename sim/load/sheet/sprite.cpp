#include "sim/load/sheet/sprite.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/load/sheet/atlas.hpp"
#include "sim/load/sheet/clips.hpp"
#include "sim/load/sheet/loose_art.hpp"

namespace hazumi {
namespace {

Sheet cut_grid(const Settings& settings, const ActorSource& actor, FileCache& files) {
  const SpriteSource& sprite = actor.sprite;
  const std::string path =
      sprite.image.empty() ? std::string(built_in_art) : resolve_path(sprite.image);
  const auto image = blaming(sprite.image.place, [&] { return files.image(path); });
  Grid grid{sprite.cell[0], sprite.cell[1], sprite.margin, sprite.spacing};
  grid.fit(*image);
  if (grid.count() == 0) {
    const std::string table = actor.name + ".sprite.";
    throw Error(settings.place_of({table + "cell", table + "margin", table + "image"}),
                fmt::format("no cell of {}x{} fits in {}, which is {}x{}", grid.cell_width,
                            grid.cell_height, in_quotes(path), image->width, image->height),
                "give the size of one picture, as in sprite.cell = [16, 16]");
  }
  return {path, image, grid};
}

std::shared_ptr<const Sheet> load_sheet(const Settings& settings, const ActorSource& actor,
                                        FileCache& files) {
  if (actor.sprite.sheet.empty()) {
    return std::make_shared<const Sheet>(cut_grid(settings, actor, files));
  }
  const std::string path = resolve_path(actor.sprite.sheet);
  if (!is_loose_art(path)) {
    return blaming(actor.sprite.sheet.place,
                   [&] { return files.get<Sheet>(path, [&] { return read_atlas(path, files); }); });
  }
  std::optional<Grid> cell;
  if (settings.places.contains(actor.name + ".sprite.cell")) {
    cell = {actor.sprite.cell[0], actor.sprite.cell[1]};
  }
  const std::string key =
      cell ? fmt::format("{}x{} {}", cell->cell_width, cell->cell_height, path) : path;
  return blaming(actor.sprite.sheet.place, [&] {
    return files.get<Sheet>(key, [&] { return read_loose_art(path, cell, files); });
  });
}

}  // namespace

ActorLook load_sprite(const Settings& settings, const ActorSource& actor, FileCache& files) {
  const SpriteSource& sprite = actor.sprite;
  ActorLook look{
      load_sheet(settings, actor, files), {}, sprite.scale, sprite.facing == Facing::left};
  if (!sprite.anchor.empty()) look.feet = Vec2{sprite.anchor[0], sprite.anchor[1]};
  look.stacks_layers =
      std::ranges::all_of(actor.clips, [](const ClipSource& clip) { return clip.frames.empty(); });
  return look;
}

}  // namespace hazumi
