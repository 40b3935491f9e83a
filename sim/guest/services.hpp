#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "sim/base/font_file.hpp"
#include "sim/guest/drawing.hpp"

namespace hazumi {

using Say = std::function<void(const std::string&)>;

/// Passes each text on only the first time, since a game that is started again repeats itself.
Say once_each(Say say);

struct DrawingNeeds {
  std::vector<FontFile> fonts;
  Say warn;
};

/// What a guest needs of the program that runs it. Any thread may call these functions.
struct GuestServices {
  /// Passes on lines that are the game's own, or about it, each with its line end.
  std::function<void(std::string_view)> print = [](std::string_view) {};

  /// Takes each warning about the game, once.
  Say warn = [](const std::string&) {};

  /// Takes a line that says what hazumi has chosen to do, such as to leave a fast path.
  Say note = [](const std::string&) {};

  /// Is called often while a guest is waited for, and may throw to stop the work.
  std::function<void()> heartbeat = [] {};

  /// Makes a place for one process's drawing calls.
  std::function<std::unique_ptr<Drawing>(const DrawingNeeds&)> open_drawing;

  /// Whether the first run is likely to be drawn, so that a game can load with that in mind.
  bool expects_pictures = false;

  int picture_scale = 1;      ///< at which those pictures will be shown
  bool wants_shapes = false;  ///< a game that has collision shapes draws them over its pictures

  /// Whether a fast path has stepped aside in this command, so that the engine itself must play.
  bool has_stepped_aside = false;

  /// Whether an adapter will be asked to list the game's values, so that it can load with that in
  /// mind.
  bool lists_values = false;

  /// Whether the user may be shown the game's errors, so that a build must lead back to its source.
  bool shows_errors = true;

  /// Whether an adapter may press a button that the timeline does not, to pass a start screen.
  bool may_press_start = true;

  /// For a run whose prints, warnings and notes the user gets from another run.
  GuestServices silenced() const {
    GuestServices silent = *this;
    silent.print = [](std::string_view) {};
    silent.warn = silent.note = [](const std::string&) {};
    return silent;
  }
};

}  // namespace hazumi
