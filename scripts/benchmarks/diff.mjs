// Comparing pictures, beside odiff's native binary. Skia writes the files, so neither made them.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { cores, hazumi, heading, inScratch, peers, quote, row, run, target, time } from "./harness.mjs";

const odiff = resolve("scripts/node_modules/@odiff", readdirSync("scripts/node_modules/@odiff")[0], "odiff");

/** Two folders of frames that all differ. @param {string} name @param {string[]} flags @returns {string[]} */
function makePair(name, flags) {
  return ["2.6", "2.7"].map((speed) => {
    const [ours, skia] = [inScratch("ours"), inScratch(`${name}-${speed}`)];
    run([hazumi, "render", "ball", "--set", `ball.vx=${speed}`, ...flags, "--clean", "-o", `${ours}/%05d.png`]);
    run(["node", `${peers}/skia_encode.mjs`, ours, skia]);
    return skia;
  });
}

/** The same pictures with a palette that they do not use, which sends them to libspng. @param {string} folder @returns {string} */
function forLibspng(folder) {
  const palette = Buffer.from("00000003504c5445000000a77a3dda", "hex");
  mkdirSync(`${folder}-spng`);
  for (const name of readdirSync(folder)) {
    const file = readFileSync(`${folder}/${name}`);
    const at = file.indexOf("IDAT") - 4;
    writeFileSync(`${folder}-spng/${name}`, Buffer.concat([file.subarray(0, at), palette, file.subarray(at)]));
  }
  return `${folder}-spng`;
}

export function diff() {
  heading("Comparing PNG files exactly");
  const large = makePair("large", ["--at", "60", "--scale", "3"]);
  const [pair, plainPair] = [large, large.map(forLibspng)].map((folders) => folders.map((folder) => `${folder}/00001.png`));
  const a = row("hazumi, a 1920×1080 pair", time([hazumi, "diff", ...pair], { runs: 40, status: 1 }));
  row("the same through libspng", time([hazumi, "diff", ...plainPair], { runs: 40, status: 1 }));
  const b = row("odiff", time([odiff, "--threshold", "0", ...pair], { runs: 40, status: 22 }));

  const [left, right] = makePair("small", ["--ticks", "600"]);
  const each = `cd ${quote(left)} && ls | xargs -P ${cores} -I@ ${quote(odiff)} --threshold 0 @ ${quote(right)}/@`;
  const c = row("hazumi, two folders of 600", time([hazumi, "diff", left, right], { runs: 10, status: 1 }));
  const plain = row("the same through libspng", time([hazumi, "diff", ...[left, right].map(forLibspng)], { runs: 10, status: 1 }));
  const d = row("odiff, on all cores", time(["sh", "-c", each], { runs: 3, status: 123 }));
  console.log();
  target("times faster on a pair", b.seconds / a.seconds, { least: 1.25 });
  target("times faster on folders", d.seconds / c.seconds, { least: 2 });
  target("times faster on folders than through libspng", plain.seconds / c.seconds, { least: 1.5 });
}
