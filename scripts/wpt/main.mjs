// Runs each test as a page, with harness.js in place of the suite's own, and probes its verdict.
import { execFile } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";

const [folder, wanted] = process.argv.slice(2);
const root = join(folder, "2dcontext");
const files = ["testharness.js", "testharnessreport.js"].map((name) => `http://localhost/resources/${name} = ${resolve("scripts/wpt/harness.js")}`);
// Chromium would play the tests that step aside, and so pass them for the canvas.
const flags = ["--set", "game.browser=false", "--set", `game.files=${JSON.stringify(files)}`, "--probe", "verdict", "--ticks", "70", "--columns", "verdict", "--no-header"];

const tests = readdirSync(root, { withFileTypes: true })
  .filter((area) => area.isDirectory())
  .flatMap((area) => readdirSync(join(root, area.name)).map((name) => ({ area: area.name, name, path: join(root, area.name, name) })))
  .filter(({ name, path }) => name.endsWith(".html") && path.includes(wanted) && readFileSync(path, "utf8").includes("canvas-tests.js"));

/** @param {string} path @returns {Promise<string>} */
const verdictOf = (path) =>
  new Promise((done) => {
    execFile("build/hazumi", ["trace", path, ...flags], (failure, out, err) => done((failure ? err : out).trim().split("\n").at(-1) ?? ""));
  });

/** @type {Map<string, {passed: number, all: number}>} */
const areas = new Map(tests.map(({ area }) => [area, { passed: 0, all: 0 }]));
const waiting = tests.values();
await Promise.all(Array.from({ length: availableParallelism() }, async () => {
  for (const { area, name, path } of waiting) {
    const verdict = await verdictOf(path);
    const count = areas.get(area) ?? { passed: 0, all: 0 };
    ++count.all;
    if (verdict === "pass") ++count.passed;
    else console.error(`${name}: ${verdict}`);
  }
}));

console.log("| Area | Passed | Tests |\n|---|--:|--:|");
for (const [area, { passed, all }] of areas) console.log(`| ${area} | ${passed} | ${all} |`);
const passed = [...areas.values()].reduce((sum, count) => sum + count.passed, 0);
console.log(`${passed} passed, ${tests.length - passed} failed`);
process.exitCode = tests.length > 0 && passed >= 0.9 * tests.length ? 0 : 1;
