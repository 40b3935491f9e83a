#pragma once

#include "sim/io/table.hpp"
#include "sim/load/scene.hpp"

/// Keys, as `hazumi params`, `hazumi init` and the manual show them.
namespace hazumi {

/// A row of key, value, unit, range and help for each key of the settings as they stand.
Table describe_keys(Settings settings);

/// The same for a scene, with the clips that it plays without naming them.
Table describe_keys(const Scene& scene);

}  // namespace hazumi
