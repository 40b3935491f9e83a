// Plays a page in Chromium on a fake clock, with one key held. Usage: play_page.mjs PAGE.html KEY TICKS FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { frameName } from "./skia_pool.mjs";

const [file, key, count, folder] = process.argv.slice(2);
const ticks = Number(count);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--allow-file-access-from-files"] });
const page = await browser.newPage();
await page.addInitScript(`{
  let now = 0;
  let waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = Date.now = Date.prototype.getTime = () => now;
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, willReadFrequently: true });
  };
  window.nextFrame = () => {
    now += 1000 / 60;
    for (const callback of waiting.splice(0)) callback(now);
    return [...document.querySelectorAll("canvas")].sort((a, b) => b.width - a.width)[0].toDataURL();
  };
  window.hasBegun = () => waiting.length > 0;
}`);
await page.goto(pathToFileURL(file).href);
await page.waitForFunction("hasBegun()", undefined, { polling: 5 });
await page.keyboard.down(key);
mkdirSync(folder);
for (let done = 0; done < ticks; ) {
  /** @type {string[]} */
  const urls = await page.evaluate(`Array.from({ length: ${Math.min(50, ticks - done)} }, nextFrame)`);
  for (const url of urls) writeFileSync(`${folder}/${frameName(done++)}`, Buffer.from(url.slice(url.indexOf(",")), "base64"));
}
await browser.close();
