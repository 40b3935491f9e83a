#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "sim/run/lanes/lanes.hpp"

namespace hazumi {

/// A metric's value; empty if what it measures never came about.
using Reading = std::optional<double>;

/// Takes one measurement as a run streams past, in constant memory.
class Meter {
 public:
  virtual ~Meter() = default;

  /// Forgets any earlier run, and looks at the starting state.
  virtual void start(const World& world, const Content& content) = 0;
  virtual void observe(const World& world) = 0;
  virtual Reading reading() const = 0;
};

/// The same, for every lane at once.
class LaneMeter {
 public:
  virtual ~LaneMeter() = default;

  virtual void start(const Lanes& lanes) = 0;
  virtual void observe(const Lanes& lanes) = 0;
  virtual Reading reading(int lane) const = 0;
};

/// A row of the table of metrics that have a name of their own, such as `player.jump_height`.
struct ActorMetric {
  std::string_view name;
  std::string_view unit;
  Detail detail = Detail::motion;
  bool needs_buttons = false;

  // These follow from the metric's struct.
  std::unique_ptr<Meter> (*make)(size_t actor) = nullptr;
  std::unique_ptr<LaneMeter> (*make_for_lanes)() = nullptr;
};

std::span<const ActorMetric> actor_metrics();

}  // namespace hazumi
