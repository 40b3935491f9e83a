// Comparing pictures, beside odiff's native binary. Skia writes the files, so neither made them.
import { readdirSync } from "node:fs";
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

export function diff() {
  heading("Comparing PNG files exactly");
  const pair = makePair("large", ["--at", "60", "--scale", "3"]).map((folder) => `${folder}/00001.png`);
  const a = row("hazumi, a 1920×1080 pair", time([hazumi, "diff", ...pair], { runs: 40, status: 1 }));
  const b = row("odiff", time([odiff, "--threshold", "0", ...pair], { runs: 40, status: 22 }));

  const [left, right] = makePair("small", ["--ticks", "600"]);
  const each = `cd ${quote(left)} && ls | xargs -P ${cores} -I@ ${quote(odiff)} --threshold 0 @ ${quote(right)}/@`;
  const c = row("hazumi, two folders of 600", time([hazumi, "diff", left, right], { runs: 10, status: 1 }));
  const d = row("odiff, on all cores", time(["sh", "-c", each], { runs: 3, status: 123 }));
  console.log();
  target("times faster on a pair", b.seconds / a.seconds, { least: 1.25 });
  target("times faster on folders", d.seconds / c.seconds, { least: 2 });
}
