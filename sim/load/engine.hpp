#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/load/settings.hpp"

namespace hazumi {

struct GuestServices;
struct LaunchPlan;
struct Scene;

/// A kind of game that knows nothing of hazumi, and so runs inside an adapter. Each folder of
/// sim/engines defines one.
struct Engine {
  std::string_view key;   ///< of a scene that names such a game, as in "game.love"
  std::string_view help;  ///< for that key, in the manual

  /// A file with one of these endings is a game, and so is a folder that has one of these files.
  std::string_view endings;
  std::string_view project_files;

  /// A file of this name keeps the engine's editor out of a folder. It may be empty.
  std::string_view ignore_file;

  std::string_view own_keys;  ///< the keys that it takes, of those that not every engine does
  std::string_view buttons;   ///< what a timeline may name, in words for the user

  /// What the game is sent for a button of which the scene says nothing. Every engine knows a key
  /// by its KeyboardEvent.code, as well as by its own name for it.
  std::string (*key_for)(const std::string& button);

  /// The program that runs the game, unless game.runtime names another.
  std::string_view (*usual_program)(const GameSource& game);

  /// Sets keys that the scene leaves open from the game's own settings. It may be null. It is
  /// called again when the timeline gains buttons.
  void (*fill_in)(Scene& scene, const std::string& first_file);

  /// Prepares the game, and says how its processes are started.
  LaunchPlan (*launch_plan)(const Scene& scene, const GuestServices& services);
};

/// The first of the engine's project files that this folder has, or nothing.
std::string project_file_in(const std::string& folder, const Engine& engine);

/// The path without any `?query` at its end, unless some file really has that name.
std::string without_query(const std::string& path);

/// The table in sim/engines/engines.cpp.
std::span<const Engine* const> engines();

/// The engine that has this key, or null.
const Engine* engine_with_key(std::string_view key);

/// The keys of which a scene with a game has exactly one.
const std::vector<std::string>& game_keys();

/// Where the scene names its game.
Place place_of_game(const Settings& settings);

}  // namespace hazumi
