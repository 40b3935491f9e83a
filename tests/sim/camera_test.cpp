#include <set>

#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/playing.hpp"

namespace hazumi::test {

TEST_CASE("the camera follows its recurrence") {
  Random random(41);
  for (int round = 0; round < 10; ++round) {
    const double lerp = random.unit();
    const Scene scene = load("player", {"camera.follow=player", fmt::format("camera.lerp={}", lerp),
                                        "player.keys=" + random_keys(random, 300)});
    for (const std::string axis : {".x", ".y"}) {
      std::vector<double> expected = values_of(scene, 300, "player" + axis);
      for (size_t tick = 1; tick < expected.size(); ++tick) {
        expected[tick] = expected[tick - 1] + (expected[tick] - expected[tick - 1]) * lerp;
      }
      REQUIRE(values_of(scene, 300, "camera" + axis) == expected);
    }
  }
}

TEST_CASE("the dead zone and the look-ahead and each rate have the known answers") {
  const auto settled = [](const std::string& camera) {
    return rows_of(load("player", {"camera.follow=player", "camera.lerp=1", "camera=" + camera,
                                   "player.keys=200 L"}),
                   200, {"camera.x", "camera.y"})
        .back();
  };
  CHECK(settled("{dead_zone_x=100}") == "58,270");
  CHECK(settled("{look_ahead=30, offset_y=-20}") == "-22,250");
  CHECK(settled("{lerp_x=0}") == "320,270");
}

TEST_CASE("the camera stays inside a level and centres a small one") {
  const std::vector<double> x =
      values_of(load("camera", {"player.keys=repeat 20; 50 R J; 1; end"}), 900, "camera.x");
  CHECK(x.front() == 320);
  CHECK(std::ranges::max(x) == 42 * 32 - 320);
  CHECK(rows_of(load("player", {"camera.follow=player", "level.tiles=...\n###"}), 9,
                {"camera.x", "camera.y"})
            .back() == "24,16");
}

TEST_CASE("an actor followed at a steady speed does not wobble") {
  Random random(42);
  for (int round = 0; round < 60; ++round) {
    // Speeds in halves put the lag right on the edge between two pixels.
    const double speed = round % 2 == 0 ? random.between(0.3, 9) : 0.5 * (1 + random.below(12));
    const Scene scene =
        load("player-classic", {"camera.follow=player", "player.friction=0",
                                fmt::format("player.max_speed={}", speed),
                                round % 4 < 2 ? "player.keys=900 R" : "player.keys=900 L",
                                round % 3 == 0 ? "player.snap=round" : "player.snap=floor"});
    std::set<double> on_screen;
    for (Playing run(scene); run.tick() < 900; run.step()) {
      if (run.tick() > 200) {
        on_screen.insert(run.world().show.poses[0].at.x - run.world().show.camera.corner.x);
      }
    }
    REQUIRE(on_screen.size() == 1);
  }
}

TEST_CASE("the scenery stays on whole pixels and never steps against the camera") {
  Random random(43);
  for (int round = 0; round < 30; ++round) {
    const Scene scene = load("camera", {"player.keys=" + random_keys(random, 600, "LRRJ"),
                                        fmt::format("camera.lerp={}", random.between(0.01, 1)),
                                        fmt::format("camera.dead_zone_x={}", round % 3 * 20)});
    for (Playing run(scene); run.tick() < 600;) {
      const Camera before = run.world().show.camera;
      run.step();
      const Camera& now = run.world().show.camera;
      for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double step = now.corner.*axis - before.corner.*axis;
        const double off = now.corner.*axis + Vec2{320, 180}.*axis - now.centre.*axis;
        REQUIRE((step == std::floor(step) &&
                 (step == 0 || step * (now.centre.*axis - before.centre.*axis) > 0) &&
                 std::abs(off) < 2));
      }
    }
  }
}

TEST_CASE("shake moves the picture through a freeze and leaves the trace alone") {
  const Scene scene = load("hitstop");
  CHECK(rows_of(scene, 200) == rows_of(load("hitstop", {"camera.shake.hit=0"}), 200));
  std::set<double> jolts;
  Playing run(scene);
  for (; run.tick() < 60; run.step()) {
    if (run.world().state.frozen) jolts.insert(run.world().show.camera.shake.x);
  }
  CHECK((jolts.size() > 2 && *jolts.begin() >= -5 && *jolts.rbegin() <= 5));
  CHECK(run.world().show.camera.shake == Vec2{});
}

}  // namespace hazumi::test
