// The page, as node/tab.js drives it.
'use strict';

require('./window.js');
const { startAnimations } = require('./animations.js');
const { backgroundColor } = require('./backdrop.js');
const { callbacks, watchBinding } = require('./callbacks.js');
const clock = require('./clock.js');
const { flush } = require('./drawing.js');
const host = require('./host.js');
const { applyInput } = require('./input.js');
const { canvasSize } = require('./picture.js');
const { hidePicture, showPicture } = require('./screen.js');
const { finishLoading, readPage } = require('./scripts.js');
const { readSketch } = require('./sketch.js');
const { beforeInput, explainBlank, isAtStartScreen, passStartScreen, pressStart } = require('./start_screen.js');
const { embeddedCode } = require('./urls.js');

/** How many start screens in a row are gone through to find the canvas's size, with a second for each. */
const MOST_START_SCREENS = 3;

/** @param {'setup' | 'start'} key */
function runSceneCode(key) {
  const text = host.config[key];
  if (text) clock.run(() => host.scripts.run({ text, url: host.url, name: `game.${key}`, line: 0 }));
}

function load() {
  const entry = host.code(host.url);
  if (!entry) return host.refuse(host.explain(host.url));
  if (host.config.probes.length > 0) watchBinding();
  runSceneCode('setup');
  finishLoading(/\.html?$/i.test(entry.name) ? readPage(entry) : readSketch(entry));
  runSceneCode('start');
  clock.runTasks();
  startAnimations();
  clock.run(showPicture);
}

/** @param {string[]} codes @param {number[] | null} pointer */
function tick(codes, pointer) {
  clock.advance();
  beforeInput(codes);
  applyInput(codes, pointer);
  clock.runTasks();
  clock.runTimers();
  clock.runFrames();
  passStartScreen();
  startAnimations();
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
  host.warn = () => {};
  for (let screens = 0; screens < MOST_START_SCREENS && isAtStartScreen(); screens++) {
    pressStart();
    for (let ticks = 0; ticks < host.config.fps; ticks++) tick([], null);
  }
  return canvasSize(true);
}

module.exports = { backgroundColor, callbacks, embeddedCode, explainBlank, flush, load, pictureSize, tick };
