import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { folder, hazumi, page, screenshot } from "./setup.mjs";

assert.equal(hazumi("render", "ball", "-o", "a.gif", "-o", "a.apng"), 0);
assert.equal(hazumi("render", "player", "--clip", "player.walk", "--every", "8", "--sheet", "-o", "walk.png"), 0);
copyFileSync("scripts/node_modules/pixi.js/dist/pixi.min.js", `${folder}/pixi.js`);
writeFileSync(`${folder}/index.html`, '<img src="a.gif"><img src="a.apng"><script src="pixi.js"></script>');

// Playwright answers these requests itself, from the folder.
await page.context().route("http://localhost/**", (route) => route.fulfill({ path: folder + new URL(route.request().url()).pathname }));
await page.goto("http://localhost/index.html");

for (const [file, type, frames] of [["a.gif", "image/gif", 200], ["a.apng", "image/png", 240]]) {
  test(`Chromium plays ${file} at the true speed`, async () => {
    /** @type {number[]} */
    const delays = await page.evaluate(`(async () => {
      const decoder = new ImageDecoder({ type: "${type}", data: await (await fetch("${file}")).arrayBuffer() });
      await decoder.tracks.ready;
      const delays = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks[0].frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        delays.push(image.duration / 1e6);
        image.close();
      }
      return delays;
    })()`);
    assert.equal(delays.length, frames);
    // Chromium reports whole milliseconds, so 1/60 s shows as 16.
    assert.ok(delays.every((delay) => Math.abs(delay - 4 / delays.length) < 0.001));
    const image = page.locator(`[src="${file}"]`);
    const before = await image.screenshot();
    await page.waitForTimeout(300);
    assert.notDeepEqual(await image.screenshot(), before);
    await screenshot("animations");
  });
}

test("PixiJS loads the atlas", async () => {
  const frames = await page.evaluate(`PIXI.Assets.load("walk.json").then((sheet) =>
    sheet.animations.walk.map(({ frame }) => [frame.x, frame.y, frame.width]))`);
  assert.deepEqual(frames, [[0, 0, 32], [32, 0, 32], [0, 32, 32], [32, 32, 32]]);
});
