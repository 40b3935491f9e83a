#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

TEST_CASE("a trace measures and traces as the scene that made it") {
  const Sandbox box;
  for (const std::string scene :
       {"player", "showcase --ticks 700", "ball --set hitstop.land=3",
        "player --set level.tiles=# --keys '200 R' --set level.walls=false"}) {
    INFO(scene);
    box.ok("hazumi trace " + scene + " -o run.csv");
    CHECK(box.ok("hazumi trace run.csv") == box.read("run.csv"));
    const std::string who = scene.starts_with("ball") ? "ball" : "player";
    const std::string metrics =
        fmt::format(" --metric {0}.air_ticks,{0}.landings,{0}.top_speed,{0}.jump_height", who);
    CHECK(box.ok("hazumi measure run.csv" + metrics) ==
          box.ok(fmt::format("hazumi measure {}{}", scene, metrics)));
  }
}

TEST_CASE("a log with missing ticks and cells is measured by its positions") {
  const Sandbox box;
  box.write("log.csv",
            "Tick;X;Y;On_Ground;mood\n0;0;50;true;calm\n1;2;50;true\n2;4;41,5;false;wild\n5;13;;"
            "false\n6;;30;\n7;15;50;true;calm\n");
  CHECK(box.ok("hazumi measure log.csv --format csv --no-header") == "8.5,4,13,3,5,1,7\n");
  CHECK(box.ok("hazumi measure log.csv --format csv --no-header --metric 'min(y),first(mood = "
               "wild),first(not y > 35),first(not on_ground and x > 4)'") == "30,2,6,5\n");
  CHECK(box.ok("hazumi trace log.csv --ticks 3 --columns tick,x,mood") ==
        "tick,x,mood\n1,2,\n2,4,wild\n3,,\n");
  CHECK_THAT(box.refusal("hazumi measure log.csv --metric 'max(mood)'"),
             has("at tick 0, mood is 'calm'"));
  CHECK_THAT(box.refusal("hazumi measure log.csv --metric 'first(x)'"),
             has("neither true nor false"));

  CHECK(box.ok("hazumi measure log.csv --format csv --no-header --metric 'first(mood != calm and "
               "on_ground = False),first(mood != calm and tick > 2)'") == "2,\n");
  box.write("cut.csv", "tick,x,y\n1,110,9\n2,12");
  CHECK_THAT(box.run("hazumi trace cut.csv").err, has("cut off"));
  box.write("marks.csv", "tick;x;y\n1;998,5;9\n2;1.002;9\n");
  CHECK_THAT(box.refusal("hazumi trace marks.csv"), has("thousands"));

  box.write("xy.csv", "tick,x,y\n1,0,9\n2,1.1,9\n3,3.3,9\n");
  const Result result = box.run("hazumi measure xy.csv --format csv");
  CHECK(result.out == "player.top_speed,player.ticks_to_top_speed\n2.2,2\n");
  CHECK_THAT(result.err, has("log player.on_ground"));
  CHECK_THAT(box.refusal("hazumi measure xy.csv --metric player.jump_height"),
             has("needs player.on_ground"));
}

TEST_CASE("what has no meaning for a recording is refused with the reason") {
  const Sandbox box;
  box.write("a.csv", "tick,x,y\n1,0,9\n");
  box.write("s.toml", "extends = 'player'\ngame.recording = 'a.csv'\n");
  for (const char* command : {"sweep a.csv --vary gravity=1,2",
                              "sweep s.toml --vary scene.seed=1,2", "trace a.csv --keys '1 J'",
                              "fit s.toml --free player.gravity=0:1 --target player.top_speed=1",
                              "render s.toml --vary player.gravity=1,2 --grid 2 -o a.png"}) {
    CHECK_THAT(box.refusal(std::string("hazumi ") + command),
               has("a recording has been played already"));
  }
  box.write("b.csv", "tick,score\n1,0\n");
  CHECK_THAT(box.refusal("hazumi render b.csv -o a.gif"), has("nobody to draw"));
  CHECK_THAT(box.refusal("hazumi measure b.csv"), has("nobody to measure"));
  CHECK_THAT(box.refusal("hazumi trace a.csv -o a.csv"), has("inputs"));
}

TEST_CASE("a recording wears its scene's sprite and squash in its level") {
  const Sandbox box;
  for (const std::string scene : {"player", "ball", "camera"}) {
    INFO(scene);
    box.ok(
        fmt::format("hazumi trace {0} -o run.csv && hazumi render {0} --overlay "
                    "keys,trail,body,velocity -o a.apng",
                    scene));
    box.ok("hazumi render " + scene +
           " --set game.recording=run.csv --overlay trail,body,velocity" +
           (scene == "ball" ? "" : ",keys") + " -o b.apng && hazumi diff a.apng b.apng");
  }
  // From positions alone: the same clips, and a squash on the tick of the landing.
  box.ok(
      "hazumi trace player --keys '9; 30 R J; 9 R' --columns tick,player.x,player.y | sed "
      "'1s/player.//g' >xy.csv");
  box.ok(
      "hazumi render player --keys '9; 30 R J; 9 R' -o a.apng && hazumi render player --set "
      "game.recording=xy.csv -o "
      "b.apng && hazumi diff a.apng b.apng");
  box.write("drop.csv", "tick,x,y\n1,50,244\n2,50,257\n3,50,270\n4,50,270\n");
  box.ok(
      "hazumi render player --set game.recording=drop.csv --vary player.squash.depth=0,0.6 --at 3 "
      "-o {run}.png");
  CHECK(box.image("1.png").at(50, 250) != colors::paper);
  CHECK(box.image("2.png").at(50, 250) == colors::paper);
}

TEST_CASE("a bare log is drawn as a box that stays in view") {
  const Sandbox box;
  box.write("near.csv", "tick,x,y\n1,100,100\n3,200,100\n");
  box.write("far.csv", "tick,x,y\n1,-5000,9000\n");
  box.ok("hazumi render near.csv -o near/ && hazumi render far.csv -o far.png");
  CHECK(box.image("near/00002.png").at(100, 90) == colors::ink);
  CHECK(box.image("near/00003.png").at(200, 90) == colors::ink);
  CHECK(box.image("far.png").at(320, 170) == colors::ink);
  box.ok(
      "hazumi render near.csv --vary game.recording=near.csv,far.csv --grid 2 --strobe -o "
      "both.png");
  CHECK(box.image("both.png").at(640 + 320, 170) == colors::ink);
}

TEST_CASE("a case holds a log to what is expected") {
  const Sandbox box;
  box.ok("hazumi trace player -o run.csv && hazumi init log --game run.csv");
  box.write("log/case.toml",
            "extends = 'scene.toml'\ncheck.expect = ['player.jump_height > 96 and not "
            "first(player.x < 0)']\n");
  box.ok("hazumi check log && hazumi trace player --set player.gravity=0.6 -o run.csv");
  box.write("never.toml",
            "extends = 'player'\nactors.player.keys = '1'\ncheck.expect = 'not player.jump_height "
            "< 90'\n");
  CHECK(box.run("hazumi check never.toml").status == 1);
  const Result result = box.run("hazumi check log");
  CHECK(result.status == 1);
  CHECK_THAT(result.out,
             has("player.jump_height is 49.3999") && has("first(player.x < 0) never came about"));
}

}  // namespace hazumi::test
