// Tuning by numbers: a sweep beside a script written for it alone, and the time that fits take.
import { writeFileSync } from "node:fs";
import { hazumi, heading, inScratch, peers, row, run, target, time, weigh } from "./harness.mjs";

/** Numbers from 0 to 1, the same on every run. @param {number} seed */
export const randomFrom = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** A script of 600 ticks that mashes left, right and jump. @param {() => number} random @returns {string} */
export function mash(random) {
  const spans = [];
  for (let left = 600; left > 0; ) {
    const ticks = Math.min(left, 2 + Math.floor(random() * 30));
    spans.push([ticks, ...["L", "R", "J"].filter(() => random() < 0.45)].join(" "));
    left -= ticks;
  }
  return spans.join(";");
}

export function sweep() {
  heading("100,000 runs of 600 ticks of player-classic, with two metrics");
  const [ours, theirs] = ["ours.csv", "node.csv"].map(inScratch);
  const keys = mash(randomFrom(12345));
  const varied = ["--vary", "player.gravity=0.201:0.6:0.001", "--vary", "player.jump_speed=5.02:10:0.02"];
  /** @param {string} second metric */
  const command = (second) => [hazumi, "sweep", "player-classic", "--keys", keys, ...varied,
    "--metric", `player.jump_height,player.${second}`, "-o", ours];
  // The first pair of metrics needs no running to be simulated, and the second does.
  const ratios = ["air_ticks", "jump_distance"].map((second) => {
    const a = row(`hazumi, jump_height and ${second}`, time(command(second), { runs: 15 }), ours);
    const b = row("Node", time(["node", `${peers}/node_sweep.mjs`, keys, second, theirs], { runs: 5 }), theirs);
    if (weigh(ours).hash !== weigh(theirs).hash) throw new Error("the two sweeps differ");
    return b.seconds / a.seconds;
  });
  console.log();
  target("times faster than Node, with air_ticks", ratios[0], { least: 3 });
  target("times faster than Node, with jump_distance", ratios[1], { least: 3 });

  heading("The same values, with a column's metric, and in a level of tiles");
  /** @param {string} metric @param {string[]} scene */
  const measure = (metric, ...scene) => {
    const words = [hazumi, "sweep", ...scene, ...varied, "--metric", metric, "-o", ours];
    return row(`${scene[0]}, ${metric}`, time(words, { runs: 9 }), ours).seconds;
  };
  const [named, column] = ["player.jump_height", "max(player.x)"].map((metric) => measure(metric, "player", "--keys", keys));
  const tiles = measure("player.jump_height", "camera");
  console.log();
  target("times the time, for the column", column / named, { most: 2 });
  target("million ticks a second among tiles", (100_000 * 360) / tiles / 1e6, { least: 45 });
}

export function fit() {
  heading("Fitting");
  /** @param {Record<string, number[]>} ranges */
  const free = (ranges) => Object.entries(ranges).flatMap(([key, [low, high]]) => ["--free", `player.${key}=${low}:${high}`]);
  const targets = ["--target", "player.jump_height=64", "--target", "player.air_ticks=36"];
  const jump = row("A jump's height and air time", time([hazumi, "fit", "player", ...free({ gravity: [0.05, 2], jump_speed: [2, 20] }), ...targets], { runs: 5 }));

  const ranges = { gravity: [0.1, 1], max_speed: [1, 8], acceleration: [0.05, 1], friction: [0, 0.4] };
  const random = randomFrom(777);
  const recording = inScratch("recording.csv");
  const times = Array.from({ length: 40 }, (_, index) => {
    const keys = ["--keys", mash(random)];
    const hidden = Object.entries(ranges).flatMap(([key, [low, high]]) => ["--set", `player.${key}=${low + random() * (high - low)}`]);
    const trace = run([hazumi, "trace", "player", ...keys, ...hidden, "--columns", "tick,player.x,player.y"]);
    writeFileSync(recording, trace.replace(/-?\d+\.\d+/g, (number) => `${(index % 2 ? Math.floor : Math.round)(Number(number))}`));
    const start = performance.now();
    run([hazumi, "fit", "player", ...keys, "--match", recording, ...free(ranges)]); // throws unless within 1 px
    return (performance.now() - start) / 1000;
  }).sort((a, b) => a - b);
  row("40 hidden tunings, each to within 1 px: the median", times[20]);
  row("the slowest", times[39]);
  console.log();
  target("seconds for the jump", jump.seconds, { most: 1 });
  target("seconds for the slowest tuning", times[39], { most: 10 });
}
