#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "sim/core/step.hpp"

namespace hazumi {

/// A metric's value; empty if what it measures never came about.
using Reading = std::optional<double>;

/// Takes one measurement as a run streams past, in constant memory.
class Meter {
 public:
  virtual ~Meter() = default;

  /// Forgets any earlier run, and looks at the starting state.
  virtual void start(const World& world) = 0;
  virtual void observe(const World& world) = 0;
  virtual Reading reading() const = 0;

  /// Whether it can be shown the motions of a solo actor in place of the World.
  virtual bool takes_motions() const { return false; }
  virtual void observe_motions(std::span<const Motion> /*motions*/) {}
};

/// A row of the table of metrics that have a name of their own, such as `player.jump_height`.
struct ActorMetric {
  std::string_view name;
  std::string_view unit;
  std::unique_ptr<Meter> (*make)(size_t actor);
  Detail detail = Detail::motion;
  bool needs_buttons = false;
};

std::span<const ActorMetric> actor_metrics();

}  // namespace hazumi
