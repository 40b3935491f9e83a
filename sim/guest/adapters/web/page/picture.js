// Which canvas is the picture. Canvases of one size that CSS lays over each other are shown together.
'use strict';

const { colorText, parseColor } = require('../canvas/color.js');
const { OffscreenCanvas, canvases, hasContext, pixelsOf } = require('./canvases.js');
const { styleOf } = require('./cascade.js');
const { createContext, show } = require('./drawing.js');
const host = require('./host.js');
const { isOutOfFlow, isShown } = require('./layout.js');
const { tree } = require('./nodes.js');

/** @typedef {import('./canvases.js').HTMLCanvasElement} Canvas */

/** After so many ticks, what has been drawn where is looked at again, even though the document is the same. */
const TICKS_BETWEEN_CHOICES = 16;

const picture = {
  /** @type {Canvas[]} From the bottom up. */
  layers: [],
  /** The one on top, which gets the input. @returns {Canvas | undefined} */
  get canvas() {
    return this.layers.at(-1);
  },
};
const lastChoice = { version: -1, ticksLeft: 0, drawnOn: 0 };
/** @type {{canvas: OffscreenCanvas, context: any} | null} Where the layers are put together. */
let stack = null;
/** @type {unknown} */
let shown = null;
let isHidden = false;

/** @param {Canvas} canvas @returns {number[]} what speaks for it, the weightiest first */
function meritsOf(canvas) {
  const { calls, width, height } = pixelsOf(canvas);
  const { visibility, opacity } = styleOf(canvas);
  const isSeen = isShown(canvas) && visibility !== 'hidden' && opacity !== '0';
  return [Number(isSeen), Math.sign(calls), Number(hasContext(canvas)), width * height];
}

/** @param {Canvas} a @param {Canvas} b */
function byDepth(a, b) {
  const depth = (/** @type {Canvas} */ canvas) =>
    2 * (parseInt(styleOf(canvas).zIndex) || 0) + Number(isOutOfFlow(canvas));
  return depth(a) - depth(b) || (a.compareDocumentPosition(b) === 4 ? -1 : 1);
}

/** @returns {Canvas[]} */
function chooseLayers() {
  const selected = [...canvases].filter((canvas) => !host.config.canvas || canvas.matches(host.config.canvas));
  if (selected.length < 2) return selected;
  const ranked = selected
    .map((canvas) => ({ canvas, merits: meritsOf(canvas) }))
    .sort((a, b) => b.merits.map((merit, index) => merit - a.merits[index]).find(Boolean) ?? 0);
  const [isSeen, isDrawnOn] = ranked[0].merits;
  const best = ranked.filter(({ merits }) => merits.join() === ranked[0].merits.join()).map(({ canvas }) => canvas);
  if (best.length === 1 || !isSeen || !isDrawnOn) return [best[0]];
  if (best.filter((canvas) => !isOutOfFlow(canvas)).length < 2) return best.sort(byDepth);
  host.warn('the page draws on several canvases of one size, and only the first is shown; game.canvas chooses');
  return [best[0]];
}

/** @param {Canvas[]} layers */
function putTogether(layers) {
  if (!stack) {
    const canvas = new OffscreenCanvas(0, 0);
    stack = { canvas, context: createContext(canvas, pixelsOf(canvas)) };
  }
  // Setting a size clears it, too.
  Object.assign(stack.canvas, { width: layers[0].width, height: layers[0].height });
  for (const layer of layers.filter(({ width, height }) => width * height > 0)) {
    stack.context.globalAlpha = Number(styleOf(layer).opacity ?? 1);
    stack.context.drawImage(layer, 0, 0);
  }
  return stack.canvas;
}

function mayHaveChanged() {
  if (canvases.size === 1 && picture.layers.length === 1 && canvases.has(picture.layers[0])) return false;
  let drawnOn = 0;
  for (const canvas of canvases) {
    if (canvas.isConnected) drawnOn += Math.sign(pixelsOf(canvas).calls);
    else canvases.delete(canvas);
  }
  if (lastChoice.ticksLeft-- > 0 && lastChoice.version === tree.version && lastChoice.drawnOn === drawnOn) return false;
  Object.assign(lastChoice, { version: tree.version, ticksLeft: TICKS_BETWEEN_CHOICES, drawnOn });
  return true;
}

/** Called after each tick. */
function showPicture() {
  const chosen = mayHaveChanged() && chooseLayers();
  if (chosen && chosen.length > 0) picture.layers = chosen;
  if (isHidden) return;
  const { layers } = picture;
  const canvas = layers.length > 1 && host.visit.drawing ? putTogether(layers) : layers[0];
  if (canvas !== shown && canvas) show(pixelsOf((shown = canvas)));
}

/** From now on, nothing that the page draws counts as shown. */
function hidePicture() {
  isHidden = true;
  show(pixelsOf(new OffscreenCanvas(1, 1)));
}

/** @param {boolean} evenUnused Whether to count a canvas that the game does not seem to have given its size yet. */
function canvasSize(evenUnused) {
  const { canvas } = picture;
  if (!canvas?.width || !canvas.height) return null;
  const isInUse = pixelsOf(canvas).calls > 0 || (hasContext(canvas) && canvas.hasAttribute('width'));
  return isInUse || evenUnused ? { width: canvas.width, height: canvas.height } : null;
}

/** @returns {string | null} the colour that CSS puts behind the picture, as #rrggbb */
function backgroundColor() {
  /** @type {import('./element.js').Element | null} */
  let element = picture.layers[0];
  for (; element; element = element.parentElement) {
    const style = styleOf(element);
    const words = (style.backgroundColor ?? style.background ?? '').match(/[#\w-]+(\((?:[^()]|\([^()]*\))*\))?/g) ?? [];
    const opaque = words.map((word) => colorText(parseColor(word) ?? 0)).find((text) => text.startsWith('#'));
    if (opaque) return opaque;
  }
  return null;
}

module.exports = { backgroundColor, canvasSize, hidePicture, picture, showPicture };
