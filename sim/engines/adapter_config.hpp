#pragma once

#include <nlohmann/json.hpp>

#include "sim/guest/services.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

using Json = nlohmann::json;

/// What every adapter is told as it starts: `seed`, `fps`, `drawing`, `devices`, `lists`, `scale`,
/// `setup`, `start`, `probes`, and the line of its greeting that gives the `columns`.
Json adapter_config(const Scene& scene, const GuestServices& services);

/// The numbers that an adapter draws with, by name: `calls`, and the modes of `composite`.
Json drawing_numbers();

/// The config as JSON on one line. Bytes that are not UTF-8 are replaced.
std::string config_text(const Json& config);

}  // namespace hazumi
