// A folder to work in and a page to look at it with, both cleared away after the tests.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "hazumi-browser-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
export const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words @returns {number | null} its exit status */
export const hazumi = (...words) => spawnSync(resolve("build/hazumi"), words, { cwd: folder }).status;

/** @param {string} name */
export const screenshot = (name) => page.screenshot({ path: `build/screenshots/${name}.png` });
