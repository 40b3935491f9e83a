#pragma once

#include "sim/engines/project.hpp"

namespace hazumi {

/// What a project's play depends on, as far as its files tell before it runs. A name that is merely
/// mentioned counts, so a guess errs towards the slower, whole engine.
struct RendererNeeds {
  /// Something that the renderer or the window drives, such as "VisibleOnScreenEnabler2D in
  /// enemy.tscn". It is empty if a headless Godot plays the game just the same.
  std::string reason;

  /// Whether frames must be drawn, even with no picture wanted.
  bool frames = false;

  /// Whether the game reads textures back, so that Mesa must keep their pixels.
  bool reads_textures = false;

  /// Whether the game reads the screen or builds on the last frame, so that each must be drawn
  /// whole.
  bool reads_screen = false;
};

/// `own_code` is the scene's probes and its other GDScript.
RendererNeeds renderer_needs(const Project& project, const std::string& own_code, int version);

}  // namespace hazumi
