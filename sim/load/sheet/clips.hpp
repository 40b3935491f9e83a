#pragma once

#include <string_view>
#include <vector>

#include "sim/base/error.hpp"
#include "sim/core/show/clip.hpp"
#include "sim/load/settings.hpp"
#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// The sheet of a platformer that names none.
inline constexpr std::string_view built_in_art = "built-in:player.png";

/// A platformer's clips: one for each Role, in that order, then any others that it names.
std::vector<Clip> build_clips(const Settings& settings, const ActorSource& actor,
                              const Sheet& sheet, Warnings& warnings);

}  // namespace hazumi
