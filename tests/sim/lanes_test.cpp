#include "sim/load/keys/assign.hpp"
#include "sim/load/keys/describe.hpp"
#include "sim/run/lanes/admission.hpp"
#include "sim/run/measure.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"

namespace hazumi::test {
namespace {

/// Gives some of the actor's numbers new values near their own. It goes by the table of parameters,
/// so that a new one which the lanes do not carry is caught.
void retune(Scene& scene, const Scene& original, Random& random, bool with_assists) {
  scene.settings = original.settings;
  for (const Key& key : keys_of(scene.settings)) {
    const Cell cell = value_of(scene.settings, key);
    const double* own = std::get_if<double>(&cell);
    const Parameter& parameter = *key.parameter;
    if (own == nullptr || parameter.scope == Scope::scene || key.is(Trait::source) ||
        !key.is(Trait::in_lanes)) {
      continue;
    }
    double value = random.below(2) == 0 ? *own : random.between(0, *own == 0 ? 6 : 2 * *own);
    if (std::holds_alternative<int*>(key.slot(scene.settings))) value = std::floor(value);
    assign(scene.settings, key, {std::clamp(value, parameter.range.low, parameter.range.high)});
  }
  Params& params = scene.settings.params;
  params.level.walls = random.below(4) > 0;
  if (random.below(20) == 0) params.level.floor.reset();
  auto* platformer = std::get_if<PlatformerParams>(&params.actors.front().kind);
  if (platformer != nullptr && !with_assists) platformer->assists = {};
}

}  // namespace

TEST_CASE("the lanes take only the features on their list") {
  CHECK(fits_lanes(load("player", {"hitstop.land=0", "player.air_jumps=1"}).settings, {}));
  for (const char* feature :
       {"hitstop.land=2", "level.tiles=#", "player.behaviour=wait", "b.kind=ball"}) {
    CHECK_FALSE(fits_lanes(load("player", {feature}).settings, {}));
  }
  Settings settings = load("player").settings;
  CHECK_FALSE(fits_lanes(settings, std::array{find_key(settings, "hitstop.land")}));

  // A key that is new to the table, and of which the lanes have been told nothing.
  Parameter wind = *find_key(settings, "hitstop.hit").parameter;
  wind.pattern = "weather.wind";
  wind.traits = {};
  const KeyTable table({&wind, 1});
  settings.table = &table;
  CHECK(fits_lanes(settings, {}));
  assign(settings, find_key(settings, "weather.wind"), {3.0});
  CHECK_FALSE(fits_lanes(settings, {}));
}

TEST_CASE("runs in lanes measure as they do alone") {
  Random random(51);
  for (int round = 0; round < 12; ++round) {
    const std::string keys = "player.keys=" + random_keys(random, 400, "LRDJX");
    const Scene original = round % 3 == 0 ? load("ball") : load("player", {keys});
    Scene scene = original;
    const auto game = open_game(scene);
    Warnings warnings;
    std::vector<Metric> metrics = pick_metrics(*game, scene, {}, warnings);
    if (round % 2 == 0) {
      std::erase_if(metrics, [](const Metric& metric) {
        return metric.named->needs.without(Needs::of(Need::y, Need::ground)).any();
      });
    }
    Measurer in_lanes(*game, scene, metrics);
    Measurer alone(*game, scene, metrics, {.may_use_lanes = false});
    REQUIRE(in_lanes.runs_at_once() == most_lanes);
    REQUIRE(alone.runs_at_once() == 1);

    for (int run = 0; run < 2 * most_lanes + round; ++run) {
      retune(scene, original, random, round % 3 == 1);
      const int ticks = run < most_lanes + 30 ? 500 : 300;
      in_lanes.add_run(ticks, ignore_progress);
      alone.add_run(ticks, ignore_progress);
    }
    const std::span<const Reading> expected = alone.take_readings(ignore_progress);
    INFO("round " << round);
    REQUIRE(expected.size() == (2 * most_lanes + round) * metrics.size());
    CHECK(std::ranges::equal(in_lanes.take_readings(ignore_progress), expected));
  }
}

}  // namespace hazumi::test
