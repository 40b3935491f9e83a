#include <fmt/core.h>

#include "tests/support/check.hpp"
#include "tests/support/tiled.hpp"

namespace hazumi::test {

TEST_CASE("each limit is refused by name before the memory is taken") {
  const MapFolder box;
  box.ok(R"sh(set -e
    lines() { { yes "$1" || true; } | head -n "$2"; }
    word() { lines "$1" "$2" | tr -d '\n'; }
    for i in $(seq 10001); do echo "actors.a$i.kind = 'ball'"; done >actors.toml
    lines '# sixteen bytes' 4200000 >large.txt
    lines '1 J;1' 5000001 >busy.keys
    { lines 'repeat 1' 65; lines end 65; } >deep.keys
    echo "a = $(word [ 100000)" >deep.toml
    echo "$(word a. 100000)a = 1" >dotted.toml
    word '{"a":' 100000 >deep.json
    { word '<a>' 100000; word '</a>' 100000; } >deep.tmx
    for i in $(seq 70); do echo "extends = '$((i + 1)).toml'" >$i.toml; done
    for i in $(seq 70); do printf "%${i}s%s\n" '' invert; done >tree.txt
    echo "<map width='5000' height='5000' tilewidth='1' tileheight='1'/>" >wide.tmx
    printf 'GIF89a\377\377\377\377\0\0\0' >wide.gif)sh");
#ifdef HAZUMI_SANITIZED
  const std::string cap;  // the sanitizers reserve terabytes of addresses
#else
  const std::string cap = "ulimit -v 1048576; ";
#endif
  for (const auto& [arguments, limit] : std::vector<std::pair<std::string, std::string>>{
           {"render ball --scale 26 -o a.png", "16,384 pixels on a side"},
           {"diff wide.gif wide.gif", "16,384 pixels on a side"},
           {"trace ball --set 'scene={width=9000, height=9000}'", "64,000,000 pixels"},
           {"render ball --vary ball.x=1:900:1 --grid 20 -o a.png", "64,000,000 pixels"},
           {"trace player --keys 'repeat 2; 99999999; end'", "100,000,000 ticks"},
           {"render ball --ticks 1000001 -o f", "1,000,000 frames"},
           {"sweep ball --vary ball.x=1:20000:1 --vary ball.y=1:20000:1", "100,000,000 runs"},
           {"trace actors.toml", "10,000 actors"},
           {"trace ball --set level.map=wide.tmx", "16,000,000 cells"},
           {"trace player -i busy.keys", "10,000,000 changes of buttons"},
           {"trace large.txt", "64 MiB"},
           {"trace player -i large.txt", "64 MiB"},
           {"trace ball --set level.map=large.txt", "64 MiB"},
           {"trace player -i deep.keys", "64 levels"},
           {"trace deep.toml", "64 levels"},
           {"trace dotted.toml", "64 levels"},
           {"trace 1.toml", "64 levels"},
           {"trace player --set player.sprite.sheet=deep.json", "64 levels"},
           {"trace ball --set level.map=deep.tmx", "64 levels"},
           {"trace player --set player.behaviour=\"$(cat tree.txt)\"", "64 levels"}}) {
    CHECK_THAT(box.refusal(fmt::format("{}hazumi {}", cap, arguments)), has("limit") && has(limit));
  }
}

}  // namespace hazumi::test
