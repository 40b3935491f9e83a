#include "sim/core/state/state.hpp"

#include <bit>
#include <concepts>
#include <ranges>

namespace hazumi {
namespace {

/// Each struct is taken apart by a structured binding, so a new field that is not hashed does not
/// compile.
struct Hasher {
  uint64_t hash = 0;

  template <class... Fields>
  void all(const Fields&... fields) {
    (add(fields), ...);
  }

  void add(std::integral auto value) { hash = Random(hash, value).bits(); }
  void add(double value) { add(std::bit_cast<uint64_t>(value + 0.0)); }  // -0 equals 0
  void add(Random random) { add(random.bits()); }
  void add(const std::ranges::range auto& items) {
    for (const auto& item : items) add(item);
  }

  template <class Enum, class Bits>
  void add(Flags<Enum, Bits> flags) {
    add(flags.bits);
  }

  void add(const Body& body) {
    const auto& [x, y, vx, vy, impact, on_ground, fallen, hurt_by, events] = body;
    all(x, y, vx, vy, impact, on_ground, fallen, hurt_by, events);
  }

  void add(const Ball& ball) { static_assert(std::is_empty_v<std::decay_t<decltype(ball)>>); }

  void add(const Platformer& platformer) {
    const auto& [facing, applied, jump, swing, stunned, input, leaf, random, moves] = platformer;
    const auto& [coyote, buffer, hold, air_jumps] = jump;
    const auto& [held, delivered, waiting, queued] = input;
    all(facing, applied, coyote, buffer, hold, air_jumps, swing, stunned);
    all(held, delivered, waiting, queued, leaf, random, moves);
  }

  void add(const MoveState& moves) {
    const auto& [is_plain, dropping, climbing, sliding, wall, locked, on_way, dash] = moves;
    const auto& [tick, used, wait, aim] = dash;
    if (moves != MoveState{}) {
      all(is_plain, dropping, climbing, sliding, wall, locked, on_way, tick, used, wait, aim.x,
          aim.y);
    }
  }

  void add(const Platform& platform) {
    const auto& [home, leg, ticks] = platform;
    all(home.x, home.y, leg, ticks);
  }

  void add(const Actor& actor) {
    const auto& [body, kind, fate] = actor;
    const auto& [carrier, away, dead, arrived] = fate;
    add(body);
    if (fate != Fate{}) all(carrier, away, dead, arrived);
    std::visit([&](const auto& own) { add(own); }, kind);
  }

  void add(const NodeState& node) {
    const auto& [count, ready, running, done] = node;
    all(count, ready, running, done);
  }
};

}  // namespace

uint64_t hash_of(const State& state) {
  const auto& [tick, live_tick, frozen, freeze, actors, nodes, struck] = state;
  Hasher hasher;
  hasher.all(tick, live_tick, frozen, freeze, actors, nodes, struck);
  return hasher.hash;
}

}  // namespace hazumi
