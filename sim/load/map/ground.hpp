#pragma once

#include "sim/load/map/selector.hpp"

namespace hazumi {

/// Selectors, as they are written, for each kind of ground. One that is unset is left to be
/// guessed.
struct GroundChoice {
  using Selectors = std::optional<std::vector<std::string>>;

  Selectors solid;
  Selectors one_way;

  bool operator==(const GroundChoice&) const = default;
};

/// The tiles and objects that the selectors pick, as a level. One-way wins over solid, and what is
/// marked `ladder` is neither. A tile that has collision shapes is those shapes.
Level ground_of(const Map& map, const GroundChoice& choice, Warnings& warnings);

}  // namespace hazumi
