#include "cli/play/loaded_game.hpp"

namespace hazumi::cli::play {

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

std::string text_of(const std::exception& error) {
  const auto* own = dynamic_cast<const Error*>(&error);
  if (own == nullptr) return error.what();
  const std::string place = label(own->place);
  return (place.empty() ? "" : place + ": ") + own->what() +
         (own->hint.empty() ? "" : '\n' + own->hint);
}

}  // namespace hazumi::cli::play
