#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "sim/base/formula.hpp"
#include "sim/core/control/comparison.hpp"
#include "sim/core/quantities.hpp"
#include "sim/core/state/body.hpp"

namespace hazumi {

/// What a tree's `if` asks of the world.

struct ProbeTest {
  Probe probe;
  Comparison comparison;
};

struct EventTest {
  size_t actor;
  Event event;
  bool raised;
};

struct TouchTest {
  size_t actor;
  std::vector<Box> objects;
};

using WorldTest = std::variant<ProbeTest, EventTest, TouchTest>;

struct Condition {
  std::shared_ptr<const Formula<WorldTest>> formula;  ///< kept apart, so that nodes stay small
  bool reads_poses = false;

  bool holds(const World& world) const;
};

/// Whether the box overlaps or meets any of the others.
bool touches(const Box& body, const std::vector<Box>& objects);

}  // namespace hazumi
