// A Tiled map to its first frame, beside Tiled's own rasterizer.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { hazumi, heading, inScratch, row, target, time } from "./harness.mjs";
import { tiledMap } from "./scenes.mjs";

/** For when there is no corpus. @returns {string} its path */
function makeMap() {
  writeFileSync(inScratch("map.tmx"), tiledMap(100, 100));
  return inScratch("map.tmx");
}

export function map() {
  // The corpus's largest maps: by cells, by pixels, and by bytes.
  const largest = ["encodings-city/formats/example-city.tmx", "platformer-arcade/tiled_maps/level_1.json", "platformer-phaser-industrial/tilemaps/platformer.json"];
  const corpus = process.env.HAZUMI_CORPUS;
  const maps = corpus ? largest.map((name) => resolve(corpus, "maps", name)) : [makeMap()];
  heading("A whole Tiled map to a PNG file");
  process.env.QT_QPA_PLATFORM = "offscreen";
  const [scene, out] = ["map.toml", "map.png"].map(inScratch);
  const shares = maps.map((path) => {
    const theirs = row(`tmxrasterizer, ${path.split("/").pop()}`, time(["tmxrasterizer", "--no-smoothing", path, out], { runs: 3 }), out);
    const png = readFileSync(out);
    writeFileSync(scene, `level.map = ${JSON.stringify(path)}\nscene = { width = ${png.readUInt32BE(16)}, height = ${png.readUInt32BE(20)} }`);
    return row("hazumi, at the same size", time([hazumi, "render", scene, "--at", "1", "-q", "-o", out], { runs: 10 }), out).seconds / theirs.seconds;
  });
  console.log();
  target("times tmxrasterizer's time, the worst", Math.max(...shares), { most: 0.5 });
}
