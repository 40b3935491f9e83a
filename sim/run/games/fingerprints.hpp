#pragma once

#include <vector>

#include "sim/load/probes.hpp"
#include "sim/run/game.hpp"

namespace hazumi {

/// Tells the states of the built-in rules apart, for someone who watches these probes.
class Fingerprinter {
 public:
  Fingerprint of(const World& world, std::span<const Probe> watched, int grain);

 private:
  Fingerprint exact(const World& world, std::span<const Probe> watched);

  State stripped_;
};

}  // namespace hazumi
