#pragma once

#include "raster/output/scene_film.hpp"
#include "sim/run/variants.hpp"

namespace hazumi {

/// What --label was given, as none, one for all the variants, or one for each. A single text is a
/// list if its commas part it into as many as there are variants, and it does not read as a
/// sentence with fields.
std::vector<std::string> labels_for(std::vector<std::string> given, int64_t variants);

/// The scene of a run, with its label. The framing's labels must have come from `labels_for`.
LabelledScene labelled(const Scene& scene, const Variants& variants, int64_t run,
                       const Framing& framing);

}  // namespace hazumi
