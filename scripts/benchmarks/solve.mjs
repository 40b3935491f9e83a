// How long solve takes on long levels of gaps and climbs, with its default settings.
import { writeFileSync } from "node:fs";
import { hazumi, heading, inScratch, row, target, time } from "./harness.mjs";
import { randomFrom } from "./sweep.mjs";

/** Ledges that rise by up to 4 tiles, with gaps of up to 6 between them. @param {() => number} random @returns {string} */
function levelFrom(random) {
  const [width, height] = [200, 24];
  /** @param {number} most @returns {number} */
  const upTo = (most) => Math.floor(random() * (most + 1));
  /** @type {number[]} */
  const tops = [];
  for (let top = height - 2; tops.length < width; top = Math.min(height - 1, Math.max(6, top + upTo(8) - 4))) {
    tops.push(...Array(3 + upTo(5)).fill(top), ...Array(tops.length > width - 20 ? 0 : upTo(6)).fill(height));
  }
  /** @param {number} x @param {number} y @returns {string} */
  const tile = (x, y) => (y >= tops[x] ? "#" : x === width - 1 && y === tops[x] - 1 ? "*" : ".");
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => tile(x, y)).join("")).join("\n");
}

export function solve() {
  heading("Solving 20 levels, each 200 tiles long");
  const random = randomFrom(4242);
  const scene = inScratch("level.toml");
  const times = Array.from({ length: 20 }, () => {
    writeFileSync(scene, `level.tiles = """\n${levelFrom(random)}\n"""\nactors.player = { kind = "platformer", x = 12 }\n`);
    return time([hazumi, "solve", scene], { runs: 1 }); // throws unless a route is found
  }).sort((a, b) => a - b);
  row("the median", times[10]);
  row("the slowest", times[19]);
  console.log();
  target("seconds for the slowest", times[19], { most: 2 });
}
