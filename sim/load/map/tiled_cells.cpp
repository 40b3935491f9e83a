#include "sim/load/map/tiled_cells.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/io/base64.hpp"
#include "sim/io/decompress.hpp"

namespace hazumi {
namespace {

std::vector<TileRef> decode(const Markup& data, const Markup& part, size_t count) {
  const std::string encoding = data.word("encoding");
  std::vector<TileRef> cells;
  if (encoding == "base64") {
    std::string bytes = decode_base64(part.text);
    if (const std::string method = data.word("compression"); !method.empty()) {
      bytes = decompress(method, bytes, 4 * count);
    }
    cells.resize(bytes.size() / 4);
    // Little-endian, as we are.
    std::copy_n(bytes.data(), 4 * cells.size(), reinterpret_cast<char*>(cells.data()));
  } else if (encoding == "csv") {
    for (std::string_view rest = trim(part.text); !rest.empty() && cells.size() <= count;) {
      cells.push_back({read_gid(trim(take_until(rest, ',')))});
    }
  } else if (encoding.empty()) {
    for (const Markup& tile : part.children) cells.push_back({read_gid(tile.word("gid", "0"))});
  } else {
    throw Error("unknown encoding " + in_quotes(encoding));
  }
  if (cells.size() != count) {
    throw Error(fmt::format("the data has {} cells than the {} that it should",
                            cells.size() < count ? "fewer" : "more", count));
  }
  return cells;
}

Rect area_of(const Markup& node, bool is_chunk) {
  const Range size{0, limits::map_cells.most};
  const Range position{-1e8, 1e8};
  return Rect::sized(is_chunk ? node.integer("x", position) : 0,
                     is_chunk ? node.integer("y", position) : 0, node.integer("width", size),
                     node.integer("height", size));
}

}  // namespace

uint32_t read_gid(std::string_view text) {
  uint32_t gid = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), gid);
  if (problem != std::errc{} || end != text.data() + text.size()) {
    throw Error(in_quotes(text) + " is not a tile id");
  }
  return gid;
}

TileLayer read_cells(const Markup& layer, int64_t& cells_so_far) {
  const Markup* data = layer.child("data");
  if (data == nullptr) layer.refuse("this layer has no data");
  return blaming(data->place(), [&]() -> TileLayer {
    if (data->child("chunk") == nullptr) {
      const Rect area = area_of(layer, false);
      limits::map_cells.check(cells_so_far += area.area());
      return {.area = area, .cells = decode(*data, *data, area.area())};
    }
    TileLayer whole;
    int64_t decoded = 0;
    for (const Markup& chunk : data->children) {
      whole.area = enclosing(whole.area, area_of(chunk, true));
      limits::map_cells.check(decoded += area_of(chunk, true).area());
    }
    limits::map_cells.check(cells_so_far += std::max(decoded, whole.area.area()));
    whole.cells.resize(whole.area.area());
    for (const Markup& chunk : data->children) {
      const Rect area = area_of(chunk, true);
      const std::vector<TileRef> cells =
          blaming(chunk.place(), [&] { return decode(*data, chunk, area.area()); });
      for (int row = 0; row < area.height() && !area.empty(); ++row) {
        const int start =
            (area.top - whole.area.top + row) * whole.area.width() + area.left - whole.area.left;
        std::copy_n(&cells[row * area.width()], area.width(), &whole.cells[start]);
      }
    }
    return whole;
  });
}

}  // namespace hazumi
