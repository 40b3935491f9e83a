#include "tests/support/check.hpp"
#include "tests/support/engines.hpp"

namespace hazumi::test {
namespace {

/// A project in TypeScript, as `game`, whose packages are those of scripts/.
struct ViteProject : Sandbox {
  ViteProject() {
    write("game/package.json", R"({ "type": "module", "devDependencies": { "vite": "*" },
      "scripts": { "dev": "vite --config tools/vite.ts", "pack": "vite build --config tools/vite.ts" } })");
    write("game/tools/vite.ts", "export default { base: '/hop/', define: { FLOOR: '90' } };");
    write(
        "game/index.html",
        R"(<canvas width=160 height=100></canvas><script type=module src="/src/main.ts"></script>)");
    write("game/public/level.json", R"({ "color": "#f00" })");
    write("game/src/player.ts", R"(const JUMP_SPEED: number = 10;
declare const FLOOR: number;
enum Mood { Still, Flying }

export class Player {
  y: number = FLOOR;
  mood = Mood.Still;
  private vy = 0;

  step(wantsJump: boolean): void {
    if (wantsJump && this.mood === Mood.Still) this.vy = -JUMP_SPEED;
    if (this.y < -1000) throw new RangeError('too high');
    this.y = Math.min(this.y + this.vy++, FLOOR);
    this.mood = this.y < FLOOR ? Mood.Flying : Mood.Still;
  }
}
)");
    write("game/src/main.ts", R"(import { Player } from './player';

const context = document.querySelector('canvas')!.getContext('2d')!;
const player = new Player();
let wantsJump = false;
onkeydown = () => (wantsJump = true);
fetch(`${import.meta.env.BASE_URL}level.json`).then(async (file) => (context.fillStyle = (await file.json()).color));
requestAnimationFrame(function frame() {
  player.step(wantsJump);
  context.clearRect(0, 0, 160, 100);
  context.fillRect(70, player.y, 10, 10);
  requestAnimationFrame(frame);
});
)");
    std::filesystem::create_directory_symlink(in_project("scripts/node_modules"),
                                              path("game/node_modules"));
  }

  std::string sweep(const std::string& game) const {
    return ok("hazumi sweep " + game +
              " --keys '2 jump' --probe y=player.y --no-header --metric 'min(y)' "
              "--param 'jump=JUMP_SPEED: number = {};' --vary jump=10,20 2>messages");
  }
};

}  // namespace

TEST_CASE("browser: a Vite project is built as it is, and again only when it has changed") {
  if (engines_among("browser").empty()) return;
  const ViteProject box;
  const std::string before = box.ok("find game -type f | sort | xargs cksum");
  const std::string render = "hazumi render game --at 2 -o got.png";
  CHECK_THAT(box.run(render).err, has("building"));
  CHECK(box.image("got.png").at(75, 95) == rgb(0xff0000));
  CHECK_THAT(box.run(render + " --browser --set game.canvas=auto").err, !has("building"));
  CHECK(box.image("got.png").at(75, 95) == rgb(0xff0000));
  CHECK(box.ok("find game -type f | sort | xargs cksum") == before);

  box.ok("sed -i s/f00/00f/ game/public/level.json && " + render);
  CHECK(box.image("got.png").at(75, 95) == rgb(0x0000ff));
  box.ok("sed -i s/70/20/ game/src/main.ts && " + render);
  CHECK(box.image("got.png").at(25, 95) == rgb(0x0000ff));

  box.ok("mv game/public/level.json game && sed -i s/00f/0f0/ game/level.json");
  for (const std::string flags : {"", " --browser --set game.canvas=auto"}) {
    box.ok(render + flags);
    CHECK(box.image("got.png").at(25, 95) == rgb(0x00ff00));
  }
  box.write("game/.env", "SECRET=1");
  CHECK(box.ok("hazumi trace game --ticks 2 --from 2 --no-header --probe code "
               "--set \"game.start=fetch('/.env').then((got) => self.code = got.status)\"") ==
        "2,404\n");

  box.write("scene.toml", "[game]\nweb = 'game'\n");
  CHECK_THAT(box.refusal("hazumi trace scene.toml"), has("--allow-run"));
}

TEST_CASE("browser: holes, scopes and errors are in the words of a Vite project's source") {
  if (engines_among("browser").empty()) return;
  const ViteProject box;
  CHECK(box.sweep("game") == "1,10,35\n2,20,-120\n");
  CHECK(box.ok("grep -c building messages") == "1\n");
  CHECK(box.sweep("game --browser") == "1,10,35\n2,20,-120\n");
  CHECK(box.ok("hazumi trace game --ticks 1 --probe floor=this.y --set 'game.scope=step(wantsJump: "
               "boolean)'") == "tick,floor\n1,90\n");

  const std::string too_high =
      "hazumi trace game --keys '3 jump' --param 'jump=JUMP_SPEED: number = {};' --set jump=2000 "
      "-o "
      "x.csv";
  CHECK_THAT(box.refusal(too_high), has("src/player.ts:12: RangeError: too high"));
  CHECK_THAT(box.refusal(too_high + " --browser"), has("src/player.ts:12: RangeError: too high"));
  box.ok("sed -i 's/private vy/private vy vx/' game/src/player.ts");
  CHECK_THAT(box.refusal("hazumi trace game -o x.csv"), has("src/player.ts:8"));
}

TEST_CASE("browser: a small asset of a Vite project has a URL, as on Vite's own server") {
  if (engines_among("browser").empty()) return;
  const ViteProject box;
  box.write("game/src/dot.svg", "<svg/>");
  box.write("game/src/main.ts", "import dot from './dot.svg'; self.url = dot;");
  CHECK_THAT(box.ok("hazumi trace game --ticks 1 --probe url"), has("/hop/assets/dot"));
}

TEST_CASE("browser: game.build runs any bundler, in a private copy") {
  if (engines_among("browser").empty()) return;
  const ViteProject box;
  box.write("scene.toml", "[game]\nweb = 'game/dist/index.html'\nbuild = ['npm', 'run', 'pack']\n");
  CHECK(box.sweep("scene.toml --allow-run") == "1,10,35\n2,20,-120\n");
  CHECK_FALSE(std::filesystem::exists(box.path("game/dist")));
}

TEST_CASE("browser: a lone TypeScript sketch is compiled by the packages beside it") {
  if (engines_among("browser").empty()) return;
  const ViteProject box;
  box.write("game/sketch.ts",
            "const speed: number = 3;\nlet x: number = 0;\nexport default () => () => void (x += "
            "speed);\n");
  CHECK(box.ok("hazumi trace game/sketch.ts --ticks 2 --probe x --param 'speed=speed: number = "
               "{};' --set speed=4") == "tick,x\n1,4\n2,8\n");
}

}  // namespace hazumi::test
