#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

namespace {

using Numbers = std::vector<double>;

/// From tick 1. The numbers are round, so that every answer is exact.
Numbers moved(const std::string& column, const std::string& keys, const std::string& table,
              int ticks) {
  Numbers values = values_of(
      load("player",
           {"player={x=100, max_speed=4, acceleration=1, friction=0.5, gravity=1, jump_speed=4}",
            "player={" + table + "}", "player.keys=" + keys}),
      ticks, "player." + column);
  values.erase(values.begin());
  return values;
}

}  // namespace

TEST_CASE("friction may wait for a release and a turn may have its own rate") {
  const std::string keys = "4 right; 1; 2 left";
  CHECK(moved("vx", keys, "friction_on_release=true", 7) == Numbers{1, 2, 3, 4, 3.5, 2.5, 1.5});
  CHECK(moved("vx", keys, "friction_on_release=true, turn_acceleration=3", 7) ==
        Numbers{1, 2, 3, 4, 3.5, 0.5, -2.5});
  CHECK(moved("vx", keys, "friction_on_release=true, turn_acceleration=3, turn_stops=true", 7)
            .back() == 0);
  CHECK(moved("vx", "3 right",
              "friction_on_release=true, acceleration=0, friction=0, approach=0.5, drag=0.5",
              5) == Numbers{2, 3, 3.5, 1.75, 0.875});
  CHECK(moved("x", "3 right", "friction=0, moves_first=true", 3) == Numbers{100, 101, 103});
  CHECK(moved("vx", "1 right", "friction=0, lag=2", 4) == Numbers{0, 0, 1, 1});
}

TEST_CASE("each order of jump and gravity and moving has its own arc") {
  const auto arc = [](const std::string& order) {
    Numbers heights = moved("y", "1; 9 jump", "order='" + order + "'", 4);
    for (double& height : heights) height = 270 - height;
    return heights;
  };
  CHECK(arc("jump_gravity_move") == Numbers{0, 3, 5, 6});
  CHECK(arc("gravity_jump_move") == Numbers{0, 4, 7, 9});
  CHECK(arc("jump_move_gravity") == Numbers{0, 4, 7, 9});
  CHECK(arc("gravity_move_jump") == Numbers{0, 0, 3, 5});
  CHECK(arc("move_jump_gravity") == Numbers{0, 0, 3, 5});
  CHECK(arc("move_gravity_jump") == Numbers{0, 0, 4, 7});
  CHECK(moved("vx", "1 right jump", "friction=0, air_control=0.5", 1) == Numbers{0.5});
  CHECK(moved("vx", "1 right jump", "friction=0, air_control=0.5, walks_first=true", 1) ==
        Numbers{1});
}

TEST_CASE("a wall caps a fall while it is pushed and can be jumped from") {
  const std::string at_wall =
      "x=8, y=50, wall.slide_speed=1.5, wall.jump_speed=6, wall.push=3, wall.lock_ticks=2";
  CHECK(moved("vy", "3 left; 2", at_wall, 5) == Numbers{1, 1.5, 1.5, 2.5, 3.5});
  CHECK(moved("vy", "1 left; 9 left jump", at_wall, 3) == Numbers{1, -5, -4});
  CHECK(moved("vx", "1 left; 9 left jump", at_wall, 4) == Numbers{0, 3, 3, 1.5});
  CHECK(moved("vy", "1; 9 jump", "x=10.1, y=50, wall.jump_speed=6", 2) == Numbers{1, 2});
  CHECK(moved("vy", "1; 9 jump", "x=10, y=50, wall.jump_speed=6", 2) == Numbers{1, -5});
}

TEST_CASE("a dash covers its ticks times its speed in every direction") {
  for (const char* way :
       {"left", "right", "up", "down", "left up", "right up", "left down", "right down"}) {
    const std::string keys = fmt::format("5 dash {}", way);
    const auto end = [&](const char* axis, int ways) {
      return moved(axis, keys, fmt::format("y=100, dash.ticks=5, dash.directions={}", ways), 5)
                 .back() -
             100;
    };
    CHECK_THAT(length({end("x", 8), end("y", 8)}), near(40));
    CHECK(std::abs(end("x", 2)) == 40);
    CHECK(end("y", 2) == 0);
  }
  CHECK_THAT(error_of([] { load("player", {"player.dash.directions=4"}); }), has("must be 2 or 8"));
}

TEST_CASE("dashes are counted in the air and wait for their cooldown and may freeze") {
  const auto starts = [](const std::string& table) {
    return ticks_of(load("player", {"player={dash.ticks=2, " + table + "}",
                                    "player.keys=repeat 6; 1 dash; 1; end"}),
                    12, "player.dash");
  };
  CHECK(starts("y=0, dash.count=2") == std::vector{1, 3});
  CHECK(starts("dash.cooldown=2") == std::vector{1, 5, 9});
  CHECK(starts("dash.cooldown=3") == std::vector{1, 7});
  CHECK(values_of(load("player", {"player={dash.ticks=2, dash.freeze=2, keys='9 dash'}"}), 4,
                  "frozen") == Numbers{0, 0, 1, 1, 0});
  CHECK(rows_of(load("player", {"player.keys=9 dash"}), 9) ==
        rows_of(load("player", {"player.keys=9"}), 9));
}

TEST_CASE("a tree can dash and jump off a wall") {
  const Scene scene =
      load("player", {"player={x=60, facing='left', dash.ticks=8, wall.jump_speed=6}",
                      "player.behaviour=reactive_selector\n sequence\n  on_wall\n  jump 5\n "
                      "sequence\n  jump 6\n  dash\n  wait"});
  CHECK(ticks_of(scene, 30, "player.dash").at(0) == 7);
  CHECK_FALSE(ticks_of(scene, 30, "player.wall_jump").empty());
}

TEST_CASE("juice shows and never changes movement") {
  const Sandbox box;
  const std::string scene =
      "showcase -q --set player.dash.ticks=6 --keys '20; 30 right; 9 right jump; 30 right; 9 left; "
      "9 left dash' ";
  box.ok("hazumi trace " + scene +
         "--columns player.x,player.y,slime.x -o plain.csv && hazumi render " + scene +
         "--to 110 -o plain/");
  for (const char* juice : {"dust.jump=4", "dust.land=4", "dust.turn=4", "dash.afterimages=3",
                            "squash.along=velocity", "look=box"}) {
    INFO(juice);
    const std::string with = scene + "--set player." + juice;
    box.ok("hazumi trace " + with + " --columns player.x,player.y,slime.x | cmp - plain.csv");
    CHECK(box.run("hazumi render " + with + " --to 110 -o juicy/ && hazumi diff plain juicy")
              .status == 1);
  }
  box.ok(
      "for n in 0 9; do hazumi render hitstop --set player.sparks.count=$n -o $n/ || exit; done; "
      "hazumi render hitstop -o none/ && hazumi diff none 0");
  CHECK(box.run("hazumi diff 0 9").status == 1);
}

}  // namespace hazumi::test
