#include "sim/run/games/probe_hint.hpp"

#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/run/scripted_run.hpp"

namespace hazumi {

std::string hint_for_probe(Scene scene, size_t probe, int tick, GuestServices services) {
  constexpr int most_ticks = 600;
  constexpr const char* advice = "'hazumi inspect' lists what can be probed";
  GameSource& source = scene.settings.sources.game;
  if (probe >= source.probes.size()) return {};
  const std::string wanted = std::exchange(source.probes, {})[probe].expression.value;
  source.scope = {};
  services.lists_values = true;
  services.expects_pictures = false;
  try {
    return with_game(scene, services.silenced(), [&](Game& game) -> std::string {
      ScriptedRun run(game, {});
      run.restart(scene);
      run.advance_to(std::min(tick, most_ticks));
      const Listing listing = game.list();
      const auto nearest = likest_code(wanted, strings_of(listing.values, [](const auto& value) {
                                         return value.first.expression;
                                       }));
      if (!nearest) return advice;
      const auto& [expression, scope] = listing.values[*nearest].first;
      const std::string text = scope.text_in(*game.about().code);
      return "did you mean " + in_quotes(expression) +
             (text.empty() ? "" : ", with game.scope = " + in_quotes(text)) + "? " + advice;
    });
  } catch (const Error&) {
    return advice;
  }
}

}  // namespace hazumi
