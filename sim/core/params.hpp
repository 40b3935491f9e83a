#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "sim/base/color.hpp"

/// The numbers of a scene, each with its default. Lengths are pixels and time is ticks. Their
/// keys, ranges and help are in sim/load/parameter_table.cpp.
namespace hazumi {

/// A coordinate that may follow the canvas or the floor: `24`, `"100% - 24"`, `"floor - 120"`.
struct Position {
  double percent = 0;  ///< of the canvas's width or height
  bool from_floor = false;
  double offset = 0;
};

enum class SquashStyle : uint8_t { eased, classic };

struct SquashParams {
  double depth = 0.6;         ///< how flat the hardest landing is
  double full_speed = 13;     ///< the impact speed that gives the full depth
  double recovery = 0.45;     ///< share of the remaining gap closed each tick
  double stretch_max = 0.35;  ///< 0 turns stretch off
  double stretch_speed = 40;  ///< stretch is |vy| over this, up to the most
  double launch = 0;          ///< stretch set at once by a jump
  SquashStyle style = SquashStyle::eased;
};

struct BallParams {
  double radius = 18;
  double gravity = 0.5;
  double restitution = 0.82;  ///< share of the speed kept by a bounce
  double friction = 0;        ///< taken off vx on the ground
};

enum class Snap : uint8_t { floor, round, trunc, none };

struct PlatformerParams {
  double width = 16;  ///< of the body, not the picture
  double height = 28;
  double max_speed = 4;
  double acceleration = 0.24;
  double friction = 0.08;  ///< acts always, so the real top speed is max_speed less this
  double gravity = 0.3;
  double jump_speed = 8;
  double jump_cut = 0.5;  ///< share of the rise kept when jump is let go
  Snap snap = Snap::floor;
};

struct ActorParams {
  std::variant<BallParams, PlatformerParams> kind;
  std::optional<Position> x;  ///< a ball's centre, or the middle of a platformer's feet
  std::optional<Position> y;
  double vx = 0;
  double vy = 0;
  Color color = colors::ink;  ///< a ball's fill, or the tint of a sprite
  SquashParams squash;

  const BallParams* ball() const { return std::get_if<BallParams>(&kind); }
  const PlatformerParams* platformer() const { return std::get_if<PlatformerParams>(&kind); }
};

inline ActorParams default_ball() { return {}; }

inline ActorParams default_platformer() {
  return {
      .kind = PlatformerParams{}, .color = colors::white, .squash = {.depth = 0, .stretch_max = 0}};
}

struct SceneParams {
  int width = 640;
  int height = 360;
  int fps = 60;  ///< for playback and unit conversion only
  int ticks = 240;
  Color background = colors::paper;
  int seed = 1;
};

struct LevelParams {
  std::optional<Position> floor;
  bool walls = false;
  Color floor_color = rgb(0x969696);
};

struct Params {
  SceneParams scene;
  LevelParams level;
  std::vector<ActorParams> actors;
};

}  // namespace hazumi
