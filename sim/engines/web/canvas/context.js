// The 2D context. It checks arguments and keeps what a page can read back; the host does the rest.
'use strict';

const { Bitmap, bitmapOf } = require('./bitmap.js');
const { page, need, fail, finite, finiteNumbers } = require('./checks.js');
const { blankImageData, readPixels, writePixels } = require('./image_data.js');
const { IDENTITY, times, rotation, matrixOf, DOMMatrix } = require('./matrix.js');
const { Path2D } = require('./path2d.js');
const { PathMethods, extend } = require('./path_methods.js');
const { scaledFor } = require('./scaling.js');
const { State, Group, attributes, readStyle, showStyle, sendState, sendStyle } = require('./state.js');
const { CanvasGradient, CanvasPattern } = require('./styles.js');
const { putText, measure } = require('./text.js');
const { Call } = require('./wire.js');

/** The method that lays one canvas of a page's picture over the others. */
const drawLayer = Symbol('drawLayer');

/** @param {unknown} rule */
function ruleNumber(rule = 'nonzero') {
  if (rule !== 'nonzero' && rule !== 'evenodd') throw new TypeError(`'${rule}' is not a fill rule`);
  return +(rule === 'evenodd');
}

/** Takes a leading Path2D out of the arguments. @param {unknown[]} given */
const takePath = (given) => (given[0] instanceof Path2D ? /** @type {Path2D} */ (given.shift()) : null);

class CanvasRenderingContext2D extends PathMethods {
  #canvas;
  #bitmap;
  /** The bitmap to draw on, or null if nothing is being drawn. */
  #target;
  #state = { ...new State() };
  /** @type {State[]} */
  #saved = [];

  /** @param {object} canvas @param {Bitmap} bitmap */
  constructor(canvas, bitmap) {
    super();
    if (!(bitmap instanceof Bitmap)) throw new TypeError('Illegal constructor');
    this.#canvas = canvas;
    this.#bitmap = bitmap;
    this.#target = page.wire.drawing ? bitmap : null;
    bitmap.onResize = () => ([this.#state, this.#saved] = [{ ...new State() }, []]);
  }

  static {
    for (const [name, [read, group, show]] of Object.entries(attributes)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get() {
          return show ? show(this.#state[name]) : this.#state[name];
        },
        set(given) {
          const value = read(given);
          if (value === null || value === this.#state[name]) return;
          this.#state[name] = value;
          this.#state.unsent |= group;
        },
      });
    }
  }

  // The two styles are set for nearly every shape, so they bypass the table of attributes.
  get fillStyle() { return showStyle(this.#state.fillStyle); }
  set fillStyle(value) { this.#state.fillStyle = this.#style(value) ?? this.#state.fillStyle; }
  get strokeStyle() { return showStyle(this.#state.strokeStyle); }
  set strokeStyle(value) { this.#state.strokeStyle = this.#style(value) ?? this.#state.strokeStyle; }

  /** While nothing is drawn, a colour is left as text until the page reads it back. @param {unknown} value */
  #style(value) { return this.#target === null && typeof value === 'string' ? value : readStyle(value); }

  get canvas() { return this.#canvas; }

  getContextAttributes() {
    return { alpha: !this.#bitmap.opaque, colorSpace: 'srgb', desynchronized: false, willReadFrequently: false };
  }

  isContextLost() { return false; }
  drawFocusIfNeeded() {}
  reset() { this.#bitmap.resize(this.#bitmap.width, this.#bitmap.height); }

  save() {
    this.#saved.push(this.#state);
    this.#state = { ...this.#state };
    this.#target?.call(Call.save);
  }

  restore() {
    this.#state = this.#saved.pop() ?? this.#state;
    this.#target?.call(Call.restore);
  }

  getLineDash() { return [...this.#state.dashes]; }

  /** @param {Iterable<unknown>} lengths */
  setLineDash(lengths) {
    if (typeof lengths !== 'object' || !lengths?.[Symbol.iterator]) throw new TypeError('setLineDash takes a list');
    const dashes = Array.from(lengths, Number);
    if (!dashes.every((length) => finite(length) && length >= 0)) return;
    this.#state.dashes = dashes.length % 2 ? [...dashes, ...dashes] : dashes;
    this.#state.unsent |= Group.dashes;
  }

  /** @param {import('./matrix.js').Matrix} m */
  #setMatrix(m) {
    if (!finite(m[0] + m[1] + m[2] + m[3] + m[4] + m[5])) return;
    this.#state.matrix = m;
    this.#state.unsent |= Group.transform;
  }

  /** @param {import('./matrix.js').Matrix} first */
  #concat(first) { this.#setMatrix(times(this.#state.matrix, first)); }

  getTransform() { return new DOMMatrix(this.#state.matrix); }
  resetTransform() { this.#setMatrix(IDENTITY); }

  /** @param {number} x @param {number} y */
  translate(x, y) { need(arguments.length, 2, 'translate'), this.#concat([1, 0, 0, 1, +x, +y]); }
  /** @param {number} x @param {number} y */
  scale(x, y) { need(arguments.length, 2, 'scale'), this.#concat([+x, 0, 0, +y, 0, 0]); }
  /** @param {number} radians */
  rotate(radians) { need(arguments.length, 1, 'rotate'), this.#concat(rotation(+radians)); }
  /** @param {number[]} m */
  transform(...m) { need(m.length, 6, 'transform'), this.#concat([+m[0], +m[1], +m[2], +m[3], +m[4], +m[5]]); }

  /** @param {number[]} m six numbers, or an object */
  setTransform(...m) {
    if (m.length > 1) need(m.length, 6, 'setTransform');
    this.#setMatrix(m.length > 1 ? [+m[0], +m[1], +m[2], +m[3], +m[4], +m[5]] : matrixOf(m[0]));
  }

  /** @param {unknown[]} given */
  createLinearGradient(...given) {
    need(given.length, 4, 'createLinearGradient');
    return new CanvasGradient([0, ...finiteNumbers(given.slice(0, 4), 'createLinearGradient'), 0, 0]);
  }

  /** @param {unknown[]} given */
  createRadialGradient(...given) {
    need(given.length, 6, 'createRadialGradient');
    const [x0, y0, r0, x1, y1, r1] = finiteNumbers(given.slice(0, 6), 'createRadialGradient');
    if (r0 < 0 || r1 < 0) fail('IndexSizeError', `the radius ${Math.min(r0, r1)} is negative`);
    return new CanvasGradient([1, x0, y0, x1, y1, r0, r1]);
  }

  /** @param {unknown[]} given */
  createConicGradient(...given) {
    need(given.length, 3, 'createConicGradient');
    const [angle, x, y] = finiteNumbers(given.slice(0, 3), 'createConicGradient');
    return new CanvasGradient([2, x, y, x, y, angle, 0]);
  }

  /** @param {unknown} image @param {unknown} repetition */
  createPattern(image, repetition) {
    need(arguments.length, 2, 'createPattern');
    const tile = bitmapOf(image);
    const word = repetition === null ? 'repeat' : `${repetition}` || 'repeat';
    if (!['repeat', 'repeat-x', 'repeat-y', 'no-repeat'].includes(word)) {
      fail('SyntaxError', `'${word}' is not a way to repeat`);
    }
    return tile && new CanvasPattern(tile.copy(0, 0, tile.width, tile.height), word);
  }

  /** @param {number} call */
  [extend](call) {
    if (!this.#target) return null;
    sendState(this.#state, this.#target, Group.transform);
    return this.#target.call(call);
  }

  /**
   * Starts a call that uses all the state, and perhaps another path.
   * @param {number} call @param {boolean} strokes @param {Path2D | null} path
   */
  #begin(call, strokes = false, path = null) {
    const target = this.#target;
    if (call >= Call.fill) ++this.#bitmap.calls;
    if (!target) return null;
    sendState(this.#state, target);
    sendStyle(this.#state, target, strokes);
    if (path) Path2D.lend(path, target, this.#state.matrix);
    return target.call(call);
  }

  beginPath() { this.#target?.call(Call.begin_path); }

  /** @param {number} call @param {unknown} first a path, or else the rule @param {unknown} second */
  #enclose(call, first, second) {
    const path = first !== undefined && first instanceof Path2D ? first : null;
    const rule = ruleNumber(path ? second : first);
    this.#begin(call, false, path)?.put(rule);
  }

  /** @param {unknown} [path] @param {unknown} [rule] */
  fill(path = undefined, rule = undefined) { this.#enclose(Call.fill, path, rule); }
  /** @param {unknown} [path] @param {unknown} [rule] */
  clip(path = undefined, rule = undefined) { this.#enclose(Call.clip, path, rule); }
  /** @param {unknown} [path] */
  stroke(path = undefined) { this.#begin(Call.stroke, true, path instanceof Path2D ? path : null); }

  /** @param {number} call @param {unknown[]} given perhaps a path, then x, y and perhaps a rule */
  #test(call, given) {
    need(given.length, 2, 'a test of a point');
    const [path, x, y] = [takePath(given), Number(given[0]), Number(given[1])];
    const rule = call === Call.is_in_path ? ruleNumber(given[2]) : 0;
    if (!finite(x + y) || !Bitmap.canBeRead()) return false;
    return this.#begin(call, false, path)?.two(x, y).put(rule).askNumbers()[0] === 1;
  }

  /** @param {unknown[]} given */
  isPointInPath(...given) { return this.#test(Call.is_in_path, given); }
  /** @param {unknown[]} given */
  isPointInStroke(...given) { return this.#test(Call.is_in_stroke, given); }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  fillRect(x, y, width, height) {
    need(arguments.length, 4, 'fillRect');
    if (finite((x = +x) + (y = +y) + (width = +width) + (height = +height))) {
      this.#begin(Call.fill_rect)?.four(x, y, width, height);
    }
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  clearRect(x, y, width, height) {
    need(arguments.length, 4, 'clearRect');
    if (finite(+x + +y + +width + +height)) this[extend](Call.clear_rect)?.four(+x, +y, +width, +height);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  strokeRect(x, y, width, height) {
    need(arguments.length, 4, 'strokeRect');
    if (!finite(+x + +y + +width + +height)) return;
    this[extend](Call.lend_path);
    this[extend](Call.rect)?.four(+x, +y, +width, +height);
    this.#begin(Call.stroke, true);
  }

  /** @param {boolean} strokes @param {unknown[]} given */
  #text(strokes, given) {
    need(given.length, 3, strokes ? 'strokeText' : 'fillText');
    const [text, x, y] = [`${given[0]}`, Number(given[1]), Number(given[2])];
    const widest = given[3] === undefined ? 1e30 : Number(given[3]);
    const wire = finite(x + y + widest) && widest > 0 && this.#begin(Call.text, strokes);
    if (wire) putText(wire.four(+strokes, x, y, widest), this.#state, text);
  }

  /** @param {unknown[]} given */
  fillText(...given) { this.#text(false, given); }
  /** @param {unknown[]} given */
  strokeText(...given) { this.#text(true, given); }
  /** @param {unknown} text */
  measureText(text) { return need(arguments.length, 1, 'measureText'), measure(this.#state, `${text}`); }

  /** @param {unknown} image @param {number[]} n where to; before that, perhaps from where */
  drawImage(image, ...n) {
    if (n.length !== 2 && n.length !== 4 && n.length < 8) throw new TypeError('drawImage takes 3, 5 or 9 arguments');
    const from = bitmapOf(image);
    if (!from) return;
    if (n.length === 2) n.push(from.width, from.height);
    if (n.length === 4) n = [0, 0, from.width, from.height, n[0], n[1], n[2], n[3]];
    let sum = 0;
    for (let i = 0; i < 8; ++i) sum += n[i] = +n[i];
    if (!finite(sum)) return;
    const id = this.#target ? scaledFor(from, n, this.#state).ready() : 0;
    const call = from.isFromFile && !from.atScale ? Call.file_image : Call.image;
    this.#begin(call)?.put(id).four(n[0], n[1], n[2], n[3]).four(n[4], n[5], n[6], n[7]);
  }

  /** Unlike an image, a layer is drawn sharp at any --scale. @param {Bitmap} layer @param {number[]} box */
  [drawLayer](layer, box) {
    const id = layer.ready();
    this.#begin(Call.layer)?.put(id).all(box);
  }

  /** @param {unknown[]} given */
  createImageData(...given) { return blankImageData(given); }
  /** @param {unknown[]} given */
  getImageData(...given) { return readPixels(this.#bitmap, given); }

  /** @param {unknown[]} given */
  putImageData(...given) {
    ++this.#bitmap.calls;
    writePixels(this.#target, given);
  }
}

module.exports = { CanvasRenderingContext2D, drawLayer };
