#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

TEST_CASE("measure prints one flat object with null for what never happened") {
  CHECK(Sandbox().ok(
            "hazumi measure ball --metric 'ball.landings,first(ball.y < 0)' --format json") ==
        "{\"ball.landings\": 10, \"first(ball.y \\u003c 0)\": null}\n");
}

TEST_CASE("a sweep multiplies or zips and can vary any key") {
  const Sandbox box;
  const std::string sweep =
      "hazumi sweep player --vary 'player.keys=1,\"1,J\"' --vary player.gravity=1:2:1 --metric "
      "player.air_ticks";
  CHECK(box.ok(sweep) ==
        "run,player.keys,player.gravity,player.air_ticks\n1,1,1,\n2,1,2,\n3,\"1,J\",1,8\n4,\"1,J\","
        "2,4\n");
  CHECK(box.ok(sweep + " --zip --no-header") == "1,1,1,\n2,\"1,J\",2,4\n");
  CHECK(box.ok(sweep + " --shard 4/4 --format json") ==
        "[\n  {\"run\": 4, \"player.keys\": \"1,J\", \"player.gravity\": 2, \"player.air_ticks\": "
        "4}\n]\n");
}

TEST_CASE("each run of a sweep measures as it would alone") {
  Sandbox().ok(
      R"(hazumi sweep showcase --vary scene.height=300,400 --vary player.gravity=0.5:0.6:0.05 --vary level.tile_size=32,30 --no-header |
    while IFS=, read -r run height gravity size rest; do
      alone=$(hazumi measure showcase --set scene.height=$height --set player.gravity=$gravity --set level.tile_size=$size --format csv --no-header)
      [ "$alone" = "$rest" ] || exit 1
    done)");
}

TEST_CASE("every value is checked before the first run") {
  const Sandbox box;
  const auto refusal = [&](const std::string& flags) {
    return box.refusal("hazumi sweep player " + flags);
  };
  CHECK_THAT(refusal("--vary player.jump_cut=0:1.1:0.1"), has("from 0 to 1, not 1.1"));
  CHECK_THAT(refusal("--vary player.air_jumps=0:2:0.5"), has("whole number"));
  CHECK_THAT(refusal("--vary 'player.keys=1 jump,1 jmp'"), has("unknown button"));
  CHECK_THAT(refusal("--vary player.animations.walk.frames=1,99"), has("beyond the sheet"));
  CHECK_THAT(refusal("--vary scene.width=1,9000 --vary scene.height=1,9000"), has("limit"));
  CHECK_THAT(refusal("--vary player.gravty=1,2"), has("--vary") && has("did you mean"));
  CHECK_THAT(refusal("--vary player.x=1,2 --vary player.y=1 --zip"), has("as many values"));
  CHECK_THAT(refusal("--vary scene.ticks=1,2 --ticks 3"), has("overrule"));
  CHECK_THAT(refusal("--vary player.x=1,2 --shard 3/2"), has("from 1 to 2"));
}

TEST_CASE("threads and shards and GNU parallel all give the same bytes") {
  const Sandbox box;
  box.ok(
      R"(set -e; set -- player --keys "9 R; 40 R J # it's" --vary player.gravity=0.2:0.8:0.01 --vary player.jump_speed=4:9:0.1
    hazumi sweep "$@" -j 1 -o whole.csv
    hazumi sweep "$@" -j 7 | cmp - whole.csv
    for k in 1 2 3; do hazumi sweep "$@" --shard $k/3 --no-header; done | cmp - <(tail -n +2 whole.csv)

    # This stand-in notes each shard that it is asked for, and fails the third while it is told to.
    printf '#!/bin/sh\necho "$*" >>calls\ncase "$*" in *3/5*) [ ! -e broken ] || exit 1;; esac\nexec hazumi "$@"\n' >flaky
    chmod +x flaky; touch broken; export HAZUMI=$PWD/flaky PARALLEL_HOME=$PWD/.parallel
    if "$ROOT"/scripts/sweep-parallel 'my out.csv' 5 "$@"; then exit 1; fi
    rm broken calls
    "$ROOT"/scripts/sweep-parallel 'my out.csv' 5 "$@"
    cmp 'my out.csv' whole.csv)");
  CHECK(box.ok("grep -o '[0-9]/5' calls") == "3/5\n");
}

TEST_CASE("variants are drawn side by side or each to its own file") {
  const Sandbox box;
  const std::string render = "hazumi render ball --at 20 --vary ball.squash.depth=0,0.3,0.6 ";
  box.ok(render + "--grid 2 -o grid.png && " + render + "-o '{run}/{ball.squash.depth}.png'");
  CHECK(box.files() == Strings{"1/0.png", "2/0.3.png", "3/0.6.png", "grid.png"});
  const Rect below_caption{1, 60, 640, 360};
  CHECK(box.image("grid.png").cropped({641, 60, 1280, 360}) ==
        box.image("2/0.3.png").cropped(below_caption));
  CHECK(box.image("grid.png").cropped({1, 420, 640, 720}) ==
        box.image("3/0.6.png").cropped(below_caption));
  CHECK_THAT(box.refusal(render + "-o a.gif"), has("several variants"));
  box.ok("hazumi render player --at 1 --vary 'player.keys=1 #/../%d' -o 'out/{player.keys}.png'");
  CHECK(box.files("out") == Strings{"1 #_..__d.png"});
}

TEST_CASE("plots have their axes and units and events") {
  const Sandbox box;
  box.ok(
      R"(hazumi trace player --plot t.svg && hazumi sweep ball --vary ball.gravity=0.1:1:0.1 --plot c.svg &&
            hazumi sweep player --vary 'player.keys=9 J #<&>,20 J' --vary player.gravity=0.2,0.3 --metric player.air_ticks --plot h.svg)");
  CHECK_THAT(box.read("t.svg"), has(">player.vy (px/tick)<") && has(">tick<") && has(">land<"));
  CHECK_THAT(box.read("c.svg"),
             has(">ball.gravity (px/tick^2)<") && has(">ball.jump_height (px)<"));
  CHECK_THAT(box.read("h.svg"), has(">9 J #&#60;&#38;&#62;<") && has(">player.air_ticks (ticks)<"));
}

TEST_CASE("params converts to seconds") {
  CHECK_THAT(
      Sandbox().ok("hazumi params player --set player.coyote_ticks=6 --units seconds --format csv"),
      has("\nplayer.gravity,1080,px/s^2,") && has("\nplayer.max_speed,240,px/s,") &&
          has("\nplayer.coyote_ticks,0.1,s,"));
}

TEST_CASE("a fit meets its targets and its scene reproduces them") {
  const Sandbox box;
  const std::string fit =
      "hazumi fit player --free player.gravity=0.1:2 --free player.jump_speed=2:20 ";
  const std::string targets = "--target player.jump_height=64 --target player.air_ticks=36 ";
  CHECK(box.ok(fit + targets +
               "--set player.color=#f00 --set level.walls=false -j 1 -o a/tuned.toml") ==
        box.ok(fit + targets + "-j 7"));
  CHECK_THAT(box.read("a/tuned.toml"),
             has("\nactors.player.color = \"#ff0000\"\n") && has("\nlevel.walls = false\n"));
  box.write("a/case.toml",
            "extends = 'tuned.toml'\ncheck.expect = ['player.jump_height = 64 +- 0.064', "
            "'player.air_ticks = 36']");
  box.ok("hazumi check");
  CHECK(box.ok(fit + "--target 'player.jump_height >= 50'")
            .starts_with("player.gravity = 0.3\nplayer.jump_speed = 8\nmet"));
  const Result missed = box.run(fit + "--target player.jump_height=9000 --keys '240 J'");
  CHECK(missed.status == 1);
  CHECK_THAT(missed.out,
             has("gravity = 0.1\n") && has("MISSED: player.jump_height=9000 (it is 1990)"));
}

TEST_CASE("of equal answers a fit prefers the nearest") {
  CHECK_THAT(Sandbox().ok("hazumi fit player --free player.max_speed=1:9 --free "
                          "player.gravity=0.1:1 --target 'player.top_speed <= 2.92'"),
             has("player.max_speed = 3\nplayer.gravity = 0.3\n"));
}

TEST_CASE("a fit keeps a relative position and writes only a scene that loads") {
  const Sandbox box;
  const std::string fit =
      "hazumi fit player --free player.x=0:400 --free level.floor=200:400 --target "
      "'player.landings >= 1'";
  CHECK(box.ok(fit).starts_with("player.x = 320\nlevel.floor = 270\n"));
  CHECK_THAT(box.refusal(fit + " --set player.sprite=false --set player.sprite.scale=2 -o a.toml"),
             has("both remove"));
}

TEST_CASE("a fit recovers a tuning from whole pixels with ticks missing") {
  Random random(71);
  for (const char* rounding : {"int($2), int($3)", "int($2 + 0.5), int($3 + 0.5)"}) {
    const Sandbox box;
    box.write("in.keys", random_keys(random, 600));
    box.ok(fmt::format(R"(set -e
      hazumi trace player -i in.keys --set 'player={{gravity={}, max_speed={}, acceleration={}, friction={}}}' --columns tick,player.x,player.y -o true.csv
      awk -F, -v OFS=';' 'NR == 1 {{ print "Tick;X;Y" }} NR > 1 && NR % 7 {{ print $1, {} }}' true.csv >log.csv
      hazumi fit player -i in.keys --match log.csv -o tuned.toml --free player.gravity=0.1:1 --free player.max_speed=1:8 \
        --free player.acceleration=0.05:1 --free player.friction=0:0.4
      hazumi trace tuned.toml -i in.keys | hazumi diff true.csv - --abs 1)",
                       random.between(0.3, 1), random.between(2, 7), random.between(0.3, 1),
                       random.between(0, 0.25), rounding));
  }
}

}  // namespace hazumi::test
