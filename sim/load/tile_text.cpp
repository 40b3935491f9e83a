#include "sim/load/tile_text.hpp"

#include <algorithm>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

namespace {

/// False if the mark is no tile.
bool add_mark(LevelBuilder& builder, char mark, const CellGrid& grid, int column, int row) {
  const auto box = [&] { return grid.box_of(column, row); };
  const auto add_slope = [&](const Box& cell, bool rises) {
    const Block::Edge top =
        rises ? Block::Edge{cell.bottom, cell.top} : Block::Edge{cell.top, cell.bottom};
    builder.add(Block::between(cell.left, cell.right, top, {cell.bottom, cell.bottom}),
                Stuff::solid);
  };
  switch (mark) {
    case '#': builder.add_cell(column, row, Stuff::solid); break;
    case '=': builder.add_cell(column, row, Stuff::one_way); break;
    case 'H': builder.add_cell(column, row, Stuff::ladder); break;
    case '*': builder.add_cell(column, row, Stuff::goal); break;
    case '^':
      builder.add({{box().left, box().middle().y, box().right, box().bottom}}, Stuff::hazard);
      break;
    case '/':
    case '\\': add_slope(box(), mark == '/'); break;
    default: return mark == '.' || mark == ' ';
  }
  return true;
}

}  // namespace

Ground read_tile_text(const Text& text, int tile_size) {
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

  const CellGrid grid{
      {}, Vec2{1, 1} * tile_size, static_cast<int>(columns), static_cast<int>(rows.size())};
  LevelBuilder builder(grid);
  for (size_t y = 0; y < rows.size(); ++y) {
    for (size_t x = indent; x < rows[y].find_last_not_of(" \t") + 1; ++x) {
      if (!add_mark(builder, rows[y][x], grid, static_cast<int>(x - indent), static_cast<int>(y))) {
        const std::string_view rest = rows[y].substr(x);
        throw Error(
            text.place_of(first_line + static_cast<int>(y), static_cast<int>(x) + 1),
            "unknown tile " + in_quotes(rest.substr(0, offset_of_character(rest, 1))),
            "# is solid, = one-way, / and \\ slopes, H a ladder, ^ spikes, * the goal and . empty");
      }
    }
  }
  return std::move(builder).build();
}

}  // namespace hazumi
