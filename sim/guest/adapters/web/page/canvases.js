// Canvas elements, and the choice of the one that is the picture.
'use strict';

const { styleOf } = require('./cascade.js');
const { later, promiseLater } = require('./clock.js');
const { Bitmap, createContext, show, source } = require('./drawing.js');
const { Element, attributeChanged } = require('./element.js');
const host = require('./host.js');
const { isShown, naturalSize } = require('./layout.js');
const { connected, tree } = require('./nodes.js');
const { Blob, toDataUrl } = require('./urls.js');

/** @typedef {ReturnType<typeof Bitmap.blank>} Pixels */

const DEFAULT_SIZE = { width: 300, height: 150 };
/** In so many ticks, what has been drawn where is looked at again, even though the document is the same. */
const TICKS_BETWEEN_CHOICES = 16;

/** @type {WeakMap<object, object>} */
const contexts = new WeakMap();
/** @type {Set<HTMLCanvasElement>} Those in the document, and some that have left it since the last choice. */
const candidates = new Set();
const picture = { canvas: /** @type {HTMLCanvasElement | null} */ (null), version: -1, ticksLeft: 0 };

/** @param {any} canvas @returns {Pixels} */
const pixelsOf = (canvas) => canvas[source]();

/** Its asset loader asks WebGL for texture formats, and fails without an answer even when it renders in 2D. */
const isPixi7 = () => /^7\./.test(Reflect.get(globalThis, 'PIXI')?.VERSION);

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas @param {string} kind @param {any} options */
function getContext(canvas, kind, options) {
  if (kind === 'webgl' && !options && isPixi7()) return { getExtension: () => null };
  if (kind !== '2d') {
    const name = /webgl/.test(kind) ? 'WebGL' : `a '${kind}' context`;
    host.warn(`the page asked for ${name}, which is not supported; only what it draws in 2D is shown`);
    return null;
  }
  if (!contexts.has(canvas)) contexts.set(canvas, createContext(canvas, pixelsOf(canvas), options));
  return contexts.get(canvas);
}

/** @param {unknown} value @param {number} otherwise */
function toSize(value, otherwise) {
  const size = typeof value === 'string' ? parseInt(value) : Number(value) | 0;
  return size >= 0 ? size : otherwise;
}

/** @param {Pixels} bitmap */
const toBlob = (bitmap) => new Blob([bitmap.encode()], { type: 'image/png' });

class HTMLCanvasElement extends Element {
  #bitmap = Bitmap.blank(DEFAULT_SIZE.width, DEFAULT_SIZE.height);

  get width() { return this.#bitmap.width; }
  set width(width) { this.setAttribute('width', toSize(Number(width), DEFAULT_SIZE.width)); }
  get height() { return this.#bitmap.height; }
  set height(height) { this.setAttribute('height', toSize(Number(height), DEFAULT_SIZE.height)); }

  /** @param {string} kind @param {unknown} [options] */
  getContext(kind, options) {
    return getContext(this, String(kind), options);
  }

  toDataURL() {
    return this.width && this.height ? toDataUrl(this.#bitmap.encode(), 'image/png') : 'data:,';
  }

  /** @param {(blob: Blob) => void} callback */
  toBlob(callback) {
    const blob = toBlob(this.#bitmap);
    later(() => callback(blob));
  }

  [source]() {
    return this.#bitmap;
  }

  [connected]() {
    super[connected]();
    candidates.add(this);
  }

  /** @param {string} name @param {string | null} value */
  [attributeChanged](name, value) {
    if (name === 'width') this.#bitmap.resize(toSize(value ?? '', DEFAULT_SIZE.width), this.height);
    else if (name === 'height') this.#bitmap.resize(this.width, toSize(value ?? '', DEFAULT_SIZE.height));
    else super[attributeChanged](name, value);
  }

  [naturalSize]() {
    const { canvas, canvas_size: [width, height] } = host.config;
    return width && (!canvas || this.matches(canvas)) ? { width, height, overrules: true } : this.#bitmap;
  }
}

class OffscreenCanvas {
  #bitmap;

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.#bitmap = Bitmap.blank(toSize(width, 0), toSize(height, 0));
  }

  get width() { return this.#bitmap.width; }
  set width(width) { this.#bitmap.resize(toSize(width, 0), this.height); }
  get height() { return this.#bitmap.height; }
  set height(height) { this.#bitmap.resize(this.width, toSize(height, 0)); }
  getContext(/** @type {string} */ kind, /** @type {unknown} */ options) { return getContext(this, String(kind), options); }
  [source]() { return this.#bitmap; }

  convertToBlob() {
    const blob = toBlob(this.#bitmap);
    return promiseLater(() => blob);
  }

  transferToImageBitmap() {
    const image = new ImageBitmap(this.#bitmap.copy(0, 0, this.width, this.height));
    contexts.has(this) && Object(contexts.get(this)).clearRect(0, 0, this.width, this.height);
    return image;
  }
}

class ImageBitmap {
  #bitmap;

  /** @param {Pixels} bitmap */
  constructor(bitmap) {
    this.#bitmap = bitmap;
    this.width = bitmap.width;
    this.height = bitmap.height;
  }

  close() {}
  [source]() { return this.#bitmap; }
}

/** @returns {HTMLCanvasElement[]} the best first: seen, drawn on, large, and busy, in that order */
function rankCanvases() {
  for (const canvas of candidates) if (!canvas.isConnected) candidates.delete(canvas);
  const selected = [...candidates].filter((canvas) => !host.config.canvas || canvas.matches(host.config.canvas));
  if (selected.length < 2) return selected;
  const ranked = selected.map((canvas) => {
    const { calls, width, height } = pixelsOf(canvas);
    const isSeen = isShown(canvas) && styleOf(canvas).visibility !== 'hidden';
    return { canvas, merits: [Number(isSeen), Math.sign(calls), Number(contexts.has(canvas)), width * height, calls] };
  });
  ranked.sort((a, b) => b.merits.map((merit, index) => merit - a.merits[index]).find(Boolean) ?? 0);
  const [first, second] = ranked.map(({ merits }) => merits.slice(0, -1));
  if (first[1] && first.join() === second.join()) {
    const names = ranked.slice(0, 2).map(({ canvas }) => (canvas.id ? `#${canvas.id}` : 'no id')).sort();
    host.warn(`the page draws on canvases of one size (${names.join(' and ')}), and only one is shown; game.canvas chooses`);
    // Were it left to which is busier, the picture could flicker between them.
    const kept = ranked.find(({ canvas, merits }) => canvas === picture.canvas && merits.slice(0, -1).join() === first.join());
    if (kept) return [kept.canvas];
  }
  return ranked.map(({ canvas }) => canvas);
}

/** Called after each tick. */
function choosePicture() {
  const isSettled = picture.canvas && pixelsOf(picture.canvas).calls > 0 && picture.canvas.isConnected;
  if (isSettled && (candidates.size === 1 || (picture.ticksLeft-- > 0 && picture.version === tree.version))) return;
  const [canvas = picture.canvas] = rankCanvases();
  if (canvas && canvas !== picture.canvas) show(pixelsOf(canvas));
  Object.assign(picture, { canvas, version: tree.version, ticksLeft: TICKS_BETWEEN_CHOICES });
}

/** @param {HTMLCanvasElement} canvas @returns {boolean} whether the game seems to have given it its size */
const isInUse = (canvas) => pixelsOf(canvas).calls > 0 || (contexts.has(canvas) && canvas.hasAttribute('width'));

module.exports = { HTMLCanvasElement, ImageBitmap, OffscreenCanvas, choosePicture, isInUse, picture };
