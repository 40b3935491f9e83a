#include <algorithm>
#include <array>
#include <cmath>

#include "sim/run/meter.hpp"

namespace hazumi {
namespace {

// Each metric is a struct with a `result`. It sees the starting state as tick 0, and then each
// live tick.

void raise_to(Reading& result, double value) {
  if (!result || value > *result) result = value;
}

struct JumpHeight {
  Reading result;
  std::optional<double> ground;

  void see(const Actor& actor, int /*tick*/) {
    if (actor.on_ground) {
      ground = actor.y;
    } else if (ground && actor.y < *ground) {
      raise_to(result, *ground - actor.y);
    }
  }
};

struct AirTicks {
  Reading result;
  int stay = 0;

  void see(const Actor& actor, int tick) {
    stay = actor.on_ground || tick == 0 ? 0 : stay + 1;
    if (stay > 0) raise_to(result, stay);
  }
};

struct JumpDistance {
  Reading result;
  std::optional<double> take_off;

  void see(const Actor& actor, int /*tick*/) {
    if (take_off && actor.events.has(Event::land)) raise_to(result, std::abs(actor.x - *take_off));
    if (actor.on_ground) take_off = actor.x;
  }
};

struct TopSpeed {
  double result = 0;

  void see(const Actor& actor, int /*tick*/) { result = std::max(result, std::abs(actor.vx)); }
};

struct TicksToTopSpeed {
  Reading result;
  double top = 0;
  int moving = 0;  ///< ticks since the first movement, that one included

  void see(const Actor& actor, int tick) {
    if (tick > 0 && (result || actor.vx != 0)) ++moving;
    if (std::abs(actor.vx) <= top + 1e-9) return;  // a later gain by rounding alone does not count
    top = std::abs(actor.vx);
    result = moving;
  }
};

struct StopDistance {
  Reading result;
  std::optional<double> last_steered;  ///< x, until the actor has come to rest

  void see(const Actor& actor, int /*tick*/) {
    if (actor.applied.has(Button::left) != actor.applied.has(Button::right)) {
      last_steered = actor.x;
    } else if (last_steered) {
      result = actor.vx == 0 ? Reading(std::abs(actor.x - *last_steered)) : std::nullopt;
      if (result) last_steered.reset();
    }
  }
};

struct Landings {
  double result = 0;

  void see(const Actor& actor, int /*tick*/) { result += actor.events.has(Event::land) ? 1 : 0; }
};

struct SettleTick {
  Reading result;

  void see(const Actor& actor, int tick) {
    if (!actor.on_ground) {
      result.reset();
    } else if (!result) {
      result = tick;
    }
  }
};

template <class Metric>
class ActorMeter : public Meter {
 public:
  explicit ActorMeter(size_t actor) : actor_(actor) {}

  void start(const World& world) override {
    metric_ = {};
    observe(world);
  }

  void observe(const World& world) override {
    if (!world.frozen) metric_.see(world.actors[actor_], world.tick);
  }

  Reading reading() const override { return metric_.result; }

 private:
  size_t actor_;
  Metric metric_;
};

template <class Metric>
std::unique_ptr<Meter> make(size_t actor) {
  return std::make_unique<ActorMeter<Metric>>(actor);
}

constexpr std::array table{
    ActorMetric{"jump_height", "px", make<JumpHeight>},
    ActorMetric{"air_ticks", "ticks", make<AirTicks>},
    ActorMetric{"jump_distance", "px", make<JumpDistance>},
    ActorMetric{"top_speed", "px/tick", make<TopSpeed>},
    ActorMetric{"ticks_to_top_speed", "ticks", make<TicksToTopSpeed>},
    ActorMetric{"stop_distance", "px", make<StopDistance>, true},
    ActorMetric{"landings", "", make<Landings>},
    ActorMetric{"settle_tick", "tick", make<SettleTick>},
};

}  // namespace

std::span<const ActorMetric> actor_metrics() { return table; }

}  // namespace hazumi
