#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/tiled.hpp"

namespace hazumi::test {

TEST_CASE("every kind of file may have a name in any script and with spaces") {
  const MapFolder box;
  box.tmx(MapFolder::layer("0,0,0,1,1,1", "name='Ground'"));
  box.ok(R"(set -e; export LC_ALL=C; d='弾み é'
    mkdir "$d" && mv m.tmx "$d/面 1.tmx" && mv ./*.png "$d"
    hazumi render player --clip player.walk --every 8 --sheet -o "$d/héros.png"
    hazumi init "$d/игра" --sheet "$d/héros.json" --map "$d/面 1.tmx"
    echo '5 R J' >"$d/ü.keys"
    hazumi trace "$d/игра/scene.toml" -i "$d/ü.keys" -o "$d/ü.csv"
    hazumi trace "$d/игра/scene.toml" -i "$d/ü.csv" | hazumi diff "$d/ü.csv" -
    hazumi render "$d/игра/scene.toml" --to 2 -o "$d/コマ/ñ_{tick}.png"
    hazumi check "$d" --update && hazumi check "$d")");
  CHECK(box.files("弾み é/コマ") == Strings{"ñ_00001.png", "ñ_00002.png"});
}

TEST_CASE("a name that is not UTF-8 works on the command line and is shown safely") {
  const Sandbox box;
  box.ok(R"(hazumi scenes ball >$'caf\xe9.toml' && hazumi render $'caf\xe9.toml' -o $'\xe9.png')");
  CHECK(box.image("\xe9.png").width() == 640);
  CHECK_THAT(box.refusal(R"(hazumi trace $'\xe9\e[2J.toml')"), has("'\uFFFD\uFFFD[2J.toml'"));
}

}  // namespace hazumi::test
