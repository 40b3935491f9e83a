#include "raster/codec/palette.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "raster/codec/quantise.hpp"

namespace hazumi {
namespace {

constexpr size_t most_counted = 1 << 17;

/// Calls `visit(color, start, length)` for each run of equal pixels.
template <class Visit>
void for_each_run(std::span<const Color> pixels, const Visit& visit) {
  for (size_t start = 0, end = 0; start < pixels.size(); start = end) {
    const auto word = std::bit_cast<uint32_t>(pixels[start]);
    while (end < pixels.size() && std::bit_cast<uint32_t>(pixels[end]) == word) ++end;
    visit(flatten(pixels[start]), start, end - start);
  }
}

void coarsen(Histogram& histogram, FlatColor mask) {
  ColorTable coarser;
  for (const auto& [color, count] : histogram.counts.sorted()) coarser[color & mask] += count;
  histogram = {std::move(coarser), mask};
}

}  // namespace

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

void Histogram::add(FlatColor color, uint64_t count) {
  if (color == clear) return;
  counts[color & mask] += count;
  while (counts.size() > most_counted) coarsen(*this, mask << 1 & mask & 0xFEFEFE);
}

void Histogram::add(const Image& image, const Rect& area) {
  for (int y = area.top; y < area.bottom; ++y) {
    for_each_run(image.row(y, area),
                 [&](FlatColor color, size_t, size_t length) { add(color, length); });
  }
}

void Histogram::add(const Histogram& other) {
  if (other.mask < mask) coarsen(*this, other.mask);
  for (const auto& [color, count] : other.counts.sorted()) add(color, count);
}

Palette::Palette(const Histogram& histogram) : colors_{0}, mask_(histogram.mask) {
  const std::vector<ColorTable::Entry> counted = histogram.counts.sorted();
  const std::vector<FlatColor> chosen = quantise(counted, 255);
  std::vector<size_t> nearest;
  std::vector<uint64_t> uses(chosen.size());
  for (const auto& [color, count] : counted) {
    uses[nearest.emplace_back(nearest_color(chosen, color))] += count;
  }

  // The commonest come first, so that most frames use only low indices, which have short codes.
  std::vector<size_t> order(chosen.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](size_t choice) { return uses[choice]; });
  std::vector<size_t> index_of(chosen.size());
  for (const size_t choice : order) {
    index_of[choice] = colors_.size();
    colors_.push_back(chosen[choice]);
  }
  for (size_t i = 0; i < counted.size(); ++i) indices_[counted[i].color] = index_of[nearest[i]];
}

bool Palette::map(std::span<const Color> pixels, uint8_t* indices) const {
  bool all_known = true;
  for_each_run(pixels, [&](FlatColor color, size_t start, size_t length) {
    const uint64_t index = color == clear ? 0 : indices_.at(color & mask_);
    all_known &= index != 0 || color == clear;
    std::fill_n(indices + start, length, index);
  });
  return all_known;
}

}  // namespace hazumi
