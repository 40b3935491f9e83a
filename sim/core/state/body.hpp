#pragma once

#include <array>
#include <cmath>
#include <string_view>

#include "sim/base/flags.hpp"
#include "sim/base/geometry.hpp"

namespace hazumi {

enum class Event : uint8_t {
  jump,
  land,
  attack,
  hit,
  hurt,
  fell,
  animation_end,
  wall_jump,
  dash,
  died,
  respawn,
  goal
};

inline constexpr std::array<std::string_view, 12> event_names{
    "jump",          "land",      "attack", "hit",  "hurt",    "fell",
    "animation_end", "wall_jump", "dash",   "died", "respawn", "goal"};

using Events = Flags<Event>;

/// What every actor has, whatever its kind.
struct Body {
  double x = 0;
  double y = 0;
  double vx = 0;
  double vy = 0;
  double impact = 0;  ///< |vy| as it last met the ground
  bool on_ground = false;
  bool fallen = false;   ///< out of the level, or dead
  uint16_t hurt_by = 0;  ///< which actor's blow raised `hurt`
  Events events;         ///< of the last live tick

  bool operator==(const Body&) const = default;
  Vec2 position() const { return {x, y}; }

  /// Records whether it ends this tick on the ground, and raises `land` as it arrives.
  void set_on_ground(bool is_on_ground) {
    if (is_on_ground) impact = std::abs(vy);
    if (is_on_ground && !on_ground) events.add(Event::land);
    on_ground = is_on_ground;
  }

  /// How much hit stop or shake its events call for: that for a hit or for a hard landing.
  template <class Params>
  auto reaction(const Params& params) const {
    const bool landed_hard = events.has(Event::land) && impact >= params.land_speed;
    return std::max(events.has(Event::hit) ? params.hit : 0, landed_hard ? params.land : 0);
  }
};

}  // namespace hazumi
