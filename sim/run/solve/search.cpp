#include "sim/run/solve/search.hpp"

#include <bit>

namespace hazumi {

void Reached::add(Vec2 at) {
  constexpr size_t most = 1'000'000;
  if (!is_on_map(at) || squares_.size() >= most) return;
  squares_.insert(std::bit_cast<uint64_t>(std::array{static_cast<int>(std::floor(at.x / side)),
                                                     static_cast<int>(std::floor(at.y / side))}));
}

std::vector<Vec2> Reached::middles() const {
  std::vector<Vec2> middles;
  middles.reserve(squares_.size());
  for (const uint64_t square : squares_) {
    const auto [x, y] = std::bit_cast<std::array<int, 2>>(square);
    middles.push_back(Vec2{x + 0.5, y + 0.5} * side);
  }
  std::ranges::sort(middles, {}, [](Vec2 at) { return std::pair(at.y, at.x); });
  return middles;
}

bool Search::is_record(double distance, Vec2 at) {
  const bool is_somewhere = !std::isnan(at.x + at.y);
  if (!origin && is_somewhere) origin = at;
  const std::pair score(distance, is_somewhere ? -length(at - *origin) : 0);
  if (record && score >= *record) return false;
  record = score;
  return true;
}

}  // namespace hazumi
