#include "raster/codec/palette.hpp"

#include <algorithm>

#include "raster/codec/runs.hpp"

namespace hazumi {

std::vector<ColorRun> runs_of(const Image& image, const Rect& area) {
  std::vector<ColorRun> runs;
  size_t row_runs = 0;
  for (int y = area.top; y < area.bottom; ++y) {
    const std::span<const Color> row = image.row(y, area);
    const size_t before = runs.size();
    if (y > area.top &&
        std::memcmp(row.data(), &image.at(area.left, y - 1), row.size_bytes()) == 0) {
      runs.resize(before + row_runs);
      std::copy_n(&runs[before - row_runs], row_runs, &runs[before]);
      continue;
    }
    for (size_t start = 0, end = 0; start < row.size(); start = end) {
      end = end_of_run(row, start);
      runs.push_back({flatten(row[start]), static_cast<uint32_t>(end - start)});
    }
    row_runs = runs.size() - before;
  }
  return runs;
}

size_t ColorTable::place_of(FlatColor color) const {
  const size_t last = entries_.size() - 1;
  size_t place = (color * 0x9E3779B97F4A7C15 >> 40) & last;
  while (entries_[place].color != color && entries_[place].color != clear) {
    place = (place + 1) & last;
  }
  return place;
}

uint64_t& ColorTable::operator[](FlatColor color) {
  if (Entry& known = entries_[place_of(color)]; known.color == color) return known.value;
  if (++size_ * 2 > entries_.size()) {
    std::vector<Entry> old(entries_.size() * 4);
    old.swap(entries_);
    for (const Entry& entry : old) {
      if (entry.color != clear) entries_[place_of(entry.color)] = entry;
    }
  }
  return (entries_[place_of(color)] = {color, 0}).value;
}

std::vector<ColorTable::Entry> ColorTable::sorted() const {
  std::vector<Entry> entries = entries_;
  std::erase_if(entries, [](const Entry& entry) { return entry.color == clear; });
  std::ranges::sort(entries, {}, &Entry::color);
  return entries;
}

bool Palette::grow(const ColorTable& counts, size_t most, int most_levels) {
  std::vector<ColorTable::Entry> counted = counts.sorted();
  std::erase_if(counted,
                [&](const ColorTable::Entry& entry) { return indices_.at(entry.color) != 0; });
  std::ranges::stable_sort(counted, std::greater{}, &ColorTable::Entry::value);
  for (const ColorTable::Entry& entry : counted) {
    if (colors_.size() <= most) {
      indices_[entry.color] = colors_.size();
      colors_.push_back(entry.color);
      continue;
    }
    const auto levels_from = [&](FlatColor color) { return levels_between(color, entry.color); };
    const auto nearest = std::ranges::min_element(colors_, {}, levels_from);
    if (levels_from(*nearest) > most_levels) return false;
    indices_[entry.color] = nearest - colors_.begin();
  }
  return true;
}

// A short run is written as a longer one, whose end the next overwrites, which saves a call.
void Palette::map(std::span<const ColorRun> runs, std::vector<uint8_t>& indices) const {
  constexpr size_t short_run = 32;
  size_t total = 0;
  for (const ColorRun& run : runs) total += run.length;
  indices.resize(total + short_run);
  uint8_t* out = indices.data();
  for (const auto& [color, length] : runs) {
    const int index = static_cast<int>(indices_.at(color));
    std::memset(out, index, short_run);
    if (length > short_run) std::memset(out, index, length);
    out += length;
  }
  indices.resize(total);
}

}  // namespace hazumi
