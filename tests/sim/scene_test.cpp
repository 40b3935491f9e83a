#include "sim/load/built_in.hpp"
#include "sim/load/keys/assign.hpp"
#include "sim/load/keys/describe.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

std::string refusal(const std::string& scene, const Strings& sets = {}) {
  return error_of([&] { load(scene, sets); });
}

Strings names_of(const Scene& scene) {
  Strings names;
  for (const ActorSource& actor : scene.settings.sources.actors) names.push_back(actor.name);
  return names;
}

}  // namespace

TEST_CASE("every built-in scene loads without a warning") {
  for (const BuiltInScene& scene : built_in_scenes()) {
    Warnings warnings;
    CHECK(!load(scene.name, {}, &warnings).params().actors.empty());
    CHECK(warnings.empty());
  }
}

TEST_CASE("actors keep file order with inherited ones first") {
  const std::string text =
      "extends = 'ball'\nactors.z.kind = 'ball'\nactors.a.kind = 'ball'\nactors.ball.x = 1";
  CHECK(names_of(load(text)) == Strings{"ball", "z", "a"});
  CHECK(names_of(load(text, {"z=false", "m.kind=platformer"})) == Strings{"ball", "a", "m"});
  CHECK(names_of(load("extends = 'ball'\nactors.ball = false")).empty());
}

TEST_CASE("paths are relative to the file that names them") {
  const Sandbox box;
  box.write("base/run.keys", "300 right");
  box.write("base/base.toml", "extends = 'player'\nactors.player.input = 'run.keys'");
  const std::string child = box.write("child/child.toml", "extends = '..\\base\\base.toml'");
  CHECK(natural_length(load(child)) == 300);
  CHECK(natural_length(load(child, {"player.keys=400 left"})) == 400);
}

TEST_CASE("positions are worked out after --set") {
  CHECK(values_of(load("ball", {"scene.height=240"}), 0, "ball.y")[0] == 96);
  CHECK(values_of(load("player", {"scene.width=100", "level.floor=50%+1"}), 0, "player.y")[0] ==
        181);
  CHECK(values_of(load("player", {"level.floor=false"}), 99, "player.y").back() > 1000);
  CHECK(values_of(load("ball", {"level.floor=200"}), 0, "ball.y")[0] == 80);
  CHECK(values_of(load("ball", {"level.tiles=...\n###"}), 0, "ball.y")[0] == 16 - 120);
}

TEST_CASE("values on the command line are read by the type of their key") {
  const Scene scene = load("ball", {"ball.color=#f80", "scene.background=transparent",
                                    "ball.squash.style=classic", "level.walls=false"});
  CHECK(scene.params().actors[0].color == rgb(0xff8800));
  CHECK(scene.params().scene.background == colors::transparent);
  CHECK(scene.params().actors[0].squash.style == SquashStyle::classic);
  CHECK(!scene.params().level.walls);
}

TEST_CASE("every numeric key refuses what is outside its range") {
  for (const char* name : {"ball", "player"}) {
    Settings settings = load(name).settings;
    for (const Key& key : keys_of(settings)) {
      const Range range = key.parameter->range;
      for (const double value : {range.low - 1, range.high + 1, std::nan("")}) {
        CHECK_THAT(error_of([&] { assign(settings, key, {value}); }), has(key.name + " must be"));
      }
    }
  }
}

TEST_CASE("a wrong key is refused where it is written") {
  CHECK_THAT(refusal("extends = 'ball'\n[actors.ball]\ngravty = 1"),
             has("scene.toml:3:1: unknown key 'actors.ball.gravty' (did you mean "
                 "'actors.ball.gravity'?)"));
  CHECK_THAT(refusal("ball", {"ball.depth=1"}), has("did you mean 'ball.squash.depth'?"));
  CHECK_THAT(refusal("ball", {"bal.gravity=1"}), has("did you mean 'ball.gravity'?"));
  CHECK_THAT(refusal("ball", {"ball.jump_speed=1"}), has("only a platformer has it"));
  CHECK_THAT(refusal("extends = 'ball'\n[ball]\nx = 1"), has("did you mean 'actors.ball.x'?"));
  CHECK_THAT(refusal("[scene]\nextends = 'ball'"), has("goes at the top"));
  CHECK_THAT(refusal("format = 1\n[secne]"), has(":2:2: unknown table"));
  CHECK_THAT(refusal("actors.a.x = 1"), has("has no kind"));
  CHECK_THAT(refusal("actors.camera.kind = 'ball'"), has("cannot be the name of an actor"));
  CHECK_THAT(refusal("format = 2"), has("newer hazumi"));
  CHECK_THAT(refusal("scene.width = '3'"), has("without quotes"));
  CHECK_THAT(refusal("scene.width = inf"), has("not inf"));
  CHECK_THAT(refusal("a = 1\nb = = 2"), has(":2:5: not valid TOML"));
  CHECK_THAT(refusal("extends = 'player'\n[actors.player]\nkeys = '1'\ninput = 'a'"),
             has("not both"));
}

TEST_CASE("a rate that may be unset is converted to seconds like any other") {
  Settings settings = load("player", {"player.turn_acceleration=0.5"}).settings;
  const Table table =
      describe_keys(settings, {find_key(settings, "player.turn_acceleration")}, true);
  CHECK_THAT(format_table(table, Format::csv), has("\nplayer.turn_acceleration,1800,px/s^2,"));
}

TEST_CASE("an error inside a script in a scene names its line of the file") {
  CHECK_THAT(refusal("extends = 'player'\nactors.player.keys = '''\n1\n2 jmp\n'''"),
             has("scene.toml:4:3:"));
  CHECK_THAT(refusal("extends = 'player'\nactors.player.keys = '1; 2 jmp'"),
             has("scene.toml:2:28:"));
}

TEST_CASE("an extends cycle is refused by whichever path it comes back") {
  const Sandbox box;
  box.write("sub/b.toml", "\nextends = '../sub/../a.toml'");
  CHECK_THAT(refusal(box.write("a.toml", "extends = 'sub/b.toml'")),
             has("b.toml:2:1: extends goes round in a cycle"));
}

}  // namespace hazumi::test
