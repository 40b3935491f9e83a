// Encodes ready PNG frames again with Skia, on all cores, and prints the seconds that the encoding
// alone took. Usage: skia_encode.mjs FROM TO
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { frameName, onAllCores } from "./skia_pool.mjs";

const [from, to] = process.argv.slice(2);
/** @type {import("@napi-rs/canvas").Canvas[]} */
const canvases = [];
for (const name of readdirSync(from).sort()) {
  const image = await loadImage(`${from}/${name}`);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  context.getImageData(0, 0, 1, 1); // makes it draw now, before the clock starts
  canvases.push(context.canvas);
}

/** @type {Buffer[]} */
const files = [];
const start = performance.now();
await onAllCores(canvases.length, () => async (index) => {
  files[index] = await canvases[index].encode("png");
});
console.log((performance.now() - start) / 1000);
mkdirSync(to, { recursive: true });
files.forEach((file, index) => writeFileSync(`${to}/${frameName(index)}`, file));
