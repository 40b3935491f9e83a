import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { folder, hazumi, page, screenshot } from "./setup.mjs";

const awkward = `z <img src=x onerror="window.ran=1"> & 'co'.toml`;
/** @param {number} change */
function writeCases(change) {
  const check = "[check]\nframes = [20, 60, 150]\n";
  writeFileSync(`${folder}/a-steady.toml`, `extends = "ball"\n${check}`);
  writeFileSync(`${folder}/jump.toml`, `extends = "player"\nactors.player.gravity = ${0.3 + change}\n${check}trace = true`);
  writeFileSync(`${folder}/${awkward}`, `extends = "ball"\nactors.ball.squash.depth = ${0.6 + 5 * change}\n${check}`);
}
writeCases(0);
assert.equal(hazumi("check", "--update"), 0);
writeCases(0.02);
assert.equal(hazumi("check", "--report", "report"), 1);

/** @type {string[]} */
const problems = [];
page.on("pageerror", (error) => problems.push(error.message));
page.on("request", (request) => /^data:|index\.html$/.test(request.url()) || problems.push(request.url()));
await page.goto(`file://${folder}/report/index.html`);
const viewer = page.locator(".viewer").first();
const shown = viewer.locator(".frame:visible");

test("failures come first, and names stay text", async () => {
  await screenshot("report");
  assert.deepEqual(await page.locator(".badge").allTextContents(), ["failed", "failed", "passed"]);
  assert.equal(await page.locator("h2").nth(1).textContent(), `failed ${awkward}`);
  assert.equal(await page.evaluate("window.ran"), undefined);
});

test("each column that diverged has a plot", async () => {
  assert.equal(await page.locator("svg", { hasText: "player.y (px)" }).count(), 1);
  assert.equal(await page.locator("svg", { hasText: "player.x (px)" }).count(), 0);
});

test("the keyboard steps through frames and cases", async () => {
  assert.equal(await shown.getAttribute("data-label"), "00060.png, tick 60");
  await page.keyboard.press("ArrowRight");
  assert.equal(await shown.getAttribute("data-label"), "00150.png, tick 150");
  await page.keyboard.press("j");
  assert.equal(await page.locator(".viewer").nth(1).evaluate((node) => node === document.activeElement), true);
  await page.keyboard.press("k");
});

test("zoom keeps pixels sharp, and goes to the difference", async () => {
  for (let press = 0; press < 3; press++) await page.keyboard.press("+");
  const image = shown.locator(".actual img");
  assert.equal((await image.boundingBox())?.width, 4 * 640);
  assert.equal(await image.evaluate((node) => getComputedStyle(node).imageRendering), "pixelated");
  const scrolls = await shown.locator(".pane").evaluateAll((panes) => panes.map((pane) => pane.scrollLeft));
  assert.ok(scrolls[0] > 1000 && scrolls.every((left) => left === scrolls[0]));
  await screenshot("report-zoomed");
});

test("the slider and the flip go between expected and actual", async () => {
  await viewer.getByText("Slider").click();
  await viewer.locator("input").fill("48");
  assert.match(await shown.locator(".actual .pane").evaluate((node) => getComputedStyle(node).clipPath), /48%/);
  await screenshot("report-slider");
  await page.keyboard.press("f");
  assert.equal(await shown.locator(".actual img").isVisible(), false);
  await page.keyboard.press("f");
  assert.equal(await shown.locator(".actual img").isVisible(), true);
  assert.equal(await shown.locator(".expected img").isVisible(), false);
});

test("the page asks for nothing else, and raises no error", () => assert.deepEqual(problems, []));
