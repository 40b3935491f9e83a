#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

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

TEST_CASE("a fitted scene keeps every kind of --set") {
  const Sandbox box;
  for (const char* set : {"player.keys=", "slime.behaviour=", "camera.follow=", "level.tiles=",
                          "actors={slime=false}", "slime={sprite=false}",
                          "level={backdrop={sky=false}}", "check={frames=[]}"}) {
    box.ok(fmt::format(R"(set -e; set -- showcase --set '{}'
      hazumi fit "$@" --free scene.seed=1:2 --target 'max(tick) > 0' --ticks 1 -o - >a.toml
      diff <(hazumi params "$@" --format csv) <(hazumi params a.toml --format csv))",
                       set));
  }
}

TEST_CASE("a recording's buttons are its timeline from a pipe too and only if an actor takes one") {
  const Sandbox box;
  box.ok("hazumi trace player --keys '10 R; 20 R J; 40 L' --set player.gravity=0.45 -o log.csv");
  const std::string fit = "hazumi fit player --free player.gravity=0.1:1 --match ";
  const std::string from_file = box.ok(fit + "log.csv");
  CHECK_THAT(from_file, has("player.gravity = 0.45\n"));
  CHECK(box.ok("cat log.csv | " + fit + "-") == from_file);
  CHECK(box.ok(fit + "<(cat log.csv)") == from_file);
  box.ok("hazumi trace player --set player.behaviour=move_on | " + fit +
         "- --set player.behaviour=move_on");
}

TEST_CASE("a fit says which columns it compared and which it nearly did") {
  const Sandbox box;
  box.write("log.csv", "tick,player.x,player.yy,player.animation\n1,320,0,stand\n");
  const std::string fit = "hazumi fit player --free player.gravity=0.1:1 --match log.csv";
  const Result result = box.run(fit);
  CHECK_THAT(result.out, has("compared: player.x\n"));
  CHECK_THAT(result.err, has("'player.yy' is passed over") && has("did you mean 'player.y'?"));
  CHECK_THAT(box.refusal(fit + " --columns player.x,player.animation"), has("cannot be matched"));
}

TEST_CASE("a match gives up closeness to bring every value within the margin") {
  const Sandbox box;
  // Every tenth x is 1.5 px ahead. So 40.25 is closest, and only 41 is within 0.75 px.
  box.ok(R"(hazumi trace ball --set ball.x=40.25 --ticks 30 --columns tick,ball.x |
    awk -F, -v OFS=, 'NR > 1 && $1 % 10 == 0 { $2 += 1.5 } 1' >log.csv)");
  const std::string fit = "hazumi fit ball --match log.csv --free ball.x=30:50 --within ";
  CHECK_THAT(box.ok(fit + "0.8"), has("ball.x = 41\n"));
  CHECK_THAT(box.ok(fit + "2"), has("ball.x = 40.25\n"));
  const Result missed = box.run(fit + "0.7");
  CHECK(missed.status == 1);
  CHECK_THAT(missed.out, has("ball.x = 40.25\n"));
}

}  // namespace hazumi::test
