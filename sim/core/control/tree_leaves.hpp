#pragma once

#include "sim/core/control/tree.hpp"
#include "sim/core/params.hpp"
#include "sim/core/show/show.hpp"

namespace hazumi {

/// The conditions and actions of one actor on one tick. An action that lasts N ticks runs on each
/// of them, and succeeds at the start of the next, so actions follow on as spans of a timeline do.
struct Leaves {
  using Status = node::Status;

  World world;
  const Terrain& terrain;  ///< with the platforms
  const Body& body;
  Platformer& self;
  const PlatformerParams& params;
  Buttons buttons;  ///< that the actions hold

  Status tick(const node::OnGround& rule, NodeState& state) const;
  Status tick(const node::OnWall& rule, NodeState& state) const;
  Status tick(const node::WallAhead& rule, NodeState& state) const;
  Status tick(const node::LedgeAhead& rule, NodeState& state) const;
  Status tick(const node::Near& rule, NodeState& state) const;
  Status tick(const Condition& rule, NodeState& state) const;
  Status tick(const node::Chance& rule, NodeState& state) const;

  Status tick(const node::Hold& rule, NodeState& state);
  Status tick(const node::Press& rule, NodeState& state);
  Status tick(const node::MoveOn& rule, NodeState& state);
  Status tick(const node::Turn& rule, NodeState& state);
  Status tick(const node::MoveToward& rule, NodeState& state);
  Status tick(const node::MoveAway& rule, NodeState& state);
};

}  // namespace hazumi
