// How time and memory grow when a job is ten times the size, and how soon a limit is refused.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { hazumi, inScratch, memory, run, target, time, timeInTurn } from "./harness.mjs";
import { crowdScene, tiledMap } from "./scenes.mjs";

/** @param {string} name @param {string} text @returns {string} its path */
function saved(name, text) {
  writeFileSync(inScratch(name), text);
  return inScratch(name);
}

/** @param {number} actors @returns {string} a case whose golden is up to date */
function recordedCrowd(actors) {
  const path = saved(`crowd-${actors}.toml`, `scene.ticks = 20\ncheck.trace = true\n${crowdScene(actors)}`);
  run([hazumi, "check", "--update", path]);
  return path;
}

/** Each gives the arguments for a job that is `n` times its usual size. @type {Record<string, (n: number) => string[]>} */
const jobs = {
  "Ticks: a trace of 100,000": (n) => ["trace", "showcase", "--ticks", `${100_000 * n}`, "-o", "/dev/null"],
  "Frames: 600 PNG files": (n) => ["render", "player", "--ticks", `${600 * n}`, "--keys", "repeat 99; 40 R J; 40 L; end", "-o", inScratch(`frames-${n}`)],
  "Frames: a GIF of 600": (n) => ["render", "player", "--ticks", `${600 * n}`, "--keys", "repeat 99; 40 R J; 40 L; end", "-o", inScratch("a.gif")],
  "Runs: a sweep of 100,000": (n) => ["sweep", "player", "--vary", `player.gravity=0.001:${100 * n}:0.001`, "-o", "/dev/null"],
  "Actors: 1,000 with trees, measured for 600 ticks": (n) => ["measure", saved(`crowd-${n}.toml`, crowdScene(1000 * n)), "--ticks", "600"],
  "Actors: their golden trace, checked": (n) => ["check", recordedCrowd(1000 * n)],
  "Map: 4 layers of 100,000 cells, played and drawn": (n) => {
    const map = saved(`map-${n}.tmx`, tiledMap(1000 * n, 100));
    return ["render", "player", "--set", `level.map=${map}`, "--set", "level.solid=Ground", "-o", inScratch("a.png")];
  },
};

export function growth() {
  console.log("\n### At ten times the size\n\n| Job | Time | Times as long | Memory | Times as much |\n|---|--:|--:|--:|--:|");
  const ratios = Object.entries(jobs).map(([name, job]) => {
    const [usual, large] = [1, 10].map((n) => [hazumi, ...job(n), "-q"]);
    const { seconds, slower } = timeInTurn(usual, large, { rounds: 9 });
    const megabytes = memory(usual);
    const larger = memory(large) / megabytes;
    console.log(`| ${name} | ${(seconds * 1000).toFixed(0)} ms | ${slower.toFixed(1)} | ${megabytes.toFixed(0)} MB | ${larger.toFixed(1)} |`);
    return { isCrowd: name.startsWith("Actors"), slower, larger };
  });
  console.log();
  /** @param {boolean} crowds */
  const worst = (crowds) => Math.max(...ratios.filter(({ isCrowd }) => isCrowd === crowds).map(({ slower }) => slower));
  target("times the time, the worst but for actors", worst(false), { most: 12.5 });
  // A large crowd outgrows the caches, so the same work takes longer. The crowd benchmark has this bound too.
  target("times the time, for actors", worst(true), { most: 15 });
  target("times the memory, the worst", Math.max(...ratios.map(({ larger }) => larger)), { most: 10 });
}

export function limits() {
  console.log("\n### Refusals, under a cap of 1 GiB\n\n| Arguments | Time |\n|---|--:|");
  const cwd = inScratch("limits");
  mkdirSync(cwd);
  const cases = spawnSync("sh", [resolve("tests/cli/over_limits.sh")], { cwd, encoding: "utf8" }).stdout.trim().split("\n");
  const times = cases.map((line) => {
    const words = line.split("\t")[1];
    const seconds = time(["sh", "-c", `cd "$1" && ulimit -v 1048576 && exec "$0" ${words}`, hazumi, cwd], { runs: 3, status: 2 });
    console.log(`| ${words} | ${(seconds * 1000).toFixed(0)} ms |`);
    return seconds;
  });
  console.log();
  target("seconds for the slowest", Math.max(...times), { most: 2 });
}
