// The page that a lone script or module is given: one canvas that fills the window.
'use strict';

const { globals: { requestAnimationFrame }, run } = require('./clock.js');
const { document } = require('./document.js');
const host = require('./host.js');

/** @typedef {import('./canvases.js').HTMLCanvasElement} HTMLCanvasElement */
/** @typedef {import('../node/scripts.js').Code} Code */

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

/** A module with no such export, or one that returns nothing, may have a loop of its own. */
async function play(/** @type {Code} */ code, /** @type {HTMLCanvasElement} */ canvas) {
  const { default: start } = await host.scripts.runModule(code, false);
  if (typeof start !== 'function') return;
  const frame = await start(canvas.getContext('2d'));
  if (frame === undefined) return;
  if (typeof frame !== 'function') {
    return host.refuse(`${code.name}: the default export must return the function for a frame`);
  }
  sketch.frame = frame;
  requestAnimationFrame(function loop(/** @type {number} */ time) {
    requestAnimationFrame(loop);
    frame(time);
  });
}

/** @param {Code} code @returns {(() => void)[]} what is left to run once it is parsed */
function readSketch(code) {
  const canvas = createCanvas();
  const tint = (/** @type {number} */ level) => `rgb(${level}, ${level}, ${level})`;
  Object.assign(globalThis, { colors: { ...host.config.colors, tint }, tint });
  if (!code.name.endsWith('.mjs') && host.scripts.isClassic(code)) {
    run(() => host.scripts.run(code));
    return [];
  }
  return [() => play(code, canvas).catch(host.fail)];
}

module.exports = { readSketch, sketch };
