#include <fmt/format.h>

#include "sim/io/escape.hpp"
#include "sim/io/paths.hpp"
#include "sim/load/map/add_map.hpp"
#include "sim/load/sheet/atlas.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

TEST_CASE("every sheet and map of the corpus makes a scene that runs") {
  const auto folder = corpus();
  if (!folder) return;
  int count = 0;
  for (const std::string& name : files_under(*folder)) {
    const std::string path = *folder + "/" + name;
    const bool is_json = name.ends_with(".json") || name.ends_with(".tmj");
    const bool is_sheet = is_json && name.starts_with("sheets/");
    const bool is_map = !name.starts_with("sheets/") &&
                        (name.ends_with(".ldtk") || name.ends_with(".tmx") ||
                         (is_json && read_bytes(path).find("\"layers\"") != std::string::npos));
    if (!is_sheet && !is_map) continue;
    ++count;
    const Sandbox box;
    box.ok(fmt::format("hazumi init g --{} {} && hazumi render g/scene.toml --at 30 -o a.png",
                       is_sheet ? "sheet" : "map", shell_word(path)));
    if (!name.starts_with("maps/platformer-") ||
        box.read("g/scene.toml").find("\nspawn") == std::string::npos) {
      continue;
    }
    INFO(name);
    const Scene scene = load(box.path("g/scene.toml"), {"player.keys=120; 15 right"});
    const std::vector<double> x = values_of(scene, 135, "player.x");
    CHECK(values_of(scene, 120, "player.on_ground").back() == 1);
    CHECK(x[135] - x[120] > 9);
  }
  CHECK(count >= 44);
}

TEST_CASE("the corpus's maps match its goldens and each other") {
  const auto folder = corpus();
  if (!folder) return;
  Sandbox().ok("maps=" + shell_word(*folder + "/maps") + R"(; set -e
    draw() { echo "scene = { width = $2, height = $3, background = '${paper:-transparent}' }" >s.toml; hazumi render s.toml --at 1 --set "level.map=$maps/$1" -o $4; }
    flame() { draw render-cases-flame/assets/$1.tmx $2 $3 a.png; hazumi diff "$maps/render-cases-flame/goldens/${4:-$1}.png" a.png; }
    flame 8_tiles-flips 64 32 rendered_with_flip; flame oversized_tiles_orthogonal 64 64; paper=black flame test_tile_offset_orthogonal 32 32
    draw encodings-city/formats/example-city.json 1600 1600 json.png
    for kind in external-tsx base64 zlib gzip zstd infinite-base64-compressed; do
      draw encodings-city/formats/example-city-$kind.tmx 1600 1600 a.png; hazumi diff json.png a.png
    done)");
}

}  // namespace hazumi::test
