#include <set>

#include <fmt/format.h>

#include "sim/load/probes.hpp"
#include "sim/run/measure.hpp"
#include "sim/run/variants.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/playing.hpp"

namespace hazumi::test {
namespace {

std::string measured(const std::string& metric, const std::string& scene_name,
                     const Strings& sets = {}) {
  const Scene scene = load(scene_name, sets);
  const auto game = open_game(scene);
  const Metric found = find_metric(*game, scene, metric);
  return format_reading(Measurer(*game, scene, {&found, 1}).measure(natural_length(scene))[0]);
}

Strings labels_of(const std::string& text) {
  const Axis axis(text);
  Strings labels;
  for (int64_t i = 0; i < axis.count(); ++i) labels.push_back(axis.label(i));
  return labels;
}

}  // namespace

TEST_CASE("the metrics have the known answers") {
  CHECK(measured("player.jump_height", "player") == "102.7");
  CHECK(measured("player.air_ticks", "player") == "52");
  CHECK(measured("player.top_speed", "player") == "3.92");
  CHECK(measured("ball.landings", "ball") == "10");
  const Strings dash{"player.keys=30 R; 60 R J"};
  CHECK(measured("player.ticks_to_top_speed", "player-classic", dash) == "25");
  CHECK(measured("player.jump_distance", "player-classic", dash) == "207.76");  // 53 ticks at 3.92
  CHECK(measured("player.stop_distance", "player-classic", dash) ==
        "94.08");  // 3.84 + 3.76 + ... + 0.08
  CHECK(measured("player.settle_tick", "player-classic", dash) == "83");
  CHECK(measured("min(ball.x)", "ball") == "22");  // the starting state counts
  CHECK(measured("final(tick)", "ball") == "240");
  CHECK(measured("first(ball.vy < 0)", "ball") == "20");
  CHECK(measured("first(player.animation = fall)", "player", {"player.keys=60 J"}) == "27");
}

TEST_CASE("a metric that never came about is empty and not 0") {
  for (const char* metric :
       {"player.jump_height", "player.air_ticks", "player.jump_distance",
        "player.ticks_to_top_speed", "player.stop_distance", "first(player.x > 320)"}) {
    CHECK(measured(metric, "player", {"player.keys=1"}) == "none");
  }
  CHECK(measured("ball.settle_tick", "ball", {"scene.ticks=10"}) == "none");
}

TEST_CASE("metrics count only live ticks") {
  CHECK(measured("ball.air_ticks", "ball", {"hitstop.land=5"}) ==
        measured("ball.air_ticks", "ball"));
  CHECK(measured("ball.landings", "ball", {"hitstop.land=2"}) == "10");
}

TEST_CASE("stepping for motion alone moves everything as a full step does") {
  for (const char* name : {"showcase", "patrol", "hitstop", "ball"}) {
    const Scene scene = load(name);
    Playing full(scene);
    Playing quick(scene);
    for (int tick = 0; tick < 480; ++tick) {
      full.step();
      quick.step(Detail::motion);
      for (const Probe& probe : all_probes(scene.settings, *scene.content)) {
        if (!probe.quantity->is_pose && probe.read(full.world()) != probe.read(quick.world())) {
          FAIL(name << " " << probe.quantity->name);
        }
      }
    }
    CHECK(quick.world().state == full.world().state);
  }
}

TEST_CASE("equal states hash alike and others do not") {
  const Scene scene = load("showcase");
  Playing run(scene);
  std::set<uint64_t> hashes;
  for (int tick = 0; tick < 300; ++tick, run.step()) hashes.insert(hash_of(run.world().state));
  CHECK(hashes.size() == 300);

  State state = run.world().state;
  state.actors[0].body.vx = 0.0;
  State other = state;
  other.actors[0].body.vx = -0.0;
  CHECK(other == state);
  CHECK(hash_of(other) == hash_of(state));
  ++other.actors[0].platformer().jump.coyote;
  CHECK(hash_of(other) != hash_of(state));
}

TEST_CASE("a range steps in decimal and prints as typed") {
  CHECK(labels_of("k=0.1:0.7:0.1") == Strings{"0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7"});
  CHECK(labels_of("k=0.3:-0.31:-0.3") == Strings{"0.3", "0", "-0.3"});
  CHECK(labels_of("k=[1,2], '3,4' ,#fff") == Strings{"[1,2]", "3,4", "#fff"});
  CHECK_THAT(error_of([] { labels_of("k=1:2:0"); }), has("never gets"));
  CHECK_THAT(error_of([] { labels_of("k=0:1:1e-9"); }), has("limit of 100,000,000 runs"));
}

}  // namespace hazumi::test
