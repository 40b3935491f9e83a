// The showcase's layers of sky and land. Each is 640 px wide, repeats seamlessly, and is drawn in
// dots of 2 px to match the sprites. Flat colours keep GIFs small.
import { Picture } from "./picture.mjs";

const width = 320;

/** @param {number} height in dots @param {(x: number, y: number) => number} shade gives 0xRRGGBB, or 0 for clear */
function paint(height, shade) {
  const picture = new Picture(2 * width, 2 * height);
  for (let y = 0; y < 2 * height; y++) {
    for (let x = 0; x < 2 * width; x++) {
      const color = shade(x >> 1, y >> 1);
      if (color !== 0) picture.set(x, y, color * 256 + 255);
    }
  }
  return picture;
}

/** From `centre` to `x`, the short way round the seam. @param {number} x @param {number} centre */
const across = (x, centre) => ((x - centre + 1.5 * width) % width) - width / 2;

/** @param {number} x @param {number} cycles in the width @param {number} phase */
const wave = (x, cycles, phase) => Math.sin((2 * Math.PI * cycles * x) / width + phase);

function sky() {
  const bands = [0x7cc4ee, 0x8dcdf0, 0xa0d7f1, 0xb6e1f0, 0xcdeaec, 0xe4f1e4, 0xf8f3d9];
  return paint(180, (x, y) => {
    const fromSun = Math.hypot(x - 258, y - 34);
    if (fromSun < 16.5) return fromSun < 12.5 ? 0xfffbe2 : 0xc4e6f0;
    return bands[Math.min(bands.length - 1, Math.floor(y / 18))];
  });
}

function clouds() {
  /** Each has the x of its middle, the y of its flat base, and its size. */
  const placed = [[40, 26, 1], [135, 44, 0.65], [205, 17, 0.8], [290, 52, 0.55]];
  const puffs = [[-17, 1, 7], [-6, 4, 11], [8, 3, 9], [19, 0, 6]];
  return paint(54, (x, y) => {
    for (const [centre, base, size] of placed) {
      const inside = puffs.some(([dx, rise, radius]) => Math.hypot(across(x, centre) - dx * size, y - base + rise * size) < radius * size);
      if (inside && y <= base) return y > base - 2 ? 0xdff0fa : 0xffffff;
    }
    return 0;
  });
}

function mountains() {
  const peaks = [[30, 16], [92, 0], [150, 26], [216, 8], [272, 30]];
  return paint(124, (x, y) => {
    for (const [centre, top] of peaks) {
      const dx = across(x, centre);
      if (y < top + Math.abs(dx)) continue;
      const lit = dx > Math.abs(((y - top) % 16) - 8) - 8 + (y - top) / 8;
      const snow = y < 20 + Math.abs((x % 8) - 4) + top / 4;
      return snow ? (lit ? 0xffffff : 0xdbe8f7) : lit ? 0xa9c4e4 : 0x92afd8;
    }
    return 0;
  });
}

function hills() {
  /** @param {number} x */
  const far = (x) => 22 + 7 * wave(x, 2, 1) + 3 * wave(x, 3, 0);
  /** @param {number} x */
  const near = (x) => 46 + 5 * wave(x, 2, 3.6) + 2 * wave(x, 5, 1);
  const firs = [[14, 24], [27, 17], [86, 21], [148, 27], [162, 18], [176, 22], [245, 25], [258, 16]];
  return paint(104, (x, y) => {
    const inFir = firs.some(([centre, height]) => {
      const down = y - Math.round(near(centre) - height);
      return down >= 0 && Math.abs(across(x, centre)) <= down / 5 + (down % 6) / 2 && down < height + 3;
    });
    if (inFir || y > near(x)) return 0x5aa79a;
    return y > far(x) ? 0x86c5b0 : 0;
  });
}

export const backdrops = Object.entries({ sky, clouds, mountains, hills }).map(([name, make]) => ({ name, picture: make() }));
