#pragma once

#include "sim/core/show/clip.hpp"
#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// The tag of this name, or else in another letter case; or an error that suggests the nearest.
const Tag& find_tag(const Sheet& sheet, const std::string& name);

/// The tag that best suits a role, or null. A whole name ("Idle") beats a word in one
/// ("hero_idle"), and among those, one that also names the actor wins.
const Tag* match_tag(const Sheet& sheet, Role role, const std::string& actor);

/// Whether a name has a word in it that artists use for a role.
bool names_a_role(const std::string& name);

}  // namespace hazumi
