#pragma once

#include <array>
#include <string_view>
#include <tuple>

#include "sim/load/settings.hpp"

namespace hazumi {

/// A kind of game that knows nothing of hazumi, and so runs inside an adapter.
struct Engine {
  std::string_view key;  ///< that names such a game
  Text GameSource::*entry;
  std::string_view runtime;   ///< the program that runs it, unless game.runtime says otherwise
  std::string_view own_keys;  ///< those of the adapters' keys that not all of them take
  std::string_view buttons;   ///< what a timeline may name, in words
};

inline constexpr std::array<Engine, 3> engines{{
    {"game.web", &GameSource::web, "node",
     "game.scope game.browser game.canvas game.canvas_size game.files",
     "left, right, up, down, jump, click, or any KeyboardEvent.code"},
    {"game.godot", &GameSource::godot, "godot", "game.scene",
     "left, right, up, down, jump, click, or any action of the input map"},
    {"game.love", &GameSource::love, "love", "game.scope",
     "left, right, up, down, jump, click, or any KeyConstant"},
}};

/// Null for a game that speaks for itself, a recording, or none.
inline const Engine* engine_of(const GameSource& game) {
  for (const Engine& engine : engines) {
    if (!(game.*engine.entry).empty()) return &engine;
  }
  return nullptr;
}

/// The keys of which a scene with a game has exactly one.
inline constexpr std::array<std::string_view, 5> game_keys{"game.command", "game.web", "game.godot",
                                                           "game.love", "game.recording"};

inline Place place_of_game(const Settings& settings) {
  return std::apply([&](auto... keys) { return settings.place_of({std::string(keys)...}); },
                    game_keys);
}

}  // namespace hazumi
