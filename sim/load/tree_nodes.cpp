#include "sim/load/tree_nodes.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/button_names.hpp"
#include "sim/load/probes.hpp"
#include "sim/load/tree_conditions.hpp"

namespace hazumi {
namespace {

using node::Status;

/// The words after a node's name, taken one by one.
class Arguments {
 public:
  Arguments(std::string_view text, const TreeOwner& owner)
      : text_(text), words_(words_of(text, " \t,+")), owner_(owner) {}

  bool any() const { return next_ < words_.size(); }

  int count() { return read_integer(take("a count"), "the count", {1, limits::ticks.most}); }
  int count_or(int otherwise) { return any() ? count() : otherwise; }
  double distance() { return read_number(take("a distance"), "the distance", {0, 1e7}); }
  double distance_or(double otherwise) { return any() ? distance() : otherwise; }
  double probability() { return read_number(take("a probability"), "the probability", {0, 1}); }

  size_t actor() { return find_actor(owner_.settings, take("an actor")); }

  Buttons buttons() {
    Buttons held;
    do {
      held.add(ButtonNames().read(take("a button")));
    } while (any() && !parse_number(words_[next_]));
    return held;
  }

  Condition condition() {
    next_ = words_.size();
    return read_condition(text_, owner_);
  }

  std::string_view take(std::string_view wanted) {
    if (!any()) throw Error(fmt::format("expected {}", wanted));
    return words_[next_++];
  }

 private:
  std::string_view text_;
  std::vector<std::string_view> words_;
  size_t next_ = 0;
  const TreeOwner& owner_;
};

struct NodeKind {
  std::string_view usage;  ///< its name, then its arguments
  Children children;
  node::Rule (*read)(Arguments&);

  std::string_view name() const { return usage.substr(0, usage.find(' ')); }
};

using Rule = node::Rule;
constexpr double never = 1e300;

// clang-format off
constexpr std::array kinds{
  NodeKind{"sequence", Children::some, [](Arguments&) -> Rule { return node::Chain{Status::success, false}; }},
  NodeKind{"selector", Children::some, [](Arguments&) -> Rule { return node::Chain{Status::failure, false}; }},
  NodeKind{"reactive_sequence", Children::some, [](Arguments&) -> Rule { return node::Chain{Status::success, true}; }},
  NodeKind{"reactive_selector", Children::some, [](Arguments&) -> Rule { return node::Chain{Status::failure, true}; }},
  NodeKind{"parallel", Children::some, [](Arguments&) -> Rule { return node::Parallel{}; }},

  NodeKind{"invert", Children::one, [](Arguments&) -> Rule { return node::Invert{}; }},
  NodeKind{"succeed", Children::one, [](Arguments&) -> Rule { return node::Succeed{}; }},
  NodeKind{"repeat [TIMES]", Children::one, [](Arguments& a) -> Rule { return node::Loop{Status::success, a.count_or(node::endless)}; }},
  NodeKind{"retry TRIES", Children::one, [](Arguments& a) -> Rule { return node::Loop{Status::failure, a.count()}; }},
  NodeKind{"cooldown TICKS", Children::one, [](Arguments& a) -> Rule { return node::Cooldown{a.count()}; }},
  NodeKind{"timeout TICKS", Children::one, [](Arguments& a) -> Rule { return node::Timeout{a.count()}; }},

  NodeKind{"on_ground", Children::none, [](Arguments&) -> Rule { return node::OnGround{}; }},
  NodeKind{"on_wall", Children::none, [](Arguments&) -> Rule { return node::OnWall{}; }},
  NodeKind{"wall_ahead [PX]", Children::none, [](Arguments& a) -> Rule { return node::WallAhead{a.distance_or(2)}; }},
  NodeKind{"ledge_ahead [PX]", Children::none, [](Arguments& a) -> Rule { return node::LedgeAhead{a.distance_or(2)}; }},
  NodeKind{"near ACTOR PX", Children::none, [](Arguments& a) -> Rule { return node::Near{a.actor(), a.distance()}; }},
  NodeKind{"if CONDITION", Children::none, [](Arguments& a) -> Rule { return a.condition(); }},
  NodeKind{"chance PROBABILITY", Children::none, [](Arguments& a) -> Rule { return node::Chance{a.probability()}; }},

  NodeKind{"wait [TICKS]", Children::none, [](Arguments& a) -> Rule { return node::Hold{{}, a.count_or(node::endless)}; }},
  NodeKind{"hold BUTTON... [TICKS]", Children::none, [](Arguments& a) -> Rule { return node::Hold{a.buttons(), a.count_or(node::endless)}; }},
  NodeKind{"move_toward ACTOR [PX]", Children::none, [](Arguments& a) -> Rule { return node::MoveToward{a.actor(), a.distance_or(4)}; }},
  NodeKind{"move_away ACTOR [PX]", Children::none, [](Arguments& a) -> Rule { return node::MoveAway{a.actor(), a.distance_or(never)}; }},
  NodeKind{"move_on [TICKS]", Children::none, [](Arguments& a) -> Rule { return node::MoveOn{a.count_or(node::endless)}; }},
  NodeKind{"turn", Children::none, [](Arguments&) -> Rule { return node::Turn{}; }},
  NodeKind{"jump [TICKS]", Children::none, [](Arguments& a) -> Rule { return node::Press{Button::jump, a.count_or(20)}; }},
  NodeKind{"attack", Children::none, [](Arguments&) -> Rule { return node::Press{Button::attack, 1}; }},
  NodeKind{"dash", Children::none, [](Arguments&) -> Rule { return node::Press{Button::dash, 1}; }},
};
// clang-format on

}  // namespace

ReadNode read_node(std::string_view line, const TreeOwner& owner) {
  const std::string_view word = words_of(line).front();
  const std::string name = lower_case(word);
  const auto* const kind = std::ranges::find(kinds, name, &NodeKind::name);
  if (kind == kinds.end()) {
    const bool compares = line.find_first_of("<=>") != std::string_view::npos;
    throw Error("unknown node " + in_quotes(word),
                compares ? "a comparison starts with 'if'"
                         : suggest(word, strings_of(kinds, &NodeKind::name)));
  }
  try {
    Arguments arguments(line.substr(word.size()), owner);
    const node::Rule rule = kind->read(arguments);
    if (arguments.any()) throw Error("unexpected " + in_quotes(arguments.take("")));
    return {rule, kind->children};
  } catch (Error& error) {
    if (error.hint.empty()) error.hint = fmt::format("it is written '{}'", kind->usage);
    throw;
  }
}

}  // namespace hazumi
