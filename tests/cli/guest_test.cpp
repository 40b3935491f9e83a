#include <cmath>

#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"
#include "tests/support/check.hpp"
#include "tests/support/guests.hpp"

namespace hazumi::test {
namespace {

/// The example game, built as a user would from what the binary prints.
struct Hopper : Sandbox {
  Hopper() {
    ok("mkdir game && cd game && hazumi manual hazumi.h >hazumi.h && hazumi manual hopper.c "
       ">hopper.c");
    build();
    ok("hazumi init feel --game game/hopper");
  }

  void build() const {
    ok("cc -std=c99 -Wall -Wextra -Wconversion -pedantic -Werror game/hopper.c -o game/hopper");
  }
};

}  // namespace

TEST_CASE("a guest is sent the protocol's lines and nothing else") {
  const Walker box("none", "buttons.jump = 'Space'");
  CHECK(box.ok("REQUESTS=log hazumi trace game.toml --allow-run --set speed=5 --set scene.seed=9 "
               "--ticks 4 --keys '1; 2 R J dash'") ==
        "tick,player.x,player.y,player.on_ground\n1,0,100,1\n2,5,100,1\n3,10,100,1\n4,10,100,1\n");
  CHECK(box.read("log") ==
        "hazumi 1 \nset speed 5\nreset 9 \nstep 1 \nstep 2 right Space dash\nstep 1 \n");
}

TEST_CASE("a guest is measured and swept and fitted like any game") {
  const Walker box;
  CHECK(box.ok("hazumi measure game.toml --allow-run --format csv --no-header") ==
        "9,5,6,2,1,0,1,12\n");
  CHECK(box.ok("hazumi sweep game.toml --allow-run --vary speed=1:3:1 --metric "
               "'final(x),first(buttons.jump)'") ==
        "run,speed,final(x),first(buttons.jump)\n1,1,7,7\n2,2,14,7\n3,3,21,7\n");
  CHECK(box.ok("hazumi sweep game.toml --allow-run --vary 'game.keys=3 R,5 R' --metric "
               "'max(player.x)' --no-header") == "1,3 R,6\n2,5 R,10\n");
  CHECK_THAT(box.ok("hazumi params game.toml --format csv"), has("\nspeed,2,") && !has("gravity"));
  box.ok("hazumi trace game.toml --allow-run --plot x.svg -o x.csv && grep -q player.y x.svg");
}

TEST_CASE("what a guest would pass over is refused") {
  const Walker box("none", "[actors.player]\nkind = 'platformer'");
  const auto refusal = [&](const std::string& words) {
    return box.refusal("HAZUMI_ALLOW_RUN=1 hazumi " + words);
  };
  CHECK_THAT(refusal("trace game.toml --set sped=3"),
             has("no parameter 'sped'") && has("'speed'?"));
  CHECK_THAT(refusal("fit game.toml --free sped=1:2 --target player.top_speed=1"),
             has("no parameter"));
  CHECK_THAT(refusal("measure game.toml --metric 'first(player.x = 4O)'"), has("holds numbers"));
  CHECK_THAT(refusal("trace game.toml --set speed=fast"), has("must be a number"));
  CHECK_THAT(refusal("trace game.toml --set 'speed=1\nreset 2'"), has("one line"));
  CHECK_THAT(refusal("trace game.toml --set 'game.buttons.jump=a b'"), has("one word"));
  CHECK_THAT(refusal("trace game.toml --set player.gravity=1"), has("for the built-in rules"));
  CHECK_THAT(refusal("sweep game.toml --vary player.squash.depth=0,0.5"), has("changes nothing"));
  CHECK_THAT(refusal("trace game.toml --keys '1 click @3,4'"), has("@can pointer"));
  CHECK_THAT(refusal("measure game.toml --metric boss.air_ticks"),
             has("needs boss.x") && has("probe"));
  CHECK_THAT(box.run("hazumi trace game.toml --allow-run --keys '1 jmup'").err, has("'jump'?"));
}

TEST_CASE("a timeline takes any buttons and the pointer from a script or a table") {
  const Walker box("pointer");
  box.write("t.csv", "tick,pointer.x,pointer.y,click,Grab\n1,3,4.5,0,0\n3,3,4.5,1,1\n4,8,9,0,0\n");
  box.ok("REQUESTS=table hazumi trace game.toml --allow-run --ticks 4 -i t.csv");
  box.ok(
      "REQUESTS=script hazumi trace game.toml --allow-run --ticks 4 --keys '2 @3,4.5; 1 click "
      "Grab; 1 @8,9'");
  CHECK_THAT(box.read("script"),
             has("pointer 3 4.5\nstep 2 \nstep 1 click Grab\npointer 8 9\nstep 1 \n"));
  CHECK(box.read("table") == box.read("script"));

  const std::string many = "hazumi trace game.toml --allow-run --keys \"1 $(seq -f 'b%g' -s ' ' ";
  box.ok(many + "32)\"");
  CHECK_THAT(box.refusal(many + "33)\""), has("limit of 32 buttons"));
  CHECK_THAT(box.refusal("hazumi trace player --keys '1 roll'"), has("unknown button"));
  CHECK_THAT(box.refusal("hazumi trace player --keys '1 @3,4'"), has("no pointer"));
}

TEST_CASE("a guest gets its own letters and its values as they were typed") {
  const Walker box("wasd");
  box.ok("REQUESTS=log hazumi trace game.toml --allow-run --set speed=007 --keys '1 w d'");
  CHECK_THAT(box.read("log"), has("set speed 007\n") && has("step 1 d w\n"));
}

TEST_CASE("an actor may be called game") {
  const Sandbox box;
  box.write("s.toml", "[actors.game]\nkind = 'platformer'\nkeys = '9 R'\n");
  CHECK(box.ok("hazumi trace s.toml --set game.x=5 --set game.keys=1 --ticks 1 --columns game.x") ==
        "game.x\n5\n");
  box.ok("hazumi trace ball --set game.x=5 --set game.kind=ball --columns game.x");
  box.ok(
      "hazumi fit s.toml --set game.keys=1 --free game.x=0:9 --target 'max(game.x)=4' -o t.toml");
  CHECK_THAT(box.read("t.toml"), has("actors.game.keys") && has("actors.game.x = 4"));
  box.write("both.toml", "extends = 's.toml'\ngame.recording = 'a.csv'\n");
  CHECK_THAT(box.refusal("hazumi trace both.toml"), has("actor called 'game'"));
  box.write("idle.toml", "extends = 'ball'\ngame.keys = '1'\n");
  CHECK_THAT(box.refusal("hazumi trace idle.toml"), has("needs one of game.command"));
}

TEST_CASE("a separate platformer is traced and drawn and swept and fitted and guarded") {
  const Hopper box;
  const std::string hazumi = "HAZUMI_ALLOW_RUN=1 hazumi ";
  // It rises by 5.85 + 5.5 + ... + 0.25.
  CHECK_THAT(box.ok(hazumi + "measure feel/scene.toml"), has("player.jump_height         51.85 "));
  CHECK_THAT(box.ok(hazumi + "params feel/scene.toml --format csv"), has("\ngravity,0.35,"));
  CHECK_THAT(box.refusal(hazumi + "trace feel/scene.toml --keys '1 attack'"), has("no button"));

  const std::string sweep =
      hazumi + "sweep feel/scene.toml --vary gravity=0.2:0.6:0.01 --vary grip=0.1,1 -j ";
  CHECK(box.ok(sweep + "1") == box.ok(sweep + "5"));

  box.ok(hazumi + "trace feel/scene.toml --set gravity=0.52 --columns tick,player.y -o log.csv");
  CHECK_THAT(
      box.ok(hazumi + "fit feel/scene.toml --free gravity=0.1:1 --match log.csv -o tuned.toml"),
      has("gravity = 0.52\n"));
  box.ok(hazumi + "trace tuned.toml | hazumi diff log.csv -");
  CHECK(box.ok(hazumi + "fit feel/scene.toml --free auto --match log.csv")
            .starts_with("gravity = 0.52\ncompared"));

  box.ok(hazumi +
         "render feel/scene.toml --to 90 --every 3 -o a.gif -o a.apng -o a.png --at 1 && hazumi "
         "diff a.gif a.apng");
  CHECK(box.image("a.png").bounds() == Rect{0, 0, 320, 180});
  CHECK(box.image("a.png").at(38, 155) == rgb(0xe4572e));
  box.ok(hazumi +
         "render feel/scene.toml --vary run_speed=0,3 --grid 2 --keys '200 R J' --at 60 --overlay "
         "body -o b.png");
  CHECK(box.image("b.png").at(35, 150) == rgb(0x3dff6e));
  box.ok(hazumi +
         "render feel/scene.toml --keys '60 R' --to 60 --strobe -o c.png && hazumi render "
         "feel/scene.toml --allow-run --keys '60 R' --at 60 -o d.png");
  CHECK(box.image("c.png").at(38, 155) != box.image("d.png").at(38, 155));  // a ghost at the start

  box.ok(hazumi + "check feel --update && hazumi check feel --allow-run");
  box.ok("sed -i 's/gravity = 0.35/gravity = 0.7/' game/hopper.c");
  box.build();
  const Result doubled = box.run(hazumi + "check feel");
  CHECK(doubled.status == 1);
  CHECK_THAT(doubled.out, has("tick 51, player.y: expected 154.15, got 154.5") && has("00061.png"));
}

TEST_CASE("the C header gives every number exactly and a crash is found among unflushed rows") {
  const Sandbox box;
  box.ok("c++ -x c++ -Wall -Werror -I \"$ROOT\" \"$ROOT\"/tests/guests/numbers.c -o numbers");
  const std::string trace =
      box.ok("hazumi trace ./numbers --ticks 20000 --keys '1 @-1.5,2' --no-header");
  for (const std::string_view line : words_of(trace, "\n")) {
    const std::vector<std::string_view> cells = split(line, ',');
    REQUIRE(parse_number(cells[1]).value() == parse_number(cells[2]).value());
    REQUIRE(static_cast<float>(parse_number(cells[3]).value()) ==
            static_cast<float>(parse_number(cells[4]).value()));
    REQUIRE(line.ends_with(R"(,"a ""b"", c",-1.5,2)"));
  }
  CHECK_THAT(box.refusal("hazumi trace ball --set game.command=./numbers,17"),
             has("at tick 17, the game was killed"));
}

}  // namespace hazumi::test
