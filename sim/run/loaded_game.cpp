#include "sim/run/loaded_game.hpp"

namespace hazumi {

LoadedGame::LoadedGame(SceneRequest request, const GuestServices& services)
    : request_(std::move(request)), scene_(variant("", {})), game_(open_game(scene_, services)) {}

Scene LoadedGame::variant(const std::string& script, const Values& values) const {
  SceneRequest request = request_;
  request.input.reset();
  request.keys = script;
  for (const auto& [name, value] : values) request.sets.push_back((name + '=').append(value));
  const std::lock_guard held(lock_);
  Warnings said_at_the_start;
  return load_scene(request, files_, said_at_the_start);
}

}  // namespace hazumi
