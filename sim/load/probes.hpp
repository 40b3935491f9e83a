#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/content.hpp"
#include "sim/core/quantities.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// The quantities of one scene, by the names that a trace gives them.

/// The actor of this name, or an error that suggests the nearest.
size_t find_actor(const Settings& settings, std::string_view name);

/// Those of a full trace, in its order.
std::vector<Probe> all_probes(const Settings& settings, const Content& content);

std::optional<Probe> probe_named(const Settings& settings, std::string_view name);
std::string name_of(const Settings& settings, const Probe& probe);

/// The unit of a column that is named as hazumi names them, or nothing.
std::string_view unit_of_column(std::string_view name);

/// What the numbers of a clip or a leaf stand for.
std::vector<std::string> names_shown_by(const Probe& probe, const Content& content);

}  // namespace hazumi
