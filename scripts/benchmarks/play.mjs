// `hazumi play` as a page in headless Chromium sees it.
import { cpSync } from "node:fs";
import { chromium } from "playwright-core";
import { startPlay } from "../browser/play_process.mjs";
import { hazumi, inScratch, peers, run, target } from "./harness.mjs";

const [PRESSES, MOVES] = [21, 7];
const median = (/** @type {number[]} */ values) => values.sort((a, b) => a - b)[values.length >> 1];

/**
 * Runs in the page. It notes when each picture is shown and each key goes down, and when each path comes.
 * @param {string} link The module's URL.
 */
async function watch(link) {
  const { on, latest } = await import(link);
  /** @type {{pictures: {tick: number, time: number}[], keys: number[], latest: any, nextPath: () => Promise<unknown>}} */
  const seen = { pictures: [], keys: [], latest, nextPath: () => new Promise((done) => on("paths", done)) };
  const picture = /** @type {HTMLElement} */ (document.getElementById("picture"));
  const note = () => seen.pictures.push({ tick: Number(picture.dataset.tick), time: performance.now() });
  new MutationObserver(note).observe(picture, { attributeFilter: ["data-tick"] });
  addEventListener("keydown", ({ code, timeStamp }) => code === "ArrowRight" && seen.keys.push(timeStamp));
  return seen;
}

/** @param {import("playwright-core").Page} page @param {string[]} game @param {string} parameter */
async function measure(page, game, parameter) {
  const session = await startPlay([...game, "--keys", "30; 40 left; 30 left jump; 200"]);
  await page.goto(session.address);
  await page.locator('#picture[data-tick="300"]').waitFor({ timeout: 120_000 });
  await page.locator("#metrics:not([hidden])").waitFor({ timeout: 120_000 });
  const seen = await page.evaluateHandle(watch, `${session.address}link.js`);

  const slider = page.getByRole("slider", { name: parameter, exact: true });
  const paths = [];
  for (let move = 0; move < MOVES; move++) {
    paths.push(await slider.evaluate(async (/** @type {HTMLInputElement} */ input, { nextPath }) => {
      const [start, path] = [performance.now(), nextPath()];
      input.stepUp();
      input.dispatchEvent(new Event("input"));
      return path.then(() => performance.now() - start);
    }, seen));
  }

  await page.click("#record");
  await page.waitForFunction(({ pictures }) => (pictures.at(-1)?.tick ?? 0) > 330, seen, { timeout: 120_000 });
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press("ArrowRight", { delay: 100 });
    await page.waitForTimeout(150);
  }
  await page.waitForTimeout(1000);
  const { pictures, keys, edges } = await seen.evaluate((all) =>
    ({ ...all, edges: all.latest.presses.lanes.find((/** @type {{name: string}} */ { name }) => name === "right").edges }));
  await session.stop();
  const during = pictures.filter(({ time }) => time > keys[0]);
  const [first, last] = [during[0], during[during.length - 1]];
  const perSecond = (/** @type {number} */ count) => (1000 * count) / (last.time - first.time);
  const delays = keys.map((time, press) => (pictures.find(({ tick }) => tick > edges[2 * press])?.time ?? Infinity) - time);
  return { pictures: perSecond(during.length - 1), ticks: perSecond(last.tick - first.tick), key: median(delays), path: median(paths) };
}

export async function play() {
  run([hazumi, "init", inScratch("ledges"), "--from", "page"]);
  run(["sed", "-i", 's/width="480" height="270"/width="640" height="360"/; s/0, 0, 480, 270/0, 0, 640, 360/', inScratch("ledges/page.html")]);
  cpSync(`${peers}/glow.html`, inScratch("glow.html"));
  /** @type {[string, string[], string, number?][]} Each with its parameter, and any bound on its path. */
  const games = [
    ["The built-in rules", ["player"], "player.gravity", 50],
    ["A canvas page", [inScratch("ledges/scene.toml"), "--allow-run"], "gravity", 250],
    ["LÖVE", [`${peers}/love`, "--probe", "player.x,player.y", "--param", "g=GRAVITY = {}"], "g"],
    ["Godot 4", ["tests/engines/lantern", "--probe", "player.x=$Player.position.x,player.y=$Player.position.y", "--param", "g=GRAVITY: float = {}"], "g"],
    ["WebGL", [inScratch("glow.html"), "--probe", "player.x=x,player.y=x", "--param", "g=(time / {});"], "g"],
  ];
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium-headless-shell" });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  console.log("\n### Playing\n\n| Game | Pictures a second | Ticks a second | From a key to its picture | A new path of 300 ticks |\n|---|--:|--:|--:|--:|");
  const bounded = [];
  for (const [name, game, parameter, most] of games) {
    const { pictures, ticks, key, path } = await measure(page, game, parameter);
    console.log(`| ${name} | ${pictures.toFixed(0)} | ${ticks.toFixed(0)} | ${key.toFixed(0)} ms | ${path.toFixed(0)} ms |`);
    if (most) bounded.push({ name, pictures, key, path, most });
  }
  await browser.close();
  console.log();
  for (const { name, pictures, key, path, most } of bounded) {
    target(`${name}: pictures a second`, Math.round(pictures), { least: 60 });
    target(`${name}: milliseconds from a key to its picture`, key, { most: 50 });
    target(`${name}: milliseconds to a new path`, path, { most });
  }
}
