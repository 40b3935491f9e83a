#pragma once

#include "sim/run/fit/dials.hpp"
#include "sim/run/fit/fit.hpp"

namespace hazumi {

/// The dials of a platformer, with ranges and guesses from a recording of it.
///
/// It has no dial for a key that was given by --set. Those of `fit.free` keep their own ranges.
Panel panel_for(const Scene& scene, size_t actor, const Fit& fit);

}  // namespace hazumi
