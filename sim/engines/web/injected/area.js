// Which part of a page is the picture.
'use strict';

const { now } = require('../base/clock.js');
const { config } = require('../base/outside.js');

/** @type {any} */
const self = globalThis;

/** How long a canvas is given to take a size of its own, and the share of the window under which it is an icon. */
const [MILLISECONDS_FOR_A_SIZE, SHARE_OF_AN_ICON] = [500, 1 / 16];
/** Of a window's side. */
const MOST_PIXELS = 4096;

/**
 * @typedef {import('../chromium/time.js').Area & {scrollX: number, scrollY: number}} PageArea
 *   `scale` is how many pixels of the picture go to one of CSS.
 */

/** @param {any} element @param {boolean} isInside Of its border and padding. @returns {Omit<PageArea, 'scale'>} */
function boxOf(element, isInside) {
  const { scrollX, scrollY } = self;
  let { left, top, right, bottom } = element.getBoundingClientRect();
  if (isInside) {
    const style = self.getComputedStyle(element);
    const zoom = (right - left) / element.offsetWidth;
    const edge = (/** @type {string} */ side) => zoom * (parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]));
    [left, top, right, bottom] = [left + edge('Left'), top + edge('Top'), right - edge('Right'), bottom - edge('Bottom')];
  }
  [left, top, right, bottom] = [left + scrollX, top + scrollY, right + scrollX, bottom + scrollY].map(Math.round);
  return { x: left, y: top, width: right - left, height: bottom - top, scrollX, scrollY };
}

const largestCanvas = () => [...self.document.querySelectorAll(config.canvas || 'canvas')]
  .filter((canvas) => canvas.checkVisibility({ visibilityProperty: true }) && canvas.width * canvas.height > 0)
  .map((canvas) => ({ canvas, box: boxOf(canvas, true) }))
  .sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height)[0];

/** The game's canvas is the largest that can be seen. @param {boolean} takesAny @returns {PageArea | null} */
function gameCanvas(takesAny) {
  const best = largestCanvas();
  if (!best || !(best.box.width * best.box.height > 0)) return null;
  const { canvas, box } = best;
  const isSized = canvas.hasAttribute('width') || canvas.hasAttribute('height') || now() > MILLISECONDS_FOR_A_SIZE;
  const isIcon = !config.canvas && box.width * box.height < SHARE_OF_AN_ICON * config.width * config.height;
  return (isSized && !isIcon) || (takesAny && self.document.body.innerText.trim() === '')
    ? { ...box, scale: canvas.width / box.width }
    : null;
}

/** @param {boolean} isLastTry @returns {PageArea | null} null while there is nothing to frame */
function area(isLastTry) {
  const { scrollX, scrollY } = self;
  const whole = { x: scrollX, y: scrollY, width: config.width, height: config.height, scale: 1, scrollX, scrollY };
  const isAllElements = () => now() > MILLISECONDS_FOR_A_SIZE && !largestCanvas() && self.document.body.innerText.trim();
  if (config.frames_canvas) return gameCanvas(isLastTry) ?? (!config.canvas && (isLastTry || isAllElements()) ? whole : null);
  if (!config.canvas) return whole;
  const element = self.document.querySelector(config.canvas);
  const box = element && boxOf(element, false);
  return box?.width * box?.height > 0 ? { ...box, scale: 1 } : null;
}

/** @returns {{width: number, height: number} | null} a window for a canvas that is too large for this one */
function largerWindow() {
  const box = config.frames_canvas && largestCanvas()?.box;
  if (!box || (box.width <= config.width && box.height <= config.height)) return null;
  // A canvas that begins outside the window has been centred.
  const side = (/** @type {number} */ start, /** @type {number} */ size, /** @type {number} */ present) =>
    Math.min(Math.max(present - 2 * Math.min(start, 0), start + size, size), MOST_PIXELS);
  return { width: side(box.x, box.width, config.width), height: side(box.y, box.height, config.height) };
}

/** From pixels of the picture to those of the window. @param {number} x @param {number} y */
function inWindow(x, y) {
  const part = area(true);
  return part ? [part.x - part.scrollX + x / part.scale, part.y - part.scrollY + y / part.scale] : [x, y];
}

/** @param {string} selector @returns {number[] | null} the middle of the first such element that is shown, in the window */
function middleOf(selector) {
  /** @type {any[]} */
  let elements = [];
  try {
    elements = [...self.document.querySelectorAll(selector)];
  } catch {
    // What is no selector matches nothing.
  }
  const box = elements.find((element) => element.checkVisibility({ visibilityProperty: true }))?.getBoundingClientRect();
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [-1, -1];
  return x >= 0 && y >= 0 && x < self.innerWidth && y < self.innerHeight ? [x, y] : null;
}

/** Unless the page has put the focus somewhere, it goes where a player's click on the canvas would put it. */
function focusCanvas() {
  if (!config.frames_canvas || self.document.activeElement !== self.document.body) return;
  largestCanvas()?.canvas.closest('[tabindex], [contenteditable]')?.focus({ preventScroll: true, focusVisible: false });
}

module.exports = { area, focusCanvas, inWindow, largerWindow, middleOf };
