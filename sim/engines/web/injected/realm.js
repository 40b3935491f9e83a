// Plays the ticks of one page, frame or worker.
'use strict';

const clock = require('../base/clock.js');
const { updatePlayheads } = require('../base/playhead.js');
const turns = require('./turns.js');

/** @type {any} */
const self = globalThis;
const { performance, queueMicrotask, requestAnimationFrame, setTimeout } = self;

/** The browser's own, which are replaced below. */
const native = {
  requestAnimationFrame: requestAnimationFrame?.bind(self),
  setTimeout: setTimeout.bind(self),
};

Object.assign(self, clock.globals, { performance, queueMicrotask });
Object.defineProperties(performance, {
  now: { value: clock.globals.performance.now, writable: true },
  timeOrigin: { value: clock.globals.performance.timeOrigin },
});

/** @type {WeakMap<object, number>} The browser stamps input with the wall clock. */
const stamps = new WeakMap();
/** @param {object} event */
const stampOf = (event) => stamps.get(event) ?? (stamps.set(event, clock.now()), clock.now());
Object.defineProperty(self.Event.prototype, 'timeStamp', { get() { return stampOf(this); } });
for (const type of ['keydown', 'keyup', 'mousedown', 'mouseup', 'mousemove', 'pointerdown', 'pointerup', 'pointermove']) {
  self.addEventListener(type, stampOf, true);
}

/** @type {Iterator<unknown>} The frame callbacks of this tick that have yet to run. */
let dueFrames = [].values();

/** Runs all that is waiting, but for timers and the next tick's frame callbacks. */
async function settle() {
  while (!dueFrames.next().done) await turns.idle();
  do {
    clock.runTasks();
    await turns.takeTurns();
  } while (clock.hasTasks());
}

function advance() {
  clock.advance();
  turns.beginTick();
  updatePlayheads();
}

/** Each callback has a task of its own, so that its promise callbacks follow it. */
async function play() {
  await settle();
  for (const timers = clock.dueTimers(); !timers.next().done; ) await settle();
  dueFrames = clock.dueFrames();
  await settle();
}

/** Has the browser's next frame play the tick, if that has only frame callbacks. @returns {boolean} whether it has */
function playInFrame() {
  const count = turns.hasTurns() ? null : clock.countFramesNext();
  if (count === null) return false;
  dueFrames = clock.dueFrames();
  for (let i = 0; i < count; i++) native.requestAnimationFrame(() => dueFrames.next());
  return true;
}

module.exports = { advance, native, play, playInFrame, settle };
