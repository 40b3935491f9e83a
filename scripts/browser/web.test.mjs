import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { open, play, shareOfPixelsOff } from "./peer.mjs";
import { folder, hazumi, page as blank } from "./setup.mjs";

const browser = /** @type {import("playwright-core").Browser} */ (blank.context().browser());
const scene = { width: 640, height: 480, seed: 7 };
/** @type {import("./peer.mjs").Span[]} */
const spans = [[5], [25, "ArrowRight"], [20, "ArrowRight", "Space"], [12], [3, "KeyA"]];
const ticks = String(spans.reduce((sum, [count]) => sum + count, 0));

// What hazumi puts around a sketch.
writeFileSync(`${folder}/sketch.html`, `<canvas width=${scene.width} height=${scene.height}></canvas>
<script type=module>
  import sketch from "./sketch.js";
  window.colors = { paper: "#f6f3ec", ink: "#22252b", tint: (level) => \`rgb(\${level} \${level} \${level})\` };
  const frame = sketch(document.querySelector("canvas").getContext("2d"));
  requestAnimationFrame(function loop() { frame(); requestAnimationFrame(loop); });
</script>`);

for (const { path, probes } of [
  { path: "sim/scenes/web/sketch.js", probes: [] },
  { path: "sim/scenes/web/page.html", probes: ["player.x", "player.y", "player.coins"] },
  { path: "tests/web/pages/busy.html", probes: ["pen.x", "pen.y", "pen.drops", "pen.keys"] },
  { path: "tests/web/cases/filters.html", probes: [] },
]) {
  const name = basename(path);
  test(`${name} plays as it does in Chromium`, async () => {
    copyFileSync(path, `${folder}/${name}`);
    const settings = Object.entries(scene).flatMap(([key, value]) => ["--set", `scene.${key}=${value}`]);
    const words = [name, ...settings, "--keys", spans.map((span) => span.join(" ")).join(";"), "--ticks", ticks];
    const page = await open(browser, { folder, entry: name.replace(/\.js$/, ".html"), ...scene });
    await play(page, spans);

    assert.equal(hazumi("render", ...words, "--at", ticks, "-o", "ours.png"), 0);
    const share = await shareOfPixelsOff(page, "canvas", `${folder}/ours.png`);
    assert.ok(share < 0.005, `${share} of the pixels are off`);

    if (probes.length === 0) return;
    assert.equal(hazumi("trace", ...words, "--probe", probes.join(), "-o", "ours.csv"), 0);
    const last = readFileSync(`${folder}/ours.csv`, "utf8").trimEnd().split("\n").at(-1);
    assert.equal(last, await page.evaluate(`[${ticks}, ${probes}].join()`));
  });
}

test("what CSS puts behind a canvas looks as it does in Chromium", async () => {
  copyFileSync("tests/web/pages/backgrounds.html", `${folder}/backgrounds.html`);
  const page = await open(browser, { folder, entry: "backgrounds.html", ...scene });
  const count = await page.evaluate("styles.length");
  for (let tick = 1; tick <= count; tick++) {
    await play(page, [[1]]);
    await page.locator("canvas").screenshot({ path: `${folder}/theirs/${String(tick).padStart(5, "0")}.png` });
  }
  assert.equal(hazumi("render", "backgrounds.html", "--ticks", `${count}`, "-o", "ours/"), 0);
  assert.equal(hazumi("diff", "theirs", "ours", "--tolerance", "10", "--max-pixels", "300"), 0);
});
