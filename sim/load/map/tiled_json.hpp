#pragma once

#include "sim/io/markup.hpp"

namespace hazumi {

/// A map, tile set or template in Tiled's JSON, of any version, as the TMX that says the same.
Markup tmx_from_json(Markup json);

}  // namespace hazumi
