// A Tiled map to its first frame, beside Tiled's own rasterizer.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { hazumi, heading, inScratch, row, target, time } from "./harness.mjs";

/** A map of 100 by 100 cells in four layers, for when none is named. @returns {string} its path */
function makeMap() {
  const tileset = `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="${resolve("sim/scenes/player.png")}"/></tileset>`;
  const layers = [1, 3, 7, 13].map((step) => {
    const cells = Array.from({ length: 10_000 }, (_, i) => (i % step === 0 ? 1 + ((i * i + step) % 44) : 0));
    return `<layer width="100" height="100"><data encoding="csv">${cells}</data></layer>`;
  });
  writeFileSync(inScratch("map.tmx"), `<map orientation="orthogonal" width="100" height="100" tilewidth="16" tileheight="16">${tileset}${layers.join("")}</map>`);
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
