#include "tests/support/check.hpp"
#include "tests/support/engines.hpp"

namespace hazumi::test {
namespace {

/// Runs the recipes of some pages of the manual, each in a copy of the folder `game`.
void run_recipes(const Sandbox& box, const std::string& pages) {
  box.ok("for page in " + pages + R"(; do
    rm -rf copy && cp -r game copy && rm -f copy/game.toml && echo '9 right' >copy/run.keys
    awk -v blocks=bash -f "$ROOT"/scripts/lib/doc-commands.awk "$ROOT/$page" >script
    grep -q ^hazumi script && (cd copy && bash ../script) || exit 1
  done)");
}

/// A sandbox with one of tests/engines/runners as `game`. Each has a menu and a countdown, walks
/// with A and D, jumps with W, and keeps its player in a local variable or a later scene.
struct RunnerGame : Sandbox {
  explicit RunnerGame(const std::string& engine) {
    std::filesystem::copy(
        in_project("tests/engines/runners/" + (engine == "browser" ? "web" : engine)), path("game"),
        std::filesystem::copy_options::recursive);
  }
};

}  // namespace

TEST_CASE("engines: init finds the way in, the player, its keys and its parameters") {
  for (const std::string& engine : engines_among("web browser godot4 love")) {
    INFO(engine);
    const RunnerGame game(engine);
    const Result result = game.run("hazumi init feel --game game" +
                                   std::string(engine == "browser" ? " --browser" : ""));
    REQUIRE(result.status == 0);
    CHECK_THAT(result.err,
               has("proved:") && !has("not proved") && has("player.on_ground, player.animation"));
    const std::string scene = game.read("feel/scene.toml");
    CHECK_THAT(scene, has("\npull = ") && has("\nleap = ") && has("\nwalk_speed = ") &&
                          !has("\ncloud_speed = "));
    // A jump of 6 under a pull of 0.5 rises by 5.5 + 5 + ... + 0.5.
    CHECK(game.ok("hazumi measure feel/scene.toml --allow-run -q --metric player.jump_height "
                  "--format csv --no-header") == "33\n");

    game.ok("hazumi check feel --allow-run --update && hazumi check feel --allow-run");
    for (const char* change :
         {"s/LEAP = 6.0/LEAP = 6.3/", "s/COAT = 0.8/COAT = 0.7/", "s/\"leaping\"/\"walking\"/"}) {
      INFO(change);
      game.ok("cp -r game kept && sed -i '" + std::string(change) + "' game/*.*");
      CHECK(game.run("hazumi check feel --allow-run").status == 1);
      game.ok("rm -r game && mv kept game");
    }
  }
}

TEST_CASE(
    "engines: all that inspect lists can be probed or tuned, and an error offers the nearest") {
  for (const std::string& engine : engines_among("web browser godot3 godot4 love")) {
    INFO(engine);
    const EngineGame game(engine);
    game.write("each.py", R"(import csv, json, shlex, subprocess, sys
def hazumi(command, *words): return subprocess.check_output(["hazumi", command, "game", "-q", *sys.argv[1:], *words], text=True)
found = json.loads(hazumi("inspect", "--keys", "3 right", "--all", "--format", "json"))
scope = next((["--set", "game.scope=" + each["scope"]] for each in found["values"] if each["scope"]), [])
values = [each for each in found["values"] if each["value"] != ""]
probes = [word for i, each in enumerate(values) for word in ("--probe", f"p{i}=" + each["probe"])]
params = [word for each in found["numbers"] for word in shlex.split(each["flags"])]
row = next(csv.DictReader(hazumi("trace", "--keys", "3 right", "--from", "3", "--to", "3", *scope, *probes, *params).splitlines()))
for i, each in enumerate(values):
    got, wanted = row[f"p{i}"], each["value"]
    assert got == wanted if isinstance(wanted, str) else abs(float(got) - wanted) < 1e-4, each
print(16 in [each["value"] for each in values], "speed=SPEED = {}" in [each["param"] for each in found["numbers"]]))");
    CHECK(game.ok("python3 each.py" + std::string(engine == "browser" ? " --browser" : "")) ==
          "True True\n");
    const std::string wrong = engine.starts_with("godot") ? "$Player.releses" : "stat.releses";
    CHECK_THAT(game.run(game.hazumi("trace", "--ticks 3 --probe 'a=" + wrong + "'")).err,
               has("did you mean") && has(".releases'"));
    CHECK_THAT(game.refusal(game.hazumi("trace", "--param 'a=SPEEDS = {}'")),
               has("did you mean 'SPEED = {}'"));
  }
}

TEST_CASE("engines: inspect lists a player who comes late in a long list") {
  const Sandbox box;
  box.write("web/index.html",
            "<script>var things = Array.from({length: 41}, (_, x) => ({x}));"
            "things[40].type = 'player'</script>");
  box.write("love/main.lua",
            "things = {} for x = 1, 40 do things[x] = {x = x} end things[40].type = 'player'");
  for (const std::string& engine : engines_among("web love")) {
    CHECK_THAT(box.ok("hazumi inspect " + engine + " --all"),
               has("things[40].x") && !has("things[39]"));
  }
}

TEST_CASE("LOVE: inspect lists the present state of a switcher that keeps it in a local") {
  if (engines_among("love").empty()) return;
  const Sandbox box;
  box.write("game/main.lua",
            "local stack = {{hero = {x = 7}}} states = {current = function() return stack[1] end}");
  CHECK_THAT(box.ok("hazumi inspect game"), has("states.current().hero.x"));
}

TEST_CASE("engines: the manual's recipes run") {
  for (const std::string& engine : engines_among("web love")) {
    INFO(engine);
    run_recipes(RunnerGame(engine), "README.md docs/first-guard.md docs/" + engine + ".md");
  }
  if (!is_tested("godot4")) return;
  const Sandbox box;
  box.ok(R"(cp -r "$ROOT"/tests/engines/lantern game)");
  run_recipes(box, "docs/godot.md");
}

TEST_CASE("page: init passes over a key that leaves only a trace, and tries the rarer ones") {
  const RunnerGame game("web");
  game.ok("sed -i \"s/'Enter'/'KeyJ'/\" game/index.html");
  game.write("game/index.html", game.read("game/index.html") +
                                    "<script>var taps = 0; addEventListener('keyup', (e) => taps "
                                    "+= e.key == 'Enter')</script>");
  CHECK_THAT(game.run("hazumi init feel --game game").err, has("jump (w)"));
  CHECK_THAT(game.read("feel/input.keys"), !has("Enter"));
}

TEST_CASE("page: init finds a button that is drawn on the canvas") {
  const Sandbox box;
  box.write("index.html", R"(<canvas id=view width=200 height=280></canvas><script>
    var screen_name = 'menu', hero = {x: 30}, held = {}, c = view.getContext('2d');
    onkeydown = onkeyup = (event) => held[event.code] = event.type == 'keydown';
    view.onclick = ({offsetY: y}) => {
      if (screen_name == 'menu' && y > 95 && y < 125) screen_name = y < 108 ? 'level' : 'credits';
    };
    setInterval(() => {
      if (screen_name == 'level') hero.x += !!held.ArrowRight - !!held.ArrowLeft;
      c.clearRect(0, 0, 200, 280), c.fillRect(hero.x, 9, 4, 4);
    }, 1000 / 60)</script>)");
  CHECK_THAT(box.run("hazumi init feel --game index.html").err, has("player:      hero.x"));
  CHECK_THAT(box.read("feel/input.keys"), has("@100,100") && !has("@100,110"));
}

TEST_CASE("page: init types a name, and sees a standing player after the level has faded in") {
  const Sandbox box;
  box.write("index.html", R"(<canvas id=view width=200 height=20></canvas><script>
    var hero = {x: 90}, held = {}, c = view.getContext('2d');
    { let letters = 0, isAsking = true, age = 0;
      onkeydown = onkeyup = ({code, key, type}) => {
        held[code] = type == 'keydown';
        if (key.length == 1 && key != ' ') letters++;
        if (key == 'Enter' && letters > 0) isAsking = false;
      };
      setInterval(() => {
        const way = !!held.ArrowRight - !!held.ArrowLeft;
        if (!isAsking) age++, hero.x += way;
        c.clearRect(0, 0, 200, 20), c.fillStyle = way ? 'red' : 'blue';
        age < 60 ? (c.fillStyle = 'black', c.fillRect(0, 0, 200, 20)) : c.fillRect(hero.x, 9, 4, 4);
      }, 1000 / 60) }</script>)");
  CHECK_THAT(box.run("hazumi init feel --game index.html").err, has("player:      hero.x"));
  box.ok("hazumi check feel --allow-run --update && sed -i s/blue/green/ index.html");
  CHECK(box.run("hazumi check feel --allow-run").status == 1);
}

TEST_CASE("page: init writes no hole that an edit to the line before would lose") {
  const Sandbox box;
  box.write("index.html", R"(<canvas id=view width=200 height=20></canvas><script>
    var player = {x: 90}, held = {}, c = view.getContext('2d');
    onkeydown = onkeyup = (event) => held[event.code] = event.type == 'keydown';
    setInterval(() => {
      player.speed = 0;
      if (held.ArrowRight) {
        c.fillStyle = 'red';
        player.speed = 2;
      } else if (held.ArrowLeft) {
        player.speed = -2;
      }
      c.clearRect(0, 0, 200, 20), c.fillRect(player.x += player.speed, 9, 4, 4);
    }, 1000 / 60)</script>)");
  box.ok("hazumi init feel --game index.html && hazumi check feel --allow-run --update");
  CHECK_THAT(box.read("feel/scene.toml"), has("(held.ArrowLeft) { player.speed = {}"));
  box.ok("sed -i s/red/blue/ index.html");
  CHECK(box.run("hazumi check feel --allow-run").status == 1);
}

TEST_CASE("page: init finds a bird that flaps only at a click") {
  const Sandbox box;
  box.write("index.html", R"(<canvas id=view width=64 height=64></canvas><script>
    var bird = {y: 40, rise: 0}, c = view.getContext('2d');
    view.onmousedown = () => bird.rise = 3;
    setInterval(() => {
      bird.y = Math.min(bird.y - (bird.rise -= 0.25), 40);
      c.clearRect(0, 0, 64, 64), c.fillRect(9, bird.y, 4, 4);
    }, 1000 / 60)</script>)");
  CHECK_THAT(box.run("hazumi init feel --game index.html").err,
             has("player:      bird.y") && has("jump (click @32,32)"));
}

TEST_CASE("page: init finds a player who soon falls off, who steers, or who takes one key only") {
  const Sandbox box;
  const auto summary_for = [&](const std::string& rules) {
    box.write("index.html", R"(<canvas id=view width=64 height=64></canvas><script>
      var hero = {x: 30, y: 40, rise: 0, angle: 0}, held = {}, c = view.getContext('2d');
      onkeydown = onkeyup = (event) => held[event.code] = event.type == 'keydown';
      setInterval(() => {
        const turn = !!held.ArrowRight - !!held.ArrowLeft;
        )" + rules + R"(
        c.clearRect(0, 0, 64, 64), c.fillRect(hero.x, hero.y, 4, 4);
      }, 1000 / 60)</script>)");
    return box.run("rm -rf feel && hazumi init feel --game index.html").err;
  };
  CHECK_THAT(summary_for(R"(if (Math.abs(hero.x - 30) > 12) return;
    hero.x += turn;
    hero.rise = hero.y < 40 ? hero.rise - 0.25 : held.Space ? 3 : 0;
    hero.y -= hero.rise;)"),
             has("player:      hero.x") && has("left, right, jump"));
  CHECK_THAT(summary_for(R"(hero.angle += turn / 20;
    if (held.ArrowUp) hero.x += Math.sin(hero.angle), hero.y -= Math.cos(hero.angle);)"),
             has("player:      hero.x") && has("left, right, up"));
  CHECK_THAT(summary_for("if (Object.values(held).filter(Boolean).length == 1) hero.x += turn;"),
             has("player:      hero.x") && has("left, right"));
}

TEST_CASE("page: init says so if it finds no player, and takes a way in") {
  const RunnerGame game("web");
  game.ok("sed -i \"s/'Enter'/'KeyP'/\" game/index.html");
  CHECK_THAT(game.run("hazumi init blind --game game -q").err, has("No player was found") &&
                                                                   has("hazumi play ./game") &&
                                                                   has("hazumi inspect ./game"));
  CHECK_THAT(game.run("hazumi init led --game game --keys '2 p' --set scene.seed=7 --set "
                      "'game.files=[\"https://a.example/b = game\"]'")
                 .err,
             has("jump (w)"));
  CHECK_THAT(game.read("led/scene.toml"), has("seed = 7") && has("https://a.example/b = ../game"));
  CHECK_THAT(game.refusal("hazumi init other --game game --set game.probes.a=1"),
             has("does not take"));
  CHECK_THAT(game.refusal("hazumi init led --game game"), has("already exists"));
  game.write("empty.toml", "game.web = 'game/index.html'\ncheck.trace = true\n");
  CHECK_THAT(game.refusal("hazumi check empty.toml --allow-run --update"),
             has("neither a frame nor a column"));
}

}  // namespace hazumi::test
