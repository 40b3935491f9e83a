#include "sim/core/show/show.hpp"

#include "sim/core/show/animation.hpp"
#include "sim/core/show/bursts.hpp"
#include "sim/core/show/camera.hpp"
#include "sim/core/show/pose.hpp"
#include "sim/core/show/squash.hpp"

namespace hazumi {
namespace {

void update_pose(Pose& pose, const State& state, const Rules& rules, size_t index) {
  const Body& body = state.actors[index].body;
  const ActorParams& params = rules.params.actors[index];
  pose.events = {};
  if (body.fallen && !body.events.has(Event::fell)) return;
  pose.flash = body.events.has(Event::hurt)
                   ? rules.params.actors[body.hurt_by].platformer().attack.flash
                   : std::max(0, pose.flash - 1);
  squash_and_stretch(pose, body, params.squash);
  const std::vector<Clip>& clips = rules.content.actors[index].clips;
  if (!clips.empty()) animate(pose, state.actors[index], clips);
  pose.at = drawn_position(body, pose.scale_y, params, rules.terrain);
  if (rules.terrain.has_slopes || !rules.content.platforms.empty()) {
    meet_ground(pose, state, rules, index);
  }
}

}  // namespace

void start_show(Show& show, const State& state, const Rules& rules) {
  show.poses.clear();
  for (size_t i = 0; i < state.actors.size(); ++i) {
    const std::vector<Clip>& clips = rules.content.actors[i].clips;
    show.poses.push_back(
        {.at = drawn_position(state.actors[i].body, 1, rules.params.actors[i], rules.terrain),
         .cell = clips.empty() ? 0 : clips.front().frames.front().cell});
  }
  show.bursts.assign(room_for_bursts(rules.params), {});
  show.bursts_made = 0;
  start_camera(show, state, rules);
}

[[gnu::noinline, gnu::flatten]] void update_show(Show& show, const State& state,
                                                 const Rules& rules) {
  if (!state.frozen) {
    for (size_t i = 0; i < show.poses.size(); ++i) update_pose(show.poses[i], state, rules, i);
    for (size_t i = 0; !show.bursts.empty() && i < show.poses.size(); ++i) {
      add_bursts(show, state, rules, i);
    }
    follow(show, state, rules);
  }
  shake(show.camera, state, rules.params.camera.shake);
}

}  // namespace hazumi
