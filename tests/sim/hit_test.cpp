#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/core/actors/attack.hpp"
#include "sim/core/actors/kinds.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/playing.hpp"

namespace hazumi::test {
namespace {

Scene duel(const std::string& keys, Strings sets = {}) {
  sets.insert(sets.begin(), {"player.keys=" + keys, "foe={kind='platformer', x=340}"});
  return load("player", sets);
}

/// The live rows of a trace, without their ticks.
Strings live_rows(const Scene& scene, size_t count) {
  const std::vector<double> frozen = values_of(scene, 3000, "frozen");
  Strings rows;
  size_t tick = 0;
  for (const std::string& row : rows_of(scene, 3000)) {
    if (frozen[++tick] == 0 && rows.size() < count) rows.push_back(row.substr(row.find(',')));
  }
  return rows;
}

}  // namespace

TEST_CASE("a swing strikes what is in front once and knocks it back") {
  const Scene scene = duel("1; 30 X", {"player.attack.knockback=0.5", "player.attack.lift=0",
                                       "back={kind='platformer', x=300}"});
  CHECK(ticks_of(scene, 60, "player.attack") == std::vector{2});
  CHECK(ticks_of(scene, 60, "player.hit") == std::vector{5});
  CHECK(ticks_of(scene, 60, "foe.hurt") == std::vector{5});
  CHECK(ticks_of(scene, 60, "back.hurt").empty());
  CHECK(rows_of(scene, 5, {"foe.vx", "foe.animation", "player.frame"}).back() == "0.5,hurt,9");
}

TEST_CASE("a stunned actor's buttons do nothing for exactly that long") {
  const Scene scene =
      duel("1 X", {"player.attack={knockback=0, lift=0, stun=7}", "foe.keys=4; 99 R J"});
  const std::vector<double> vx = values_of(scene, 12, "foe.vx");
  CHECK((vx[11] == 0 && vx[12] > 0));
  CHECK(ticks_of(scene, 60, "foe.jump").empty());
}

TEST_CASE("the spatial hash finds the hits that trying every pair does") {
  Random random(31);
  int hits = 0;
  for (int round = 0; round < 10; ++round) {
    Strings sets{"ball.radius=40"};
    for (int i = 0; i < 70; ++i) {
      sets.push_back(
          fmt::format("a{}={{kind='platformer', x={}, y={}, width={}, facing='{}', keys='1 X', "
                      "attack={{delay=0, reach={}}}}}",
                      i, random.between(-300, 300), random.between(0, 300), random.between(2, 60),
                      i % 2 == 0 ? "left" : "right", random.between(0, 50)));
    }
    sets.emplace_back("level.walls=false");
    const Scene scene = load("ball", sets);
    Playing run(scene);
    run.step();
    const std::vector<Actor>& actors = run.world().state.actors;
    for (size_t victim = 0; victim < actors.size(); ++victim) {
      bool struck = false;
      for (size_t i = 1; i < actors.size(); ++i) {
        const Box box = hit_box(actors[i], scene.params().actors[i]).value();
        struck |=
            i != victim && overlap(box, box_of(actors[victim], scene.params().actors[victim]));
      }
      REQUIRE(actors[victim].body.events.has(Event::hurt) == struck);
      hits += struck ? 1 : 0;
    }
  }
  CHECK(hits > 100);
}

TEST_CASE("the world freezes for exactly N ticks after the event's own") {
  const Scene scene = duel("1 X; 4; 2 L", {"hitstop.hit=3"});
  CHECK(join(rows_of(scene, 8, {"frozen", "player.left", "events"}), " ") ==
        "0,0,player.attack 0,0, 0,0, 0,0,player.hit|foe.hurt 1,0, 1,1, 1,1, 0,0,");
  CHECK(std::ranges::count(
            values_of(load("ball", {"hitstop.land=2", "hitstop.land_speed=9"}), 240, "frozen"),
            1) == 2);
}

TEST_CASE("a trace less its frozen rows is the trace without hit stop") {
  Random random(32);
  for (int round = 0; round < 12; ++round) {
    const std::string tree =
        "sequence\n move_toward player 40\n chance 0.5\n attack\n jump 5\n if events != land";
    Strings sets{"player.keys=9999 " + std::string(round % 2 == 0 ? "R J" : "R X"),
                 fmt::format("scene.seed={}", round),
                 "slime.behaviour=" + tree,
                 "slime.x=200",
                 fmt::format("ball={{kind='ball', x=300, y=0, vx={}}}", random.between(-3, 3)),
                 "hitstop.hit=0",
                 "hitstop.land=0"};
    const Strings plain = live_rows(load("showcase", sets), 300);
    sets.insert(sets.end(),
                {fmt::format("hitstop.hit={}", 1 + random.below(9)),
                 fmt::format("hitstop.land={}", 1 + random.below(5)), "hitstop.land_speed=0"});
    const Scene stopped = load("showcase", sets);
    REQUIRE(std::ranges::count(values_of(stopped, 300, "frozen"), 1) > 0);
    REQUIRE(live_rows(stopped, 300) == plain);
  }
}

TEST_CASE("no press or release is lost in a freeze") {
  Random random(33);
  for (int round = 0; round < 20; ++round) {
    const Scene scene = load("ball", {"hitstop.land=25", "p.kind=platformer",
                                      "p.keys=" + random_keys(random, 300, "LRUDJX")});
    std::array<int, 6> typed{};
    std::array<int, 6> seen{};
    for (Playing run(scene); run.tick() < 1500;) {
      const Platformer before = run.world().state.actors[1].platformer();
      run.step();
      const Platformer& now = run.world().state.actors[1].platformer();
      for (int i = 0; i < 6; ++i) {
        typed[i] += (before.input.held.bits ^ now.input.held.bits) >> i & 1;
        seen[i] += (before.applied.bits ^ now.applied.bits) >> i & 1;
      }
    }
    REQUIRE(seen == typed);
  }
  const Scene tapped = duel("1 X; 4; 1 J", {"hitstop.hit=6"});
  CHECK(std::ranges::min(values_of(tapped, 60, "player.y")) ==
        std::ranges::min(values_of(duel("1 J"), 60, "player.y")));
}

}  // namespace hazumi::test
