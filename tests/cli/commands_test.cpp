#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

TEST_CASE("a trace has the promised columns") {
  CHECK(Sandbox().ok("hazumi trace player --keys '1 J' --ticks 1") ==
        "tick,player.x,player.y,player.vx,player.vy,player.on_ground,player.scale_x,player.scale_y,"
        "player.draw_x,player.draw_y,player.facing,player.animation,player.frame,player.left,"
        "player.right,player.up,player.down,player.jump,player.attack,camera.x,camera.y,frozen,"
        "events\n"
        "1,320,262.3,0,-7.7,0,1,1,320,262,1,jump,4,0,0,0,0,1,0,320,180,0,player.jump\n");
}

TEST_CASE("no name that a script or a scene may depend on has gone") {
  INFO("a new name is added to tests/cli/interface.txt; none may ever be taken out");
  Sandbox().ok(
      R"(LC_ALL=C sh "$ROOT"/tests/cli/interface.sh | diff "$ROOT"/tests/cli/interface.txt -)");
}

TEST_CASE("a trace replays as its own input") {
  const Sandbox box;
  box.ok("hazumi trace player -i \"$ROOT\"/tests/reference/player-mash.keys -o a.csv");
  const Result replay = box.run("hazumi trace player -i a.csv");
  CHECK(replay.out == box.read("a.csv"));
  CHECK(replay.err.empty());
}

TEST_CASE("an error shows the file and the line and the way out") {
  const Sandbox box;
  box.write("s.toml", "extends = \"ball\"\n\n[actors.ball]\n  restitushun = 0.5\n");
  CHECK(box.refusal("hazumi trace s.toml -o out.csv") ==
        "s.toml:4:3: error: unknown key 'actors.ball.restitushun'\n"
        "    4 |   restitushun = 0.5\n"
        "      |   ^\n"
        "  hint: did you mean 'actors.ball.restitution'?\n");
}

TEST_CASE("bad usage is refused with the nearest right word") {
  const Sandbox box;
  CHECK_THAT(box.refusal("hazumi rendr"), has("did you mean 'render'?"));
  CHECK_THAT(box.refusal("hazumi trace bal"), has("did you mean 'ball'?"));
  CHECK_THAT(box.refusal("hazumi trace ball --tiks 3"), has("did you mean '--ticks'?"));
  CHECK_THAT(box.refusal("hazumi trace ball --columns y"), has("did you mean 'ball.y'?"));
  CHECK_THAT(box.refusal("hazumi trace ball --ticks"), has("--ticks needs a value"));
  CHECK_THAT(box.refusal("hazumi trace ball --ticks= 5"), has("unexpected argument '5'"));
  CHECK_THAT(box.refusal("hazumi trace ball --ticks nan"), has("whole number"));
  CHECK_THAT(box.refusal("hazumi trace ball --ticks 1 --ticks 2"), has("more than once"));
  CHECK_THAT(box.refusal("hazumi trace ball extra"), has("unexpected argument 'extra'"));
  CHECK_THAT(box.refusal("hazumi trace ball --keys '1 jump'"), has("nothing to drive"));
  CHECK_THAT(box.refusal("hazumi render ball"), has("needs --output"));
  CHECK_THAT(box.refusal("hazumi"), has("Usage"));
}

TEST_CASE("params shows values as they are after --set") {
  const Sandbox box;
  CHECK_THAT(box.ok("hazumi params ball --set ball.gravity=0.4 --format csv"),
             has("\nball.gravity,0.4,px/tick^2,-1000000 to 1000000,Added to vy each tick\n"));
  CHECK_THAT(box.ok("hazumi params player --format json"),
             has(R"("key": "player.animations.walk.frames", "value": [0, 1, 2, 1])"));
}

TEST_CASE("init writes a scene that runs as it is and with every key switched on") {
  const Sandbox box;
  box.ok(R"(for scene in $(hazumi scenes --format csv --no-header | cut -d, -f1); do
      hazumi init "my $scene" --from $scene && hazumi trace $scene >expected || exit 1
      hazumi trace "my $scene/scene.toml" | cmp - expected || exit 1
      sed -i 's/^# \([a-z_.]* = .* # \)/\1/' "my $scene/scene.toml"
      hazumi trace "my $scene/scene.toml" | cmp - expected || exit 1
    done
    hazumi init child --from 'my ball/scene.toml' && hazumi trace child/scene.toml)");
  CHECK_THAT(box.read("my player/scene.toml"), has("\ngravity = 0.3"));
  CHECK_THAT(box.refusal("hazumi init 'my player'"), has("already exists"));
}

TEST_CASE("a press that only the row of tick 0 has gets a warning") {
  const auto said = [](const std::string& rows) {
    return Sandbox().run("printf 'tick,jump\\n" + rows + "' | hazumi trace player -i -").err;
  };
  CHECK_THAT(said("0,1\\n1,0"), has("tick 0 is the start and is not played") && has("add 1"));
  CHECK(said("0,1\\n2,0").empty());
  CHECK(said("0,0\\n1,1").empty());
}

}  // namespace hazumi::test
