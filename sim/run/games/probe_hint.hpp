#pragma once

#include "sim/run/game.hpp"

namespace hazumi {

/// Advice on one of the scene's probes, which has given no value by this tick. It plays the game
/// again to list its values, and names the one that is most like the probe.
std::string hint_for_probe(Scene scene, size_t probe, int tick, GuestServices services);

}  // namespace hazumi
