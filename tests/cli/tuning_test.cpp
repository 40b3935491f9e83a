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
    rm broken calls 'my out.csv.shards/1.csv'
    "$ROOT"/scripts/sweep-parallel 'my out.csv' 5 "$@"
    cmp 'my out.csv' whole.csv)");
  CHECK(box.ok("grep -o '[0-9]/5' calls | sort") == "1/5\n3/5\n");
}

TEST_CASE("shards merge into what one sweep writes whatever its options") {
  Sandbox().ok(R"(export PARALLEL_HOME=$PWD/.parallel
    for flags in '-j 2 --format csv' '--jobs=1 --format json' --no-header; do
      set -- ball --vary ball.x=1:3:1 $flags
      "$ROOT"/scripts/sweep-parallel out 4 "$@" && hazumi sweep "$@" | cmp - out || exit
    done)");
}

TEST_CASE("more shards than a Slurm array holds go in several") {
  const Sandbox box;
  box.write("bin/scontrol", "#!/bin/sh\necho 'MaxArraySize            = 4'");
  box.write("bin/sbatch", R"(#!/bin/bash
    while [ $1 != --array ]; do shift; done; echo $2 >>../arrays
    for id in ${2//,/ }; do SLURM_ARRAY_TASK_ID=$id sh "${@: -1}"; done)");
  box.ok(R"(chmod +x bin/*; set -- ball --vary ball.x=1:20:1
    PATH=$PWD/bin:$PATH "$ROOT"/scripts/sweep-slurm out.csv 7 "$@" && hazumi sweep "$@" | cmp - out.csv)");
  CHECK(box.read("arrays") == "1,2,3\n1,2,3\n1\n");
}

TEST_CASE("each table that is varied gives what it gives when it is set") {
  const Sandbox box;
  box.ok(R"(set -e; tables=('{gravity=0.9, squash={depth=0.1}}' '{restitution=0.3}' '{}')
    metrics='ball.landings,min(ball.scale_y)'
    hazumi sweep ball --vary "ball=${tables[0]},${tables[1]},{}" --vary ball.y=0,99 --metric $metrics --plot a.svg -o all.csv
    for table in "${tables[@]}"; do for y in 0 99; do
      hazumi measure ball --set "ball=$table" --set ball.y=$y --metric $metrics --format csv --no-header
    done; done | cmp - <(sed 1d all.csv | grep -o '[^,]*,[^,]*$'))");
  CHECK_THAT(box.read("all.csv"), has("run,ball,ball.y,") && has("3,{restitution=0.3},0,"));
  const std::string sweep = "hazumi sweep ball --vary ";
  CHECK_THAT(box.refusal(sweep + "'ball.squash={depth=0},{dept=1}'"), has("ball.squash.depth"));
  CHECK_THAT(box.refusal(sweep + "'ball.squash={depth=0},{depth=7}'"), has("not 7"));
  CHECK_THAT(box.refusal(sweep + "'ball={x=0},false'"), has("tables"));
  CHECK_THAT(box.refusal(sweep + "'ball={x=0},{y=1}' --vary ball.y=1,2"), has("varied twice"));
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

TEST_CASE("a name is looked up in each variant's own tree") {
  CHECK(Sandbox().ok("hazumi sweep player --vary player.behaviour=wait,move_on --metric "
                     "'first(player.behaviour=wait)' --no-header") == "1,wait,1\n2,move_on,\n");
}

TEST_CASE("an actor that has fallen out is no longer measured") {
  CHECK(Sandbox().ok("hazumi sweep player --set 'level.tiles=##..' --set player.x=8 --keys '40 R' "
                     "--vary scene.ticks=100,1000 --metric player.air_ticks --no-header") ==
        "1,100,16\n2,1000,16\n");
}

TEST_CASE("a sweep's JSON gives each value the type of its key") {
  CHECK_THAT(Sandbox().ok("hazumi sweep player --vary level.walls=1,False --vary player.keys=1,2 "
                          "--vary level.floor=9,false --zip --format json"),
             has(R"("level.walls": true, "player.keys": "1", "level.floor": 9,)") &&
                 has(R"("level.walls": false, "player.keys": "2", "level.floor": false,)"));
}

TEST_CASE("what is passed over in any variant is said once") {
  const Sandbox box;
  box.write("a.keys", "9 R");
  box.write("b.csv", "tick,right,jmp,J,x\n1,1,1,1,1\n");
  CHECK(box.ok("hazumi sweep player --vary player.input=a.keys,b.csv --vary scene.width=99,100 "
               "--set scene.width=5 2>&1 >/dev/null | grep warning") ==
        "--set: warning: --vary overrules this\n"
        "b.csv:1: warning: the column 'jmp' is no button, and is passed over\n"
        "b.csv:1: warning: the column 'j' is no button, and is passed over\n");
}

TEST_CASE("a removal or a flag that would do nothing is refused") {
  const Sandbox box;
  CHECK_THAT(box.refusal("hazumi measure showcase --set level.backdrop.skye=false"),
             has("no 'skye' to remove") && has("did you mean 'sky'?"));
  CHECK_THAT(box.refusal("hazumi measure player --set player.animations.lnad=false"),
             has("no 'lnad' to remove"));
  CHECK_THAT(box.refusal("hazumi params --reference --units seconds"), has("no other flag"));
}

}  // namespace hazumi::test
