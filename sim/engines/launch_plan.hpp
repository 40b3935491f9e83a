#pragma once

#include <functional>

#include "sim/engines/project.hpp"
#include "sim/engines/virtual_display.hpp"
#include "sim/guest/guest.hpp"
#include "sim/io/table.hpp"
#include "sim/load/engine.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// How a process that has played one run can be given another.
enum class Reset : uint8_t {
  promised,  ///< the program says that a reset forgets everything, and is checked throughout
  fresh,     ///< an adapter makes a new context or a fork for each run
  never,     ///< each run needs a process of its own
};

/// How the processes of a scene's game are started, and what differs between kinds of game once
/// they run.
struct LaunchPlan {
  Invocation invocation;  ///< with a workspace, and no folder of its own, it starts there
  Prologue prologue;
  Reset reset = Reset::fresh;

  /// Whether the game is told the scene's size, as that of its window.
  bool takes_window = false;

  /// Whether the adapter is on a fast path, which it may leave by saying `@aside`.
  bool may_step_aside = false;

  /// The keys that would choose the engine that hazumi has now chosen for this game.
  Record chosen_keys;

  /// Parts of lines that the engine prints for any game, and that the user is spared.
  std::vector<std::string_view> ignored_prints;

  // These three are hints for errors.
  std::string if_it_dies;     ///< the game dies or falls silent before its greeting
  std::string_view if_blank;  ///< nothing has been drawn; it follows the usual advice
  std::string_view remedy = "probe it, with --probe or [game.probes]: {}";  ///< as in About

  /// Where the parameters have their holes. Null for a program, which announces its parameters.
  std::shared_ptr<GameCode> code;

  /// If set, each process has a workspace, and this puts there what all variants share.
  std::function<void(Workspace&)> fill_workspace;

  /// The files of one variant, which are put in the workspace before each run.
  std::function<std::vector<Workspace::File>(const Scene&)> variant_files;

  /// Whether the engine reads such a file as it starts, before the adapter is greeted.
  std::function<bool(const std::string& name)> reads_at_start = [](const auto&) { return false; };

  /// The project that the workspace has a copy of, if it has one.
  std::shared_ptr<const Project> project;

  /// The display on which its processes open their windows, if they need one of hazumi's.
  std::shared_ptr<const VirtualDisplay> display;
};

/// The plan of the scene's engine, or else of its game.command.
LaunchPlan launch_plan_for(const Scene& scene, const GuestServices& services);

/// The program that game.runtime names, or else the usual one.
std::string runtime_or(const GameSource& game, std::string_view usual);

/// The word after a button's name in a list such as "jump Space attack KeyX", in any letter case.
std::optional<std::string> word_after(const std::string& button, std::string_view pairs);

/// The one character after the prefix, if the code is just that, as "Digit1" is.
std::optional<std::string> last_after(const std::string& code, std::string_view prefix);

/// The KeyboardEvent.code of a letter, a digit or an arrow, less its "Key", "Digit" or "Arrow". Any
/// other name stays as it is.
std::string plain_key(const std::string& code);

}  // namespace hazumi
