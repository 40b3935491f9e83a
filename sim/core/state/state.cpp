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
    const auto& [facing, applied, jump, swing, stunned, input, leaf, random] = platformer;
    const auto& [coyote, buffer, hold, air_jumps] = jump;
    const auto& [held, delivered, waiting, queued] = input;
    all(facing, applied, coyote, buffer, hold, air_jumps, swing, stunned);
    all(held, delivered, waiting, queued, leaf, random);
  }

  void add(const Actor& actor) {
    const auto& [body, kind] = actor;
    add(body);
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
