#include "sim/core/show/animation.hpp"

#include <optional>

namespace hazumi {
namespace {

/// A move that has no clip of its own borrows one.
Role role_of_movement(const Body& body, const MoveState& moves, const std::vector<Clip>& clips) {
  const auto own_or = [&](Role role, Role borrowed) {
    return clips[static_cast<int>(role)].frames.empty() ? borrowed : role;
  };
  if (moves.dash.tick > 0) return own_or(Role::dash, Role::jump);
  if (moves.climbing) {
    return own_or(Role::climb, body.vx == 0 && body.vy == 0 ? Role::stand : Role::walk);
  }
  if (moves.sliding) return own_or(Role::slide, Role::fall);
  if (body.on_ground) return body.vx == 0 ? Role::stand : Role::walk;
  return body.vy > 0 ? Role::fall : Role::jump;
}

bool is_one_shot(Role role) { return role >= Role::land && role <= Role::hurt; }

/// The one-shot clip that this tick's events start. Landing interrupts neither of the others.
std::optional<Role> started_one_shot(const Body& body, Role playing,
                                     const std::vector<Clip>& clips) {
  const auto starts = [&](Event event, Role role) {
    return body.events.has(event) && !clips[static_cast<int>(role)].frames.empty();
  };
  if (starts(Event::hurt, Role::hurt)) return Role::hurt;
  if (starts(Event::attack, Role::attack)) return Role::attack;
  if (starts(Event::land, Role::land) && playing != Role::attack && playing != Role::hurt) {
    return Role::land;
  }
  return std::nullopt;
}

}  // namespace

bool advance(Playhead& playhead, const Clip& clip, bool loops) {
  if (playhead.ended) return false;
  if (playhead.shown < clip.frames[playhead.frame].ticks) {
    ++playhead.shown;
    return false;
  }
  const bool last = playhead.frame + 1 == std::ssize(clip.frames);
  playhead.ended = last && !loops;
  if (!playhead.ended) {
    playhead.frame = last ? 0 : playhead.frame + 1;
    playhead.shown = 1;
  }
  return last;
}

void animate(Pose& pose, const Actor& actor, const std::vector<Clip>& clips) {
  const Body& body = actor.body;
  Playhead& playhead = pose.playhead;
  const auto playing = static_cast<Role>(playhead.clip);
  const auto play = [&](Role role) { playhead = {.clip = static_cast<int>(role), .shown = 1}; };
  const Role wanted = role_of_movement(body, actor.platformer().moves, clips);
  const bool cut_short = playing == Role::land && body.events.has(Event::jump);

  if (const auto one_shot = started_one_shot(body, playing, clips)) {
    play(*one_shot);
  } else if (is_one_shot(playing) ? cut_short : playing != wanted) {
    play(wanted);
  } else if (playing != Role::climb || body.vx != 0 || body.vy != 0) {
    const bool loops = clips[playhead.clip].loops && !is_one_shot(playing);
    if (advance(playhead, clips[playhead.clip], loops) && !loops) {
      pose.events.add(Event::animation_end);
      if (is_one_shot(playing)) play(wanted);
    }
  }
  pose.cell = clips[playhead.clip].frames[playhead.frame].cell;
}

}  // namespace hazumi
