// The page, as node/node_tab.js drives it.
'use strict';

require('../window/window.js');
const { backgroundColor } = require('../picture/backdrop.js');
const { callbacks, watchBinding } = require('../base/callbacks.js');
const clock = require('../base/clock.js');
const { fire } = require('../base/events.js');
const { flush } = require('../base/drawing.js');
const outside = require('../base/outside.js');
const { updatePlayheads } = require('../base/playhead.js');
const { applyInput } = require('../window/input.js');
const { canvasSize } = require('../picture/size.js');
const { hidePicture, showPicture } = require('../picture/screen.js');
const { finishLoading, readPage } = require('../elements/scripts.js');
const { readSketch } = require('./sketch.js');
const { beforeInput, explainBlank, isAtStartScreen, passStartScreen, pressStart } = require('./start_screen.js');
const { embeddedCode } = require('../base/urls.js');

/** How many start screens in a row are gone through to find the canvas's size, with a second for each. */
const MOST_START_SCREENS = 3;

/** @param {'setup' | 'start'} key */
function runSceneCode(key) {
  const text = outside.config[key];
  if (text) clock.run(() => outside.scripts.run({ text, url: outside.url, name: `game.${key}`, line: 0 }));
}

function load() {
  const entry = outside.code(outside.url);
  if (!entry) return outside.refuse(outside.explain(outside.url));
  if (outside.config.probes.length > 0) watchBinding();
  if (outside.config.lists) require('../base/listing.js').noteBuiltIns();
  runSceneCode('setup');
  finishLoading(/\.html?$/i.test(entry.name) ? readPage(entry) : readSketch(entry));
  runSceneCode('start');
  clock.runTasks();
  clock.run(showPicture);
}

/** @param {string[]} codes @param {import('../base/mouse.js').Pointer} pointer */
function tick(codes, pointer) {
  clock.advance();
  beforeInput(codes);
  applyInput(codes, pointer);
  updatePlayheads();
  clock.runTasks();
  for (const steps of [clock.dueTimers(), clock.dueFrames()]) while (!steps.next().done);
  passStartScreen();
  showPicture();
}

/**
 * A game behind a start screen often makes its canvas, or sizes it, only once it has been started.
 * @param {boolean} isLastTry The page is about to be thrown away, so it can be played on, unseen and unheard.
 */
function pictureSize(isLastTry) {
  const size = canvasSize(isLastTry);
  if ((!size && !isLastTry) || !isAtStartScreen()) return size;
  if (!isLastTry) return null;
  hidePicture();
  outside.warn = () => {};
  for (let screens = 0; screens < MOST_START_SCREENS && isAtStartScreen(); screens++) {
    pressStart();
    for (let ticks = 0; ticks < outside.config.fps; ticks++) tick([], null);
  }
  return canvasSize(true);
}

/** @param {unknown} reason @param {Promise<unknown>} promise @returns {boolean} whether a listener has cancelled the event */
const handlesRejection = (reason, promise) => !fire(globalThis, 'unhandledrejection', { cancelable: true, reason, promise });

/** @param {any[]} views @param {import('../base/listing.js').Roots} roots */
const list = (views, roots) => require('../base/listing.js').listPage(views, roots, require('./controls.js').controls());

module.exports = { backgroundColor, callbacks, embeddedCode, explainBlank, flush, handlesRejection, list, load, pictureSize, tick };
