// The page that a lone script or module is given: one canvas that fills the window.
'use strict';

const { globals: { requestAnimationFrame }, run } = require('./clock.js');
const { document } = require('./document.js');
const host = require('./host.js');

/** @typedef {import('./canvases.js').HTMLCanvasElement} HTMLCanvasElement */

/** @type {{frame: Function | null}} The function that the sketch gave. */
const sketch = { frame: null };

/** The script was written for a page that is not here, so whatever id or class it asks for is the canvas's. */
function createCanvas() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.createElement('canvas'));
  Object.assign(canvas, { id: 'canvas', width: host.config.width, height: host.config.height });
  document.body.style.setProperty('margin', '0');
  document.body.append(canvas);
  const { getElementById, querySelector } = document;
  document.getElementById = (id) => getElementById.call(document, id) ?? canvas;
  document.querySelector = (selector) =>
    querySelector.call(document, selector) ?? (/^(canvas)?[#.][\w-]+$/.test(selector) ? canvas : null);
  return canvas;
}

/** @param {unknown} start The module's default export. @param {HTMLCanvasElement} canvas @param {string} name */
async function play(start, canvas, name) {
  if (typeof start !== 'function') return;
  const frame = await start(canvas.getContext('2d'));
  if (frame === undefined) return;
  if (typeof frame !== 'function') return host.refuse(`${name}: the default export must return the function for a frame`);
  sketch.frame = frame;
  requestAnimationFrame(function loop(/** @type {number} */ time) {
    requestAnimationFrame(loop);
    frame(time);
  });
}

/** @param {import('../node/scripts.js').Code} code @returns {(() => void)[]} what is left to run once it is parsed */
function readSketch(code) {
  const canvas = createCanvas();
  const tint = (/** @type {number} */ level) => `rgb(${level}, ${level}, ${level})`;
  Object.assign(globalThis, { colors: { ...host.config.colors, tint }, tint });
  if (!code.name.endsWith('.mjs') && host.scripts.isClassic(code)) {
    run(() => host.scripts.run(code));
    return [];
  }
  return [() => host.scripts.runModule(code, false).then((exports) => play(exports.default, canvas, code.name)).catch(host.fail)];
}

module.exports = { readSketch, sketch };
