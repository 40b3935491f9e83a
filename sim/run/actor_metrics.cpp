#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "sim/run/actor_meter.hpp"

namespace hazumi {
namespace {

/// A position that has not been seen yet. Every comparison with it is false.
constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();

struct JumpHeight {
  double result = never;
  double ground = nowhere;
  using Kept = LaneArray<&JumpHeight::result, &JumpHeight::ground>;

  void see(const Motion& actor) {
    if (actor.on_ground) ground = actor.y;
    if (actor.y < ground) result = std::max(result, ground - actor.y);
  }
};

struct AirTicks {
  double result = never;
  double stay = -1;  ///< the starting state is no tick
  using Kept = LaneArray<&AirTicks::result, &AirTicks::stay>;

  void see(const Motion& actor) {
    stay = actor.on_ground ? 0 : stay + 1;
    if (stay > 0) result = std::max(result, stay);
  }
};

struct JumpDistance {
  double result = never;
  double take_off = nowhere;
  using Kept = LaneArray<&JumpDistance::result, &JumpDistance::take_off>;

  void see(const Motion& actor) {
    const double distance = actor.landed ? std::abs(actor.x - take_off) : never;
    if (distance > result) result = distance;
    if (actor.on_ground) take_off = actor.x;
  }
};

struct TopSpeed {
  double result = 0;
  using Kept = LaneArray<&TopSpeed::result>;

  void see(const Motion& actor) { result = std::max(result, std::abs(actor.vx)); }
};

struct TicksToTopSpeed {
  double result = never;
  double top = 0;
  double moving = 0;  ///< ticks since the first movement, that one included
  using Kept = LaneArray<&TicksToTopSpeed::result, &TicksToTopSpeed::top, &TicksToTopSpeed::moving>;

  void see(const Motion& actor) {
    if (actor.tick > 0 && (result != never || actor.vx != 0)) ++moving;
    if (std::abs(actor.vx) <= top + 1e-9) return;  // a later gain by rounding alone does not count
    top = std::abs(actor.vx);
    result = moving;
  }
};

struct StopDistance {
  double result = never;
  double last_steered = nowhere;  ///< x, until the actor has come to rest
  using Kept = LaneArray<&StopDistance::result, &StopDistance::last_steered>;

  void see(const Motion& actor) {
    if (actor.steered) {
      last_steered = actor.x;
    } else if (!std::isnan(last_steered)) {
      result = actor.vx == 0 ? std::abs(actor.x - last_steered) : never;
      if (actor.vx == 0) last_steered = nowhere;
    }
  }
};

struct Landings {
  double result = 0;
  using Kept = LaneArray<&Landings::result>;

  void see(const Motion& actor) {
    if (actor.landed) ++result;
  }
};

struct SettleTick {
  double result = never;
  using Kept = LaneArray<&SettleTick::result>;

  void see(const Motion& actor) {
    if (result == never) result = actor.tick;
    if (!actor.on_ground) result = never;
  }
};

constexpr std::array table{
    measured_by<JumpHeight>({"jump_height", "px", Detail::heights}),
    measured_by<AirTicks>({"air_ticks", "ticks", Detail::heights}),
    measured_by<JumpDistance>({"jump_distance", "px"}),
    measured_by<TopSpeed>({"top_speed", "px/tick"}),
    measured_by<TicksToTopSpeed>({"ticks_to_top_speed", "ticks"}),
    measured_by<StopDistance>({.name = "stop_distance", .unit = "px", .needs_buttons = true}),
    measured_by<Landings>({"landings", "", Detail::heights}),
    measured_by<SettleTick>({"settle_tick", "tick", Detail::heights}),
};

}  // namespace

std::span<const ActorMetric> actor_metrics() { return table; }

}  // namespace hazumi
