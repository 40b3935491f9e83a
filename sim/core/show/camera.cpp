#include "sim/core/show/camera.hpp"

#include <limits>

#include "sim/base/maths.hpp"
#include "sim/core/actors/kinds.hpp"
#include "sim/core/show/pose.hpp"

namespace hazumi {
namespace {

/// What the camera is told along x or along y.
struct Track {
  double Vec2::*axis;
  double half_view;
  double target;
  double dead_zone;
  double rate;
  double low = -std::numeric_limits<double>::infinity();  ///< of its centre
  double high = std::numeric_limits<double>::infinity();

  /// Keeps the view between two edges, or centres it on them if they are too close.
  void bound(double from, double to) {
    const bool fits = to - from >= 2 * half_view;
    low = fits ? from + half_view : (from + to) / 2;
    high = fits ? to - half_view : low;
  }
};

std::array<Track, 2> tracks_of(const Params& params, const Content& content, Vec2 target) {
  const CameraParams& camera = params.camera;
  std::array tracks{Track{&Vec2::x, params.scene.width / 2.0, target.x, camera.dead_zone_x,
                          camera.lerp_x.value_or(camera.lerp)},
                    Track{&Vec2::y, params.scene.height / 2.0, target.y + camera.offset_y,
                          camera.dead_zone_y, camera.lerp_y.value_or(camera.lerp)}};
  if (content.level && camera.bounds) {
    const Box& bounds = *content.level->bounds();
    tracks[0].bound(bounds.left, bounds.right);
    tracks[1].bound(bounds.top, bounds.bottom);
  }
  return tracks;
}

/// Where the view's corner goes, in whole pixels, behind an actor that is drawn on whole pixels.
///
/// Rounding the camera by itself makes the actor wobble against the screen, as the two cross pixel
/// borders on different ticks. So it is the actor's place on the screen that is rounded, and held
/// until it is clearly off; the corner follows from that. That alone would let the scenery twitch
/// while the camera is slow or still, so the corner never moves against it.
double snapped_corner(const Camera& camera, const Track& track, Vec2 position, Vec2 drawn,
                      double moved) {
  const auto axis = track.axis;
  const double centre = camera.centre.*axis;
  const double before = camera.corner.*axis;
  if (moved == 0) return before;
  const double exact = position.*axis - (centre - track.half_view);
  const double screen =
      std::abs(exact - camera.screen.*axis) < 0.75 ? camera.screen.*axis : round_half_up(exact);
  const bool at_edge = centre == track.low || centre == track.high;
  const double corner = at_edge ? round_half_up(centre - track.half_view) : drawn.*axis - screen;
  return std::clamp(moved > 0 ? std::max(corner, before) : std::min(corner, before),
                    round_half_up(track.low - track.half_view),
                    round_half_up(track.high - track.half_view));
}

}  // namespace

void start_camera(Show& show, const State& state, const Rules& rules) {
  const Params& params = rules.params;
  const Content& content = rules.content;
  const Position middle{.percent = 50};
  Camera& camera = show.camera;
  camera = {.centre = {params.camera.x.value_or(middle).resolve(params.scene.width),
                       params.camera.y.value_or(middle).resolve(params.scene.height)},
            .random = Random(params.scene.seed)};
  const Vec2 half_view{params.scene.width / 2.0, params.scene.height / 2.0};
  if (content.followed) {
    for (const Track& track :
         tracks_of(params, content, state.actors[*content.followed].body.position())) {
      camera.centre.*track.axis = std::clamp(track.target, track.low, track.high);
    }
  }
  camera.corner = camera.centre - half_view;
  if (content.followed && !is_snapped(params.actors[*content.followed])) return;
  camera.corner = {round_half_up(camera.corner.x), round_half_up(camera.corner.y)};
  if (content.followed) camera.screen = show.poses[*content.followed].at - camera.corner;
}

void follow(Show& show, const State& state, const Rules& rules) {
  const Params& params = rules.params;
  const Content& content = rules.content;
  if (!content.followed) return;
  Camera& camera = show.camera;
  const Actor& actor = state.actors[*content.followed];
  const Vec2 position = actor.body.position();
  const Vec2 drawn = show.poses[*content.followed].at;
  const ActorParams& tuning = params.actors[*content.followed];
  const double heading = heading_of(actor);
  for (const Track& track :
       tracks_of(params, content, {position.x + heading * params.camera.look_ahead, position.y})) {
    const auto axis = track.axis;
    const double before = camera.centre.*axis;
    const double gap = toward_zero(track.target - before, track.dead_zone / 2);
    camera.centre.*axis = std::clamp(before + gap * track.rate, track.low, track.high);
    camera.corner.*axis = is_snapped(tuning) ? snapped_corner(camera, track, position, drawn,
                                                              camera.centre.*axis - before)
                                             : camera.centre.*axis - track.half_view;
    camera.screen.*axis = drawn.*axis - camera.corner.*axis;
  }
}

void shake(Camera& camera, const State& state, const ShakeParams& params) {
  if (params.hit == 0 && params.land == 0) return;
  const auto size_now = [&] { return camera.shake_size * camera.shake_left / params.ticks; };
  camera.shake_left = std::max(0, camera.shake_left - 1);
  for (const Actor& actor : state.actors) {
    const double size = actor.body.reaction(params);
    if (state.frozen || size <= size_now()) continue;
    camera.shake_size = size;
    camera.shake_left = params.ticks;
  }
  const auto jolt = [&] { return round_half_up(camera.random.between(-1, 1) * size_now()); };
  camera.shake = camera.shake_left > 0 ? Vec2{jolt(), jolt()} : Vec2{};
}

}  // namespace hazumi
