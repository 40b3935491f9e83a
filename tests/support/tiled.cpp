#include "tests/support/tiled.hpp"

#include <fmt/format.h>

#include "sim/io/escape.hpp"

namespace hazumi::test {

MapFolder::MapFolder() {
  Image tiles(8, 2);
  for (int i = 0; i < 16; ++i) tiles.at(i / 4 * 2 + i % 2, i % 4 / 2) = cell_color(i);
  write("tiles.png", tiles);
  write("s.toml", "scene = { width = 6, height = 4, background = 'transparent' }");
}

std::string MapFolder::tmx(const std::string& body, const std::string& attributes,
                           const std::string& tile_details) const {
  return write("m.tmx",
               fmt::format("<map {} width='3' height='2' tilewidth='2' tileheight='2'>\n"
                           "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2'><image "
                           "source='tiles.png'/>{}</tileset>\n{}</map>",
                           attributes, tile_details, body));
}

std::string MapFolder::layer(const std::string& csv, const std::string& attributes) {
  return fmt::format("<layer {} width='3' height='2'><data encoding='csv'>{}</data></layer>",
                     attributes, csv);
}

std::string MapFolder::shown(const std::string& map, const std::string& flags) const {
  ok(fmt::format("hazumi render s.toml --set level.map={} -o out.png {}", shell_word(map), flags));
  const Image picture = image("out.png");
  std::string letters;
  for (const Color pixel : picture.pixels()) {
    if (letters.size() % 7 == 6) letters += '|';
    letters += pixel.a == 0 ? '.' : '?';
    for (int i = 0; i < 16; ++i) {
      if (pixel == cell_color(i)) letters.back() = static_cast<char>('a' + i);
    }
  }
  return letters;
}

}  // namespace hazumi::test
