// Scenes and maps of any size.
import { resolve } from "node:path";

/** A level with a floor and a low post every 16 tiles. @param {number} columns @returns {string} */
export function level(columns) {
  const rows = [...Array(20).fill("."), "#...............", "#"].map((tiles) => tiles.repeat(columns).slice(0, columns));
  return `[level]\nwalls = true\ntiles = """\n${rows.join("\n")}\n"""\n`;
}

/** Four to each stretch between posts, so that they meet and fight. @param {number} index @returns {string} */
function brawler(index) {
  const tree = ["reactive_selector", "  sequence", "    wall_ahead", "    turn", "  cooldown 40", "    sequence",
    `      near a${index ^ 1} 40`, "      attack", "  sequence", "    chance 0.01", "    jump 3", "  move_on"];
  return `[actors.a${index}]\nkind = "platformer"\nx = ${40 + 64 * index}\nbehaviour = """\n${tree.join("\n")}\n"""\n`;
}

/** @param {number} actors @returns {string} */
export const crowdScene = (actors) => level(4 * actors) + Array.from({ length: actors }, (_, index) => brawler(index)).join("");

/** TMX with four layers, of which the sparsest is called Ground. @param {number} width @param {number} height @returns {string} */
export function tiledMap(width, height) {
  const size = `width="${width}" height="${height}"`;
  const tileset = `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="${resolve("sim/scenes/player.png")}"/></tileset>`;
  const layers = [1, 3, 7, 13].map((step) => {
    const cells = Array.from({ length: width * height }, (_, i) => (i % step === 0 ? 1 + ((i * i + step) % 44) : 0));
    return `<layer name="${step === 13 ? "Ground" : step}" ${size}><data encoding="csv">${cells}</data></layer>`;
  });
  return `<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16">${tileset}${layers.join("")}</map>`;
}
