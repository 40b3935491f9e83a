// Canvas sketches, beside a browser and beside Skia.
import { copyFileSync, writeFileSync } from "node:fs";
import { hazumi, heading, inScratch, levelPage, memory, otherPages, peers, row, run, target, time, timeInTurn } from "./harness.mjs";

export function web() {
  const [small, trails, out, table] = ["sketch.mjs", "trails.mjs", "web-frames", "web.csv"].map(inScratch);
  const [swarm, level, page] = [`${peers}/swarm.mjs`, `${peers}/level.mjs`, levelPage()];
  copyFileSync("sim/scenes/web/sketch.js", small);
  /** @param {string} game @param {number} ticks */
  const render = (game, ticks) => [hazumi, "render", game, "--ticks", `${ticks}`, "-q", "-o", out];
  /** @param {string} peer @param {(string | number)[]} rest */
  const play = (peer, ...rest) => ["node", `${peers}/play_sketch.mjs`, peer, ...rest.map(String)];
  /** @param {string} what @param {string[]} command @param {number} runs */
  const measure = (what, command, runs) => row(what, time(command, { runs, fresh: out }), out).seconds;

  for (const { name, game, sketch = game, size = "640x360", ticks = 600, rounds = 1, least } of [
    { name: "the built-in sketch", game: small, rounds: 9, least: 25 },
    { name: "a page with 2,000 calls a frame", game: page, sketch: level, size: "2048x1536", ticks: 300, least: 15 },
    { name: "500 discs that all move", game: swarm, least: 1 },
  ]) {
    heading(`${ticks} ticks of ${name} to PNG files`);
    const browser = play("chromium", sketch, size, ticks, out);
    const { seconds: ours, slower } = timeInTurn(render(game, ticks), browser, { rounds, fresh: out });
    row("Chromium, by toDataURL", ours * slower, out);
    run(["rm", "-r", out]);
    run(render(game, ticks));
    row("hazumi", ours, out);
    const skia = measure("Skia (@napi-rs/canvas)", play("skia", sketch, size, ticks, out), 1);
    console.log();
    target("times faster than Chromium", slower, { least });
    target("times faster than Skia", skia / ours, { least: 1 });
  }

  heading("100 runs of 600 ticks of that page, with no picture");
  const sweep = [hazumi, "sweep", page, "--param", "g=body.vy + {},", "--vary", "g=0.0201:0.03:0.0001", "--probe", "player.y"];
  const options = ["--set", "game.scope=bodies.forEach", "--metric", "min(player.y)", "--ticks", "600", "-j", "1", "-o", table];
  const swept = row("sweep, -j 1", time([...sweep, ...options], { runs: 3 }), table);
  const alone = row("the game's own loop", time(play("alone", level, "2048x1536", 600, 100), { runs: 3 }));
  console.log();
  target("of the speed of its own loop", alone.seconds / swept.seconds, { least: 0.5 });

  writeFileSync(trails, "export default (c, t = 0) => () => c.fillRect((t++ * 7) % 640, t % 360, 2, 2);");
  /** @param {number} ticks */
  const peak = (ticks) => memory([...render(trails, ticks), "--every", "1000"]);
  target("times the memory at 100,000 ticks as at 10,000, never cleared", peak(100_000) / peak(10_000), { most: 1.15 });
  run(["rm", "-r", out]);
}

export function pages() {
  const out = inScratch("page-frames");
  for (const [page, button] of otherPages) {
    heading(`300 ticks of ${page} to PNG files, holding ${button}`);
    const render = [hazumi, "render", page, "--keys", `300 ${button}`, "--ticks", "300", "-q", "-o", out];
    const peer = ["node", `${peers}/play_page.mjs`, page, `Arrow${button[0].toUpperCase()}${button.slice(1)}`, "300", out];
    const { seconds, slower } = timeInTurn(render, peer, { rounds: 5, fresh: out });
    const theirs = row("Chromium, by toDataURL", seconds * slower, out);
    run(["rm", "-r", out]);
    run(render);
    const ours = row("hazumi", seconds, out);
    console.log();
    target("times faster than Chromium", slower, { least: 10 });
    target("times Chromium's bytes", ours.bytes / theirs.bytes, { most: 1 });
  }
  run(["rm", "-rf", out]);
}
