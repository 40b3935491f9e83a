#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>

#include "sim/run/meter.hpp"

namespace hazumi {
namespace {

// Each metric is a struct with a `result`, as a field or a function. It sees the starting state as
// tick 0, and then each live tick.

struct JumpHeight {
  double highest = 0;
  double ground = -std::numeric_limits<double>::infinity();

  void see(const Motion& actor) {
    if (actor.on_ground) ground = actor.y;
    highest = std::max(highest, ground - actor.y);
  }

  Reading result() const { return highest > 0 ? Reading(highest) : std::nullopt; }
};

struct AirTicks {
  int longest = 0;
  int last_on_ground = 0;  ///< as a count of live ticks, from the starting state
  int seen = 0;

  void see(const Motion& actor) {
    if (actor.on_ground) last_on_ground = seen;
    longest = std::max(longest, seen++ - last_on_ground);
  }

  Reading result() const { return longest > 0 ? Reading(longest) : std::nullopt; }
};

struct JumpDistance {
  Reading result;
  std::optional<double> take_off;

  void see(const Motion& actor) {
    if (take_off && actor.events.has(Event::land)) {
      result = std::max(result.value_or(0), std::abs(actor.x - *take_off));
    }
    if (actor.on_ground) take_off = actor.x;
  }
};

struct TopSpeed {
  double result = 0;

  void see(const Motion& actor) { result = std::max(result, std::abs(actor.vx)); }
};

struct TicksToTopSpeed {
  Reading result;
  double top = 0;
  int moving = 0;  ///< ticks since the first movement, that one included

  void see(const Motion& actor) {
    if (actor.tick > 0 && (result || actor.vx != 0)) ++moving;
    if (std::abs(actor.vx) <= top + 1e-9) return;  // a later gain by rounding alone does not count
    top = std::abs(actor.vx);
    result = moving;
  }
};

struct StopDistance {
  Reading result;
  std::optional<double> last_steered;  ///< x, until the actor has come to rest

  void see(const Motion& actor) {
    if (actor.buttons.has(Button::left) != actor.buttons.has(Button::right)) {
      last_steered = actor.x;
    } else if (last_steered) {
      result = actor.vx == 0 ? Reading(std::abs(actor.x - *last_steered)) : std::nullopt;
      if (result) last_steered.reset();
    }
  }
};

struct Landings {
  double result = 0;

  void see(const Motion& actor) { result += actor.events.has(Event::land) ? 1 : 0; }
};

struct SettleTick {
  Reading result;

  void see(const Motion& actor) {
    if (!actor.on_ground) {
      result.reset();
    } else if (!result) {
      result = actor.tick;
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
    if (!world.frozen) metric_.see(motion_of(world.actors[actor_], world.tick));
  }

  bool takes_motions() const override { return true; }

  void observe_motions(std::span<const Motion> motions) override {
    Metric metric = metric_;  // a local stays in registers
    for (const Motion& motion : motions) metric.see(motion);
    metric_ = metric;
  }

  Reading reading() const override { return std::invoke(&Metric::result, metric_); }

 private:
  size_t actor_;
  Metric metric_;
};

template <class Metric>
std::unique_ptr<Meter> make(size_t actor) {
  return std::make_unique<ActorMeter<Metric>>(actor);
}

constexpr std::array table{
    ActorMetric{"jump_height", "px", make<JumpHeight>, Detail::heights},
    ActorMetric{"air_ticks", "ticks", make<AirTicks>, Detail::heights},
    ActorMetric{"jump_distance", "px", make<JumpDistance>},
    ActorMetric{"top_speed", "px/tick", make<TopSpeed>},
    ActorMetric{"ticks_to_top_speed", "ticks", make<TicksToTopSpeed>},
    ActorMetric{"stop_distance", "px", make<StopDistance>, Detail::motion, true},
    ActorMetric{"landings", "", make<Landings>, Detail::heights},
    ActorMetric{"settle_tick", "tick", make<SettleTick>, Detail::heights},
};

}  // namespace

std::span<const ActorMetric> actor_metrics() { return table; }

}  // namespace hazumi
