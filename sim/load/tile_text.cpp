#include "sim/load/tile_text.hpp"

#include <algorithm>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

Level read_tile_text(const Text& text, int tile_size) {
  const std::string_view all = text.value;
  const size_t first_mark = all.find_first_not_of(" \t\n");
  if (first_mark == std::string_view::npos) throw Error(text.place, "level.tiles has no rows");
  const size_t start = all.rfind('\n', first_mark) + 1;
  const std::string_view body = all.substr(start, all.find_last_not_of(" \t\n") + 1 - start);
  const int first_line = 1 + static_cast<int>(std::count(all.begin(), all.begin() + start, '\n'));
  limits::map_cells.check(std::ranges::count(body, '\n'), text.place);

  const std::vector<std::string_view> rows = split(body, '\n');
  size_t indent = std::string_view::npos;
  size_t end = 0;
  for (const std::string_view row : rows) {
    indent = std::min(indent, row.find_first_not_of(" \t"));
    end = std::max(end, row.find_last_not_of(" \t") + 1);
  }
  const size_t columns = end - indent;
  limits::map_cells.check(static_cast<int64_t>(columns * rows.size()), text.place);

  std::vector<Solidity> tiles(columns * rows.size());
  for (size_t y = 0; y < rows.size(); ++y) {
    for (size_t x = indent; x < rows[y].find_last_not_of(" \t") + 1; ++x) {
      const char mark = rows[y][x];
      if (mark == '#' || mark == '=') {
        tiles[y * columns + x - indent] = mark == '#' ? Solidity::solid : Solidity::one_way;
      } else if (mark != '.' && mark != ' ') {
        const std::string_view rest = rows[y].substr(x);
        throw Error(text.place_of(first_line + static_cast<int>(y), static_cast<int>(x) + 1),
                    "unknown tile " + in_quotes(rest.substr(0, offset_of_character(rest, 1))),
                    "'#' is solid, '=' is one-way and '.' is empty");
      }
    }
  }
  const Vec2 cell{1.0 * tile_size, 1.0 * tile_size};
  return {
      {{}, cell, static_cast<int>(columns), static_cast<int>(rows.size())}, std::move(tiles), {}};
}

}  // namespace hazumi
