#include <fmt/format.h>

#include "sim/run/expectation.hpp"
#include "sim/run/measure.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/tiled.hpp"

namespace hazumi::test {
namespace {

std::string first(const std::string& condition, const Scene& scene = load("ball")) {
  const auto game = open_game(scene);
  const Metric metric = find_metric(*game, scene, "first(" + condition + ")");
  return format_reading(Measurer(*game, scene, {&metric, 1}).measure(240)[0]);
}

/// A condition on the tick, and for each tick up to 9 a bit for whether it holds.
std::pair<std::string, unsigned> random_condition(Random& random, int depth) {
  const int tick = random.below(10);
  if (depth == 0) return {fmt::format("tick < {}", tick), (1U << tick) - 1};
  const auto [a, a_holds] = random_condition(random, depth - 1);
  const auto [b, b_holds] = random_condition(random, random.below(depth));
  switch (random.below(3)) {
    case 0: return {fmt::format("not({})", a), ~a_holds};
    case 1: return {fmt::format("({})and ( {} )", a, b), a_holds & b_holds};
    default: return {fmt::format("{} OR {}", a, b), a_holds | b_holds};
  }
}

}  // namespace

TEST_CASE("not binds before and which binds before or") {
  CHECK(first("tick = 5 or tick > 1 and tick > 7") == "5");
  CHECK(first("(tick = 5 or tick > 1) and tick > 7") == "8");
  CHECK(first("not tick < 3 and tick > 0") == "3");
  CHECK(first("not (tick < 3 and tick > 0)") == "0");
  CHECK(first("tick = 9 +- 2 and ball.vy > 0") == "7");
  CHECK(first("ball.on_ground") == "20");
  CHECK(first("events = ball.land and not tick = 20") == first("tick > 20 and ball.on_ground"));
  CHECK(first("player.animation = 'fall' or player.animation = land",
              load("player", {"player.keys=60 J"})) == "27");
}

TEST_CASE("random conditions mean what their parts do") {
  Random random(61);
  const Scene scene = load("ball");
  for (int round = 0; round < 300; ++round) {
    const auto [text, holds] = random_condition(random, random.below(5));
    INFO(text);
    CHECK(first(text, scene) == (holds == 0 ? "none" : std::to_string(std::countr_zero(holds))));
  }
}

TEST_CASE("a bad condition is refused") {
  const auto refusal = [](const std::string& text) { return error_of([&] { first(text); }); };
  CHECK_THAT(refusal("ball.x"), has("not a comparison"));
  CHECK_THAT(refusal("tick > 1 && tick < 3"), has("write 'and'"));
  CHECK_THAT(refusal("(tick > 1"), has("never closed"));
  CHECK_THAT(refusal("tick > 1)"), has("closes nothing"));
  CHECK_THAT(refusal("tick > 1 and ()"), has("missing"));
  CHECK_THAT(refusal("tick > 1 and"), has("must be a number"));
  CHECK_THAT(refusal("tick > 1 or events = ball.lnad"), has("did you mean 'land'"));
  CHECK_THAT(refusal(std::string(99, '(') + "frozen" + std::string(99, ')')), has("64 levels"));
  CHECK_THAT(refusal("touches(ball, exit)"), has("no level.map"));
}

TEST_CASE("trees and targets take the same conditions") {
  const Scene scene = load("player", {"player.behaviour=reactive_sequence\n if on_ground and (tick "
                                      "= 3 or not tick < 6)\n hold left"});
  CHECK(rows_of(scene, 7, {"player.left"}) == Strings{"0", "0", "1", "0", "0", "1", "1"});
  CHECK_THAT(
      Sandbox().ok("hazumi fit player --free player.gravity=0.1:2 --target 'player.jump_height > "
                   "900 or not (player.jump_height > 41 or player.jump_height < 40)'"),
      has("met: "));
}

TEST_CASE("touches holds while a body meets any object of that name") {
  const MapFolder box;
  box.tmx(MapFolder::layer("0,0,0,1,1,1", "name='Ground'") +
          "<objectgroup><object name='Exit' x='900' y='0' width='9' height='9'/><object "
          "type='exit' x='130' y='-20' width='9' height='90'/></objectgroup>");
  const std::string tree = R"("sequence\n if touches(ball, exit)\n hold up")";
  const Strings sets{"level.map=" + box.path("m.tmx"), "level.floor=60", "level.walls=false",
                     "ball={x=100, y=42, vx=2, gravity=0}",
                     "p={kind='platformer', x=135, y=60, behaviour=" + tree + "}"};
  CHECK(first("touches(ball, exit)", load("ball", sets)) == "6");  // 100 + 18 + 6 * 2
  CHECK(first("p.up", load("ball", sets)) == "7");
  CHECK_THAT(error_of([&] { first("touches(ball, exot)", load("ball", sets)); }),
             has("did you mean"));
}

}  // namespace hazumi::test
