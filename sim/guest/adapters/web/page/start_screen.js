// Many games wait behind a button of the DOM. Until the page draws in answer to some input, a click or an Enter goes
// on to that button. One that draws all the time gets one press, for a click that nothing listens for.
'use strict';

const { canvases, pixelsOf } = require('./canvases.js');
const { runTasks } = require('./clock.js');
const host = require('./host.js');
const { clickOn, input } = require('./input.js');
const { isShown } = require('./layout.js');
const { picture } = require('./picture.js');

const callsOn = (/** @type {object} */ canvas) => pixelsOf(canvas).calls;
const isBlank = () => !picture.layers.some(callsOn);
/** Most pages never need this module. */
const controls = () => require('./controls.js');

let hasStarted = false;
let hasPressed = false;
/** @type {Map<object, number> | null} How much had been drawn on each canvas before the first input. */
let callsBefore = null;
/** @type {string[]} */
let held = [];
/** @type {string | undefined} What has been let go in this tick. */
let released;

/** @param {string[]} codes The buttons of the tick that is beginning. */
function beforeInput(codes) {
  if (codes.length > 0) callsBefore ??= new Map([...canvases].map((canvas) => [canvas, callsOn(canvas)]));
  released = held.find((code) => (code === 'Enter' || code === 'click') && !codes.includes(code));
  held = codes;
}

/** @param {boolean} isLenient @returns {string | null} what was pressed */
function pressStart(isLenient) {
  const control = controls().takeStartControl(isLenient);
  if (!control) return null;
  const name = controls().describe(control);
  hasPressed = true;
  clickOn(control);
  runTasks();
  return name;
}

/** @returns {string | null} what the page may be waiting for, if it has drawn nothing */
const explainBlank = () => (isBlank() ? controls().listControls() : null);

/** Called last in a tick, when the page has had its chance to answer. */
function passStartScreen() {
  if (host.config.start || callsBefore === null) return;
  hasStarted ||= [...canvases].some((canvas) => callsOn(canvas) > (callsBefore?.get(canvas) ?? 0) && isShown(canvas));
  const isUnheard = released === 'click' && !input.wasClickHeard && !hasPressed;
  if (!released || input.hasPressedControl || (hasStarted && !isUnheard)) return;
  const pressed = pressStart(isBlank() || isUnheard);
  const text = pressed
    ? `the page did not answer '${released}', so ${pressed} was pressed; game.start chooses`
    : explainBlank();
  if (text) host.warn(text);
}

const isAtStartScreen = () => !host.config.start && isBlank() && Boolean(controls().startControl(true));

module.exports = { beforeInput, explainBlank, isAtStartScreen, passStartScreen, pressStart };
