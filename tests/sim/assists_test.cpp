#include <algorithm>

#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/play.hpp"

namespace hazumi::test {
namespace {

/// Whether a press on this tick, on top of running right, leads to a jump.
bool jumps(Strings sets, int tick) {
  sets.push_back(fmt::format("player.keys={} R; 1 R J; 99 R", tick - 1));
  return !ticks_of(load("player", sets), 90, "player.jump").empty();
}

int first_tick(const Strings& sets, const std::string& column, double value) {
  const std::vector<double> values = values_of(load("player", sets), 90, column);
  return static_cast<int>(std::ranges::find(values, value) - values.begin());
}

double held_vy(const std::string& tuning, int tick) {
  return values_of(load("player", {"player.keys=99 J", "player=" + tuning}), tick, "player.vy")
      .back();
}

}  // namespace

TEST_CASE("the coyote window is exactly N ticks") {
  for (const int n : {0, 1, 4, 9}) {
    const Strings ledge{"level.tiles=.........\n##.......\n\n\n\n\n\n\n\n.", "player.x=12",
                        "player.keys=99 R", fmt::format("player.coyote_ticks={}", n)};
    const int off =
        first_tick(ledge, "player.on_ground", 0);  // the last on which a plain jump works
    CHECK(jumps(ledge, off + n));
    CHECK(!jumps(ledge, off + n + 1));
  }
  CHECK(ticks_of(load("player", {"player.coyote_ticks=9", "player.keys=1 J; 1; 1 J"}), 20,
                 "player.jump") == std::vector{1});
}

TEST_CASE("the buffer window is exactly N ticks") {
  for (const int n : {0, 1, 4, 9}) {
    const Strings drop{"player.y=100", "player.keys=1", fmt::format("player.buffer_ticks={}", n)};
    const int ready = first_tick(drop, "player.on_ground", 1) + 1;
    CHECK(jumps(drop, ready - n));
    CHECK(!jumps(drop, ready - n - 1));
  }
}

TEST_CASE("a buffered jump whose button is already up is cut once") {
  for (const char* keys : {"1 J", "2 J"}) {
    const Scene scene = load(
        "player", {"player.y=269.5", "player.buffer_ticks=5", fmt::format("player.keys={}", keys)});
    CHECK(values_of(scene, 3, "player.vy")[3] == -4 + 0.3);
  }
}

TEST_CASE("the gravity assists have the known answers") {
  CHECK(held_vy("{jump_hold_ticks=6}", 6) == -8);
  CHECK(held_vy("{jump_hold_ticks=6}", 7) == -7.7);
  CHECK(held_vy("{gravity=1, fall_gravity=2}", 11) == 5);
  CHECK(held_vy("{gravity=1, apex_gravity=0.25, apex_speed=1.5}", 9) == -0.5);
  CHECK(held_vy("{gravity=1, max_fall=2.5}", 12) == 2.5);
}

TEST_CASE("air control and air friction act only in the air") {
  const Strings sets{
      "player={acceleration=1, friction=0.5, air_control=0.5, air_friction=0, keys='1 R; 2 R J'}"};
  CHECK(values_of(load("player", sets), 4, "player.vx") ==
        std::vector<double>{0, 0.5, 1, 1.5, 1.5});
}

TEST_CASE("air jumps are counted and come back on the ground") {
  const Scene scene = load(
      "player", {"player.air_jumps=2", "player.keys=repeat 2; repeat 5; 1 J; 1; end; 90; end"});
  CHECK(ticks_of(scene, 200, "player.jump") == std::vector{1, 3, 5, 101, 103, 105});
}

TEST_CASE("a rising head is nudged round a corner by no more than allowed") {
  const auto after = [](double x) {
    const Scene scene =
        load("player", {"level.tiles=#...\n....\n....\n....\n####", "player.corner_correction=4",
                        "player.keys=9 J", fmt::format("player.x={}", x)});
    return std::pair(values_of(scene, 4, "player.x")[4], values_of(scene, 4, "player.vy")[4] < 0);
  };
  CHECK(after(20) == std::pair(24.0, true));
  CHECK(after(19.5) == std::pair(19.5, false));
}

}  // namespace hazumi::test
