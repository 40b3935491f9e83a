#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "sim/base/random.hpp"
#include "sim/core/clip.hpp"
#include "sim/core/input.hpp"
#include "sim/core/level.hpp"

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
  int flash = 0;  ///< ticks left
};

struct JumpTimers {
  int coyote = 0;     ///< ticks on which a jump still counts as from the ground
  int buffer = 0;     ///< ticks on which the last press is still valid
  int hold = 0;       ///< ticks for which the launch speed may yet be kept
  int air_jumps = 0;  ///< used since the ground
};

/// An actor's part in its behaviour tree.
struct Mind {
  size_t first_node = 0;  ///< where its nodes start in the world's
  int leaf = 0;           ///< the label of the running leaf
  Random random;
};

struct Actor {
  double x = 0;
  double y = 0;
  double vx = 0;
  double vy = 0;
  double impact = 0;  ///< |vy| as it last met the ground
  bool on_ground = false;
  bool fallen = false;  ///< out of the level, for good
  int8_t facing = 1;
  Events events;    ///< of the last live tick
  Buttons applied;  ///< what the controller saw on the last live tick
  JumpTimers jump;
  int swing = 0;    ///< which tick of an attack this is, from 1; or 0
  int stunned = 0;  ///< ticks for which its buttons do nothing
  Input input;
  Mind mind;
  Pose pose;

  Vec2 position() const { return {x, y}; }

  /// How much hit stop or shake its events call for: that for a hit or for a hard landing.
  template <class Params>
  auto reaction(const Params& params) const {
    const bool landed_hard = events.has(Event::land) && impact >= params.land_speed;
    return std::max(events.has(Event::hit) ? params.hit : 0, landed_hard ? params.land : 0);
  }
};

struct Camera {
  Vec2 centre;
  Vec2 corner;  ///< the top left of the view as it is drawn, before shake
  Vec2 screen;  ///< where in the view the followed actor was last drawn
  Vec2 shake;
  double shake_size = 0;
  int shake_left = 0;
  Random random;
};

struct NodeState {
  int count = 0;  ///< ticks, tries or the running child, as the node has it
  int ready = 0;  ///< the live tick from which a cooldown is over
  bool running = false;
  bool done = false;  ///< it has succeeded, and waits for the rest of a parallel
};

struct CombatMemory {
  std::vector<uint64_t> struck;  ///< for each actor, a bit for each that its swing has struck
  std::vector<int> first;        ///< scratch: the chains of a spatial hash
  std::vector<int> next;
  Vec2 cell;   ///< the size of that hash's cells
  Vec2 reach;  ///< the furthest that any body reaches from its position
};

/// Everything that changes in a run. It is sized at the start, and may be copied.
struct World {
  int tick = 0;
  int live_tick = 0;  ///< counts only the ticks that are not frozen
  bool frozen = false;
  int freeze = 0;  ///< frozen ticks still to come
  Terrain terrain;
  std::vector<Actor> actors;
  Camera camera;
  std::vector<NodeState> nodes;
  CombatMemory combat;

  /// A frozen tick shows none, though the actor keeps them for trees to see on the next live one.
  Events events_of(size_t actor) const { return frozen ? Events{} : actors[actor].events; }
};

}  // namespace hazumi
