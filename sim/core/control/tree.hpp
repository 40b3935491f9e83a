#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/core/control/condition.hpp"

/// A behaviour tree as plain data. docs/behaviour-trees.md gives the rule of each node.
namespace hazumi {

namespace node {

/// Where a count is optional, this is what its absence means.
inline constexpr int endless = 0;

enum class Status : uint8_t { failure, success, running };

/// A sequence goes on while its children succeed, and a selector while they fail.
struct Chain {
  Status goes_on;
  bool reactive;
};
struct Parallel {};

struct Invert {};
struct Succeed {};
/// `repeat` goes round again on success, and `retry` on failure.
struct Loop {
  Status goes_on;
  int times;
};
struct Cooldown {
  int ticks;
};
struct Timeout {
  int ticks;
};

struct OnGround {};
struct OnWall {};
struct WallAhead {
  double distance;
};
struct LedgeAhead {
  double distance;
};
struct Near {
  size_t actor;
  double distance;
};
struct Chance {
  double probability;
};

/// `wait` holds no buttons.
struct Hold {
  Buttons buttons;
  int ticks;
};
/// The same, after letting go for a tick if need be, so that it counts as a press.
struct Press {
  Button button;
  int ticks;
};
struct MoveOn {
  int ticks;
};
struct Turn {};
struct MoveToward {
  size_t actor;
  double distance;
};
struct MoveAway {
  size_t actor;
  double distance;
};

using Rule = std::variant<Chain, Parallel, Invert, Succeed, Loop, Cooldown, Timeout, OnGround,
                          OnWall, WallAhead, LedgeAhead, Near, Condition, Chance, Hold, Press,
                          MoveOn, Turn, MoveToward, MoveAway>;

}  // namespace node

/// Nodes are stored in the order written, so a node's children follow it, up to its `end`.
struct Tree {
  struct Node {
    node::Rule rule;
    int end = 0;
    int label = 0;  ///< of a leaf; 0 for the others
  };

  std::vector<Node> nodes;
  std::vector<std::string> labels{""};  ///< what a trace shows for the running leaf
};

}  // namespace hazumi
