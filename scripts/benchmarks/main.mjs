import { cpus } from "node:os";
import { cores, hazumi, run } from "./harness.mjs";
import { browser } from "./browser.mjs";
import { diff } from "./diff.mjs";
import { engines } from "./engines.mjs";
import { frames, trace } from "./frames.mjs";
import { colors, gif, lossless, lossy } from "./gif.mjs";
import { godot } from "./godot.mjs";
import { growth, limits } from "./growth.mjs";
import { guest } from "./guest.mjs";
import { love } from "./love.mjs";
import { map } from "./map.mjs";
import { play } from "./play.mjs";
import { solve } from "./solve.mjs";
import { pages, web } from "./web.mjs";
import { fit, sweep } from "./sweep.mjs";
import { crowd, showcase } from "./showcase.mjs";

/** @type {Record<string, () => void | Promise<void>>} */
const benchmarks = { frames, trace, gif, colors, lossy, lossless, diff, showcase, crowd, map, sweep, fit, solve, guest, web, pages, browser, engines, godot, love, play, growth, limits };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
const unknown = chosen.find((name) => !Object.hasOwn(benchmarks, name));
if (unknown) {
  console.error(`there is no benchmark '${unknown}'; choose from ${Object.keys(benchmarks).join(", ")}`);
  process.exit(2);
}
console.log(`${run([hazumi, "--version"]).trim()}, ${cores} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) await benchmarks[name]();
