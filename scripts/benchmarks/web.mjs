// Canvas sketches, beside a browser and beside Skia.
import { copyFileSync, writeFileSync } from "node:fs";
import { hazumi, heading, inScratch, memory, peers, row, run, target, time } from "./harness.mjs";

export function web() {
  const [small, trails, out, table] = ["sketch.mjs", "trails.mjs", "web-frames", "web.csv"].map(inScratch);
  const swarm = `${peers}/swarm.mjs`;
  copyFileSync("sim/scenes/web/sketch.js", small);
  /** @param {string} sketch @param {number} ticks */
  const render = (sketch, ticks) => [hazumi, "render", sketch, "--ticks", `${ticks}`, "-q", "-o", out];
  /** @param {string} peer @param {string} sketch @param {number} ticks */
  const play = (peer, sketch, ticks) => ["node", `${peers}/play_sketch.mjs`, peer, sketch, `${ticks}`];
  /** @param {string} what @param {string[]} command @param {number} runs */
  const measure = (what, command, runs) => row(what, time(command, { runs, fresh: out }), out).seconds;

  for (const { name, sketch, least } of [
    { name: "the built-in sketch", sketch: small, least: 25 },
    { name: "2,000 calls a frame", sketch: swarm, least: 15 },
  ]) {
    heading(`600 ticks of ${name} to PNG files`);
    const ours = measure("hazumi", render(sketch, 600), 5);
    const chromium = measure("Chromium, by toDataURL", [...play("chromium", sketch, 600), out], 1);
    const skia = measure("Skia (@napi-rs/canvas)", [...play("skia", sketch, 600), out], 1);
    console.log();
    target("times faster than Chromium", chromium / ours, { least });
    target("times faster than Skia", skia / ours, { least: 1 });
  }

  heading("100 runs of 600 ticks of 2,000 calls a frame, with no picture");
  const sweep = [hazumi, "sweep", swarm, "--param", "g=disc.vy += {}", "--vary", "g=0.101:0.2:0.001", "--probe", "ball.y"];
  const swept = row("sweep, -j 1", time([...sweep, "--metric", "min(ball.y)", "--ticks", "600", "-j", "1", "-o", table], { runs: 3 }), table);
  const alone = row("the game's own loop", time(play("alone", swarm, 60_000), { runs: 3 }));
  console.log();
  target("of the speed of its own loop", alone.seconds / swept.seconds, { least: 0.5 });

  writeFileSync(trails, "export default (c, t = 0) => () => c.fillRect((t++ * 7) % 640, t % 360, 2, 2);");
  /** @param {number} ticks */
  const peak = (ticks) => memory([...render(trails, ticks), "--every", "1000"]);
  target("times the memory at 100,000 ticks as at 10,000, never cleared", peak(100_000) / peak(10_000), { most: 1.15 });
  run(["rm", "-r", out]);
}
