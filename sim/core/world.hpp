#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/base/geometry.hpp"
#include "sim/core/buttons.hpp"
#include "sim/core/clip.hpp"

namespace hazumi {

enum class Event : uint8_t { jump, land, attack, hit, hurt, fell, animation_end };

inline constexpr std::array<std::string_view, 7> event_names{"jump", "land", "attack",       "hit",
                                                             "hurt", "fell", "animation_end"};

using Events = Flags<Event>;

/// How an actor is drawn. Movement never reads it.
struct Pose {
  double squash = 1;  ///< the state behind scale_y
  double scale_y = 1;
  Vec2 at;  ///< draw_x and draw_y
  Playhead playhead;
  int cell = 0;
};

struct Actor {
  double x = 0;
  double y = 0;
  double vx = 0;
  double vy = 0;
  double impact = 0;  ///< |vy| as it last met the ground
  bool on_ground = false;
  int8_t facing = 1;
  Events events;  ///< of this tick

  Buttons held;            ///< what the timeline holds on this tick
  Buttons applied;         ///< what the controller saw on the last tick
  int64_t held_until = 0;  ///< the timeline need not be asked again before this tick has passed

  Pose pose;
};

/// Everything that changes in a run. It is sized at the start, and may be copied.
struct World {
  int tick = 0;
  bool frozen = false;
  Vec2 camera;  ///< the point at the middle of the view
  std::optional<double> floor;
  std::vector<Actor> actors;
};

}  // namespace hazumi
