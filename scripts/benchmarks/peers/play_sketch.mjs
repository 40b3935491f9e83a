// Plays a sketch without hazumi. Usage: play_sketch.mjs chromium|unseen|skia|alone SKETCH.mjs WIDTHxHEIGHT TICKS FOLDER|RUNS
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { frameName, onAllCores } from "./skia_pool.mjs";

const [peer, sketch, size, count, folder] = process.argv.slice(2);
const ticks = Number(count);
const [width, height] = size.split("x").map(Number);
const colors = "globalThis.colors = { paper: '#f6f3ec', ink: '#22252b', tint: (level) => `rgb(${level},${level},${level})` };";
const source = `data:text/javascript,${encodeURIComponent(colors + readFileSync(sketch, "utf8"))}`;

/** Its canvas is kept in main memory, which is the fastest without a GPU. */
async function openInChromium() {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const page = await browser.newPage();
  await page.evaluate(`import(${JSON.stringify(source)}).then(({ default: start }) => {
    window.canvas = Object.assign(document.createElement("canvas"), { width: ${width}, height: ${height} });
    window.frame = start(canvas.getContext("2d", { willReadFrequently: true }));
  })`);
  return { browser, page };
}

/** @type {Record<string, () => Promise<void>>} */
const peers = {
  async chromium() {
    const { browser, page } = await openInChromium();
    for (let done = 0; done < ticks; ) {
      /** @type {string[]} */
      const urls = await page.evaluate(`Array.from({ length: ${Math.min(50, ticks - done)} }, () => (frame(), canvas.toDataURL()))`);
      for (const url of urls) writeFileSync(`${folder}/${frameName(done++)}`, Buffer.from(url.slice(url.indexOf(",")), "base64"));
    }
    await browser.close();
  },

  // Chromium flat out, with nobody looking.
  async unseen() {
    const { browser, page } = await openInChromium();
    await page.evaluate(`for (let tick = 0; tick < ${ticks}; tick++) frame();`);
    await browser.close();
  },

  async skia() {
    const canvas = (await import("@napi-rs/canvas")).createCanvas(width, height);
    const context = canvas.getContext("2d");
    const frame = (await import(source)).default(context);
    await onAllCores(ticks, () => async (index) => {
      context.clearRect(0, 0, width, height); // lets the canvas drop what it has recorded so far
      frame();
      writeFileSync(`${folder}/${frameName(index)}`, await canvas.encode("png"));
    });
  },

  // The game's own loop, with calls that do nothing. As in a sweep, each run has a source of its own.
  async alone() {
    class Idle {
      canvas = { width, height };
      fillStyle = "";
      globalAlpha = 0.5;
      clearRect() {}
      fillRect() {}
    }
    for (let run = 0; run < Number(folder); run++) {
      const frame = (await import(`${source}//${run}`)).default(new Idle());
      for (let tick = 0; tick < ticks; tick++) frame();
    }
  },
};

if (folder && peer !== "alone") mkdirSync(folder);
await peers[peer]();
