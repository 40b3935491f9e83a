#include <algorithm>

#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/play.hpp"

namespace hazumi::test {

TEST_CASE("a held jump rises 102.7 px and stays up for 52 ticks") {
  const Scene scene = load("player", {"player.keys=60 jump"});
  CHECK_THAT(270 - std::ranges::min(values_of(scene, 60, "player.y")), near(102.7));
  CHECK(std::ranges::count(values_of(scene, 60, "player.on_ground"), 0) == 52);
  CHECK(ticks_of(scene, 200, "player.jump") == std::vector{1});
  CHECK(ticks_of(scene, 200, "player.land") == std::vector{53});
}

TEST_CASE("the longer jump is held the higher it goes") {
  double last_peak = 270;
  for (int held = 1; held < 26; ++held) {
    const Scene scene = load("player", {fmt::format("player.keys={} jump", held)});
    const double peak = std::ranges::min(values_of(scene, 60, "player.y"));
    REQUIRE(peak < last_peak);
    last_peak = peak;
  }
}

TEST_CASE("running tops out under max_speed and ends at the wall") {
  const Scene scene = load("player", {"player.keys=200 left"});
  CHECK(std::ranges::min(values_of(scene, 200, "player.vx")) == -3.92);
  CHECK(rows_of(scene, 200, {"player.x", "player.vx", "player.facing"}).back() == "8,0,-1");
}

TEST_CASE("snapping changes where an actor is drawn and not where it is") {
  const auto drawn = [](const std::string& snap) {
    return rows_of(load("player-classic", {"player.x=-2.25", "player.snap=" + snap}), 1,
                   {"player.x", "player.draw_x"})[0];
  };
  CHECK(drawn("floor") == "-2.25,-3");
  CHECK(drawn("round") == "-2.25,-2");
  CHECK(drawn("trunc") == "-2.25,-2");
  CHECK(drawn("none") == "-2.25,-2.25");
}

TEST_CASE("a ball at rest does not land again") {
  CHECK(ticks_of(load("ball"), 240, "ball.land").size() == 10);
  CHECK(ticks_of(load("ball"), 2000, "ball.land") == ticks_of(load("ball"), 600, "ball.land"));
  CHECK(values_of(load("ball", {"ball.friction=0.5"}), 600, "ball.vx").back() == 0);
}

TEST_CASE("squash keeps the area and never changes the motion") {
  Random random(7);
  for (int round = 0; round < 20; ++round) {
    const Scene scene = load("ball", {fmt::format("ball.squash.depth={}", random.between(0, 0.95)),
                                      fmt::format("ball.squash.recovery={}", random.unit())});
    REQUIRE(values_of(scene, 200, "ball.y") == values_of(load("ball"), 200, "ball.y"));
    const auto wide = values_of(scene, 200, "ball.scale_x");
    const auto tall = values_of(scene, 200, "ball.scale_y");
    REQUIRE_THAT(wide[20 + round] * tall[20 + round], near(1));
    REQUIRE_THAT(values_of(scene, 20, "ball.draw_y")[20] + 18 * tall[20], near(336));
  }
}

TEST_CASE("a jump stretches a platformer that asks for it") {
  const Strings sets{"player.keys=5; 5 jump", "player.squash.launch=0.25"};
  CHECK(values_of(load("player", sets), 6, "player.scale_y")[6] == 1.25);
  CHECK(std::ranges::count(values_of(load("player"), 240, "player.scale_y"), 1) == 241);
}

TEST_CASE("actors in one scene move as they would alone") {
  const Scene both =
      load("extends = 'player'\n[actors.ball]\nkind = 'ball'\nx = 22\ny = 'floor - 120'\nvx = 2.6");
  CHECK(values_of(both, 240, "player.x") == values_of(load("player"), 240, "player.x"));
  CHECK(values_of(both, 240, "ball.x") == values_of(load("ball"), 240, "ball.x"));
  CHECK(ticks_of(both, 240, "ball.land").front() == 20);
}

}  // namespace hazumi::test
