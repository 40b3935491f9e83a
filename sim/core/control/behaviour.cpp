#include "sim/core/control/behaviour.hpp"

#include <tuple>

#include "sim/core/control/tree_leaves.hpp"

namespace hazumi {
namespace {

using node::Status;

/// One tick of one tree. A node that is not running has a count of 0, so it starts afresh.
class Ticker {
 public:
  Ticker(State& state, const Rules& rules, const Terrain& terrain, const Show& seen, size_t actor)
      : nodes_(rules.content.actors[actor].tree.nodes),
        states_(&state.nodes[rules.content.actors[actor].first_node]),
        now_(state.live_tick),
        leaves_{{rules, state, seen},
                terrain,
                state.actors[actor].body,
                state.actors[actor].platformer(),
                rules.params.actors[actor].platformer()} {}

  /// A tree that ends starts over: at once if it had been running, so that no tick is left idle.
  Buttons tick_root() {
    const bool was_running = states_[0].running;
    if (tick(0) != Status::running && was_running) tick(0);
    leaves_.self.leaf = states_[leaf_].running ? nodes_[leaf_].label : 0;
    return leaves_.buttons;
  }

 private:
  Status tick(int at) {
    const auto apply = [&](const auto& rule) {
      if constexpr (requires { leaves_.tick(rule, states_[at]); }) {
        const Status status = leaves_.tick(rule, states_[at]);
        if (status == Status::running) leaf_ = at;
        return status;
      } else {
        return tick_branch(rule, at);
      }
    };
    const Status status = std::visit(apply, nodes_[at].rule);
    states_[at].running = status == Status::running;
    if (status != Status::running) clear(at);
    return status;
  }

  /// Halts whatever is still running under a node that has ended or been halted.
  void clear(int at) {
    states_[at].count = 0;
    for (int child = at + 1; child < nodes_[at].end; child = nodes_[child].end) {
      halt(child);
      states_[child].done = false;
    }
  }

  void halt(int at) {
    if (!states_[at].running) return;
    states_[at].running = false;
    if (const auto* cooldown = std::get_if<node::Cooldown>(&nodes_[at].rule)) {
      states_[at].ready = now_ + cooldown->ticks;
    }
    clear(at);
  }

  Status tick_branch(const node::Chain& rule, int at) {
    const int resumed = states_[at].count;
    for (int child = rule.reactive || resumed == 0 ? at + 1 : resumed; child < nodes_[at].end;
         child = nodes_[child].end) {
      const Status status = tick(child);
      if (status == rule.goes_on) continue;
      if (resumed > child) halt(resumed);
      states_[at].count = child;
      return status;
    }
    return rule.goes_on;
  }

  Status tick_branch(const node::Parallel&, int at) {
    const std::pair before{leaves_.buttons, leaf_};
    Status result = Status::success;
    for (int child = at + 1; child < nodes_[at].end; child = nodes_[child].end) {
      if (states_[child].done) continue;
      const Status status = tick(child);
      if (status == Status::failure) {
        std::tie(leaves_.buttons, leaf_) = before;  // the children that this halts hold nothing
        return status;
      }
      if (status == Status::running) result = status;
      states_[child].done = status == Status::success;
    }
    return result;
  }

  Status tick_branch(const node::Invert&, int at) {
    const Status status = tick(at + 1);
    if (status == Status::running) return status;
    return status == Status::success ? Status::failure : Status::success;
  }

  Status tick_branch(const node::Succeed&, int at) {
    return tick(at + 1) == Status::running ? Status::running : Status::success;
  }

  // An endless loop waits for the next tick after a round that took no time. A counted one goes on
  // while the tree has rounds to spare, which nested counts could otherwise multiply without bound.
  Status tick_branch(const node::Loop& rule, int at) {
    for (;;) {
      const bool took_time = states_[at + 1].running;
      const Status status = tick(at + 1);
      if (status != rule.goes_on) return status;
      if (rule.times != node::endless && ++states_[at].count == rule.times) return status;
      if (!took_time && (rule.times == node::endless || --spare_rounds_ < 0)) {
        return Status::running;
      }
    }
  }

  Status tick_branch(const node::Cooldown& rule, int at) {
    NodeState& state = states_[at];
    if (now_ < state.ready) return Status::failure;
    const Status status = tick(at + 1);
    if (status == Status::success || (status == Status::failure && state.running)) {
      state.ready = now_ + rule.ticks;
    }
    return status;
  }

  Status tick_branch(const node::Timeout& rule, int at) {
    return states_[at].count++ == rule.ticks ? Status::failure : tick(at + 1);
  }

  const std::vector<Tree::Node>& nodes_;
  NodeState* states_;
  int now_;
  Leaves leaves_;
  int leaf_ = 0;  ///< the last that was found running
  int spare_rounds_ = 1000;
};

}  // namespace

Buttons think(State& state, const Rules& rules, const Terrain& terrain, const Show& seen,
              size_t actor) {
  return Ticker(state, rules, terrain, seen, actor).tick_root();
}

}  // namespace hazumi
