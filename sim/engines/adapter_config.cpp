#include "sim/engines/adapter_config.hpp"

#include "sim/base/composite_mode.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/devices.hpp"
#include "sim/guest/drawing_calls.hpp"

namespace hazumi {

Json adapter_config(const Scene& scene, const GuestServices& services) {
  const GameSource& game = scene.settings.sources.game;
  Json config{
      {"seed", scene.params().scene.seed},
      {"fps", scene.params().scene.fps},
      {"drawing", services.expects_pictures},
      {"devices", devices_of(scene)},
      {"lists", services.lists_values},
      {"scale", services.picture_scale},
      {"setup", game.setup.value},
      {"start", game.start.value},
      {"probes", Json::array()},
      {"columns", trim("@columns " + join(strings_of(game.probes, &GameProbe::name), ","))}};
  for (const auto& [name, expression] : game.probes) {
    config["probes"].push_back({{"name", name}, {"expression", expression.value}});
  }
  return config;
}

Json drawing_numbers() {
  Json numbers;
  for (size_t i = 0; i < drawing_calls.size(); ++i) {
    numbers["calls"][std::string(drawing_calls[i].name)] = i;
  }
  for (size_t i = 0; i < composite_names.size(); ++i) {
    numbers["composite"][std::string(composite_names[i])] = i;
  }
  return numbers;
}

std::string config_text(const Json& config) {
  return config.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hazumi
