#include "sim/engines/launch_plan.hpp"

#include <filesystem>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

LaunchPlan launch_plan_for(const Scene& scene, const GuestServices& services) {
  const GameSource& game = scene.settings.sources.game;
  if (game.kind != nullptr) return game.kind->launch_plan(scene, services);
  return {.invocation = {.command = strings_of(game.command, &Text::value),
                         .folder = game.folder.empty() ? game.command.front().folder
                                                       : resolve_path(game.folder),
                         .if_missing = "game.command is a list of words, and a program beside the "
                                       "scene needs ./ in front, as in [\"./game\", \"--fast\"]"},
          .reset = Reset::promised,
          .remedy = "probe it: have the game report {} among its @columns"};
}

std::string runtime_or(const GameSource& game, std::string_view usual) {
  if (game.runtime.empty()) return std::string(usual);
  if (name_start(game.runtime.value) == 0) return game.runtime.value;
  return std::filesystem::absolute(resolve_path(game.runtime)).string();
}

std::optional<std::string> word_after(const std::string& button, std::string_view pairs) {
  const std::vector<std::string_view> words = words_of(pairs);
  for (size_t i = 0; i + 1 < words.size(); i += 2) {
    if (same_in_any_case(button, words[i])) return std::string(words[i + 1]);
  }
  return std::nullopt;
}

std::optional<std::string> last_after(const std::string& code, std::string_view prefix) {
  if (code.size() != prefix.size() + 1 || !code.starts_with(prefix)) return std::nullopt;
  return code.substr(prefix.size());
}

std::string plain_key(const std::string& code) {
  if (is_among(code, "ArrowLeft ArrowRight ArrowUp ArrowDown")) return code.substr(5);
  return last_after(code, "Key").value_or(last_after(code, "Digit").value_or(code));
}

}  // namespace hazumi
