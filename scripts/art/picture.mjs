// A picture in memory, and as a PNG file.
import { deflateSync, inflateSync } from "node:zlib";

export class Picture {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** 0xRRGGBBAA, row by row. */
    this.pixels = new Uint32Array(width * height);
  }

  /** Passes over points outside the picture. @param {number} x @param {number} y @param {number} color */
  set(x, y, color) {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) this.pixels[y * this.width + x] = color;
  }

  /** The pixels as a PNG holds them before compression. @returns {Buffer} */
  rows() {
    const stride = 1 + 4 * this.width;
    const rows = Buffer.alloc(stride * this.height);
    this.pixels.forEach((color, i) => {
      rows.writeUInt32BE(color, Math.floor(i / this.width) * stride + 1 + 4 * (i % this.width));
    });
    return rows;
  }

  /** @returns {Buffer} */
  png() {
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
    header.writeUInt32BE(this.width, 0);
    header.writeUInt32BE(this.height, 4);
    return Buffer.concat([
      Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
      chunk("IHDR", header),
      chunk("IDAT", deflateSync(this.rows(), { level: 9 })),
      chunk("IEND", Buffer.alloc(0)),
    ]);
  }

  /** Whether `file`, made by png() with any zlib, shows this. @param {Buffer} file @returns {boolean} */
  isIn(file) {
    return inflateSync(file.subarray(41, -16)).equals(this.rows());
  }
}

/** @param {string} type @param {Buffer} data @returns {Buffer} */
function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  let crc = ~0;
  for (const byte of bytes.subarray(4, -4)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  bytes.writeUInt32BE(data.length, 0);
  bytes.writeInt32BE(~crc, bytes.length - 4);
  return bytes;
}
