#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

/// A folder with log.csv, from a game whose tick is this awk. It sees `dir`, `jump` and `pressed`,
/// which are `lag` ticks old, and `land()` stops it at the floor.
struct Logged : Sandbox {
  explicit Logged(const std::string& tick, const std::string& written = "x, y", int lag = 0) {
    ok(fmt::format(R"(awk -v OFS=, -v OFMT=%.3f '
      function land() {{ ground = y >= 500; if (ground) {{ y = 500; vy = 0 }} }}
      function way(t) {{ return t < 5 ? 0 : substr("2210200121", int(t / 31) + 1, 1) - 1 }}
      function held(t) {{ return t % 97 > 20 && t % 97 < 27 + t / 10 }}
      BEGIN {{
        x = 900; y = 500; ground = 1
        print "tick,x,y,vx,left,right,jump"
        for (t = 1; t < 300; t++) {{
          dir = way(t - {2}); pressed = held(t - {2}) && !jump; jump = held(t - {2})
          {0}
          print t, {1}, vx * 60, (way(t) < 0), (way(t) > 0), held(t)
        }}
      }}' >log.csv)",
                   tick, written, lag));
  }
};

const std::string auto_fit = "hazumi fit player --match log.csv --free auto ";

const std::string jumps_after_moving = R"(
  if (dir) vx += dir * 0.2; else vx = vx > 0.35 ? vx - 0.35 : vx < -0.35 ? vx + 0.35 : 0
  vx = vx > 3.5 ? 3.5 : vx < -3.5 ? -3.5 : vx
  vy += 0.26; x += vx; y += vy; land()
  if (ground && pressed) vy = -6)";

const std::string eases = R"(
  vx += (dir * 7 - vx) * (dir ? 0.25 : 0.125)
  if (ground && pressed) vy = -13
  vy += 0.7; x += vx; y += vy; land())";

}  // namespace

TEST_CASE("an automatic fit finds a controller that brakes on release and jumps after moving") {
  const Logged box(jumps_after_moving);
  const std::string report = box.ok(auto_fit + "-j 1 -o tuned.toml");
  CHECK(report.starts_with(R"(level.floor = 500
player.gravity = 0.26
player.jump_speed = 6
player.jump_cut = 1
player.order = gravity_move_jump
player.x = 900
level.walls = false
player.max_speed = 3.5
player.acceleration = 0.2
player.friction = 0.35
player.friction_on_release = true
compared: player.x, player.y
met)"));
  CHECK(box.ok(auto_fit + "-j 5") == report);
  box.ok(R"(hazumi trace tuned.toml -i log.csv --ticks 299 --columns tick,player.x,player.y |
    sed '1s/player.//g' | hazumi diff <(cut -d, -f1-3 log.csv) - --abs 0.01)");
}

TEST_CASE("an automatic fit finds an eased speed and a lag from whole pixels") {
  const Logged box(eases, "int(x), int(y)", 1);
  CHECK_THAT(box.ok(auto_fit + "--plot left.svg"),
             has("player.gravity = 0.7\n") && has("player.approach = 0.25\n") &&
                 has("player.lag = 1\nlag: the recording answers its buttons 1 tick late\n"));
  CHECK_THAT(box.read("left.svg"), has(">replay<") && has("player.y left over (px)"));
}

TEST_CASE("an automatic fit keeps to what was set and to a range that was given") {
  const Logged box(jumps_after_moving);
  const Result result =
      box.run(auto_fit +
              "--columns player.x --set player.lag=0 --set player.acceleration=0.2 "
              "--free player.max_speed=1:2 --format json");
  CHECK(result.status == 1);
  CHECK_THAT(result.out, has(R"("player.max_speed": 2,)") && has(R"("lag": 0)") &&
                             !has("player.acceleration") && !has("gravity"));
}

TEST_CASE("an automatic fit lists nothing for a scene that is right already") {
  CHECK(Sandbox().ok("hazumi trace player >log.csv; " + auto_fit).starts_with("compared:"));
}

TEST_CASE("an automatic fit that misses says so if it had no buttons") {
  const Sandbox box;
  box.write("log.csv", "tick,x\n0,10\n1,30\n2,10\n3,30\n");
  const Result result = box.run(auto_fit);
  CHECK(result.status == 1);
  CHECK_THAT(result.err, has("the recording has no buttons"));
}

TEST_CASE("an automatic fit needs a recording and something to move") {
  const Logged box(eases);
  CHECK_THAT(box.refusal("hazumi fit player --free auto --target player.jump_height=9"),
             has("needs --match"));
  CHECK_THAT(box.refusal("hazumi fit ball --free auto --match log.csv -o a.toml"),
             has("needs a platformer"));
  CHECK_THAT(box.refusal(auto_fit + "--columns player.vx --plot a.svg"), has("the x or the y"));
  CHECK_THAT(box.refusal("hazumi fit ball --free ball.x=1:9 --target ball.landings=1 --plot a.svg"),
             has("--plot goes with --match"));
}

}  // namespace hazumi::test
