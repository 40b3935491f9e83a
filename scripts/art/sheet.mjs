// Builds a sprite sheet from a .art file, in which poses are put together from parts:
//
//   grid W H COLUMNS        the size of a cell, and how many go in a row
//   color LETTER RRGGBB     a letter to draw with; '.' is clear
//   outline LETTER          the colour drawn round each part
//   part NAME [bare]        followed by its rows, indented; a bare part has no outline
//   cell PART X Y; ...      the next cell: parts from back to front, by their top left corners
import { Picture } from "./picture.mjs";

/** @typedef {{rows: string[], bare: boolean}} Part */

/** @param {string} source @returns {Picture} */
export function buildSheet(source) {
  /** @type {Map<string, number>} */
  const colors = new Map();
  /** @type {Map<string, Part>} */
  const parts = new Map();
  /** @type {string[]} */
  const cells = [];
  /** @type {string[]} */
  let rows = [];
  let [width, height, columns, outline] = [0, 0, 0, ""];

  for (const line of source.split("\n")) {
    const [word, ...rest] = line.trim().split(/\s+/);
    if (word === "" || line.startsWith("#")) continue;
    if (line.startsWith(" ")) rows.push(word);
    else if (word === "grid") [width, height, columns] = rest.map(Number);
    else if (word === "color") colors.set(rest[0], parseInt(rest[1] + "ff", 16));
    else if (word === "outline") outline = rest[0];
    else if (word === "part") parts.set(rest[0], { rows: (rows = []), bare: rest[1] === "bare" });
    else if (word === "cell") cells.push(rest.join(" "));
    else throw new Error(`cannot read: ${line}`);
  }

  const sheet = new Picture(width * columns, height * Math.ceil(cells.length / columns));
  cells.forEach((cell, index) => {
    /** @param {number} x @param {number} y @param {string} letter */
    const plot = (x, y, letter) => {
      if (x < 0 || x >= width || y < 0 || y >= height) throw new Error(`cell ${index} overflows`);
      sheet.set((index % columns) * width + x, Math.floor(index / columns) * height + y, find(colors, letter));
    };
    for (const placement of cell.split(";")) {
      const [name, left, top] = placement.trim().split(" ");
      stamp(find(parts, name), Number(left), Number(top), outline, plot);
    }
  });
  return sheet;
}

/**
 * @param {Part} part @param {number} left @param {number} top @param {string} outline
 * @param {(x: number, y: number, letter: string) => void} plot
 */
function stamp(part, left, top, outline, plot) {
  const dots = part.rows
    .flatMap((row, y) => [...row].map((letter, x) => ({ x: left + x, y: top + y, letter })))
    .filter((dot) => dot.letter !== ".");
  for (const { x, y } of part.bare ? [] : dots) {
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) plot(x + dx, y + dy, outline);
  }
  for (const { x, y, letter } of dots) plot(x, y, letter);
}

/** @template T @param {Map<string, T>} map @param {string} name @returns {T} */
function find(map, name) {
  const value = map.get(name);
  if (value === undefined) throw new Error(`'${name}' is not defined`);
  return value;
}
