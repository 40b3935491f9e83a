// The page's time, and all that waits for it: timers, frame callbacks, and tasks such as a file's arrival.
'use strict';

const outside = require('./outside.js');

/**
 * With frames of exactly 1000/60 ms, rounding makes a loop with an accumulator update twice in some, and never
 * in others.
 */
const FRAME = 1000 / outside.config.fps + 1e-6;
/** The date when this page began. */
const EPOCH = require('./epoch.js').EPOCH + Math.round(outside.visit.tick * FRAME);
/** A page that reads the clock this often in one tick is waiting for it to move. */
const PATIENT_READS = 100_000;
/** Tasks that keep making new tasks, as when a missing file is asked for again and again, go on in the next tick. */
const GENERATIONS_IN_A_TICK = 1000;

/**
 * @typedef {{callback: Function, values: unknown[], due: number, delay: number, repeats: boolean, depth: number}} Timer
 */

let ticks = 0;
let now = 0;
let reads = 0;
let lastId = 0;
/** @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Timer | null} */
let runningTimer = null;
/** @type {{id: number, callback: Function | null}[]} */
let frames = [];
/** @type {typeof frames} */
let runningFrames = [];
/** @type {(() => void)[]} */
let tasks = [];

function readClock() {
  if (++reads > PATIENT_READS) now += 0.001;
  return now;
}

/** Runs the page's code from the top, with the promise callbacks that follow. @param {() => void} task */
function run(task) {
  if (outside.hasFailed()) return;
  try {
    task();
  } catch (error) {
    outside.fail(error);
  }
  outside.settle();
}

/** Runs a task later in this tick, whatever the speed of the disk. @param {() => void} task */
const later = (task) => void tasks.push(task);

/** @template T @param {() => T} task @returns {Promise<T>} */
const promiseLater = (task) => new Promise((resolve) => later(() => resolve(undefined))).then(task);

function runTasks() {
  for (let generation = 0; tasks.length > 0 && generation < GENERATIONS_IN_A_TICK; generation++) {
    const due = tasks;
    tasks = [];
    due.forEach(run);
  }
}

/**
 * A timer that is set by another counts from when that one was due, so a chain keeps its pace between ticks. As in a
 * browser, a deep chain slows to 4 ms. Unlike there, a delay keeps its fraction, so 1000 / 60 is once in every tick.
 * @param {Timer} timer
 */
function arm(timer) {
  const from = runningTimer?.due ?? now;
  timer.depth = (runningTimer?.depth ?? 0) + 1;
  timer.due = from + Math.max(timer.delay, timer.depth > 5 ? 4 : 0);
}

/** @param {boolean} repeats */
const timerSetter = (repeats) => (/** @type {any} */ handler, delay = 0, /** @type {unknown[]} */ ...values) => {
  const callback = typeof handler === 'function' ? handler : () => (0, eval)(String(handler));
  const timer = {
    callback,
    values,
    due: 0,
    delay: delay > 0 && delay < 2 ** 31 ? Number(delay) : 0,
    repeats,
    depth: 0,
  };
  arm(timer);
  timers.set(++lastId, timer);
  return lastId;
};

/** Runs the timers that are due. It yields after each, so that a browser can run its promise callbacks. */
function* dueTimers() {
  while (!outside.hasFailed()) {
    let first = 0;
    let due = Infinity;
    for (const [id, timer] of timers) if (timer.due < due) [first, due] = [id, timer.due];
    if (due > now) return;
    const timer = (runningTimer = /** @type {Timer} */ (timers.get(first)));
    if (!timer.repeats) timers.delete(first);
    yield run(() => Reflect.apply(timer.callback, globalThis, timer.values));
    runTasks();
    if (timer.repeats) arm(timer);
    runningTimer = null;
  }
}

/** Runs the frame callbacks, and yields after each. */
function* dueFrames() {
  const time = now;
  runningFrames = frames;
  frames = [];
  for (const { callback } of runningFrames) if (callback) yield run(() => callback(time));
  runTasks();
}

function advance() {
  now = Math.max(now, ++ticks * FRAME);
  reads = 0;
}

/** @returns {number | null} how many frame callbacks are waiting, or null if a task or a timer must run before them */
const countFramesNext = () => (tasks.length > 0 || [...timers.values()].some(({ due }) => due <= now) ? null : frames.length);

/** @returns {Function[]} what is waiting to be called, with frame callbacks last */
function pendingCallbacks() {
  return [...timers.values(), ...frames].flatMap(({ callback }) => callback ?? []);
}

const setTimeout = timerSetter(false);
const clearTimeout = (/** @type {unknown} */ id) => void timers.delete(Number(id));

/** @param {Function} callback */
function requestAnimationFrame(callback) {
  if (typeof callback !== 'function') throw new TypeError('requestAnimationFrame needs a function');
  frames.push({ id: ++lastId, callback });
  return lastId;
}

/** @param {number} id */
function cancelAnimationFrame(id) {
  for (const frame of [...runningFrames, ...frames]) if (frame.id === id) frame.callback = null;
}

const dateNow = () => EPOCH + Math.floor(readClock());

/** The language's own `Date`, except for what it takes the present to be. @this {unknown} @param {unknown[]} values */
function PageDate(...values) {
  if (!new.target) return new Date(dateNow()).toString();
  return Reflect.construct(Date, values.length > 0 ? values : [dateNow()], new.target);
}
Object.assign(PageDate, { prototype: Date.prototype, now: dateNow, parse: Date.parse, UTC: Date.UTC });
Object.defineProperty(PageDate, 'name', { value: 'Date' });
Date.prototype.constructor = PageDate;

// Intl formats the present when it is given no date.
const { prototype: dateFormat } = Intl.DateTimeFormat;
const [{ formatToParts }, formatOf] = [dateFormat, Object.getOwnPropertyDescriptor(dateFormat, 'format')?.get];
Object.defineProperties(dateFormat, {
  format: { get() { return (date = dateNow()) => formatOf?.call(this)(date); } },
  formatToParts: { value(date = dateNow()) { return formatToParts.call(this, date); } },
});

const { Temporal } = /** @type {any} */ (globalThis);
if (Temporal) {
  const instant = () => Temporal.Instant.fromEpochMilliseconds(dateNow());
  const zoned = (zone = Temporal.Now.timeZoneId()) => instant().toZonedDateTimeISO(zone);
  Object.assign(Temporal.Now, { instant, zonedDateTimeISO: zoned });
  for (const kind of ['Date', 'Time', 'DateTime']) {
    Temporal.Now[`plain${kind}ISO`] = (/** @type {string} */ zone) => zoned(zone)[`toPlain${kind}`]();
  }
}

const nothing = () => {};
const globals = {
  Date: PageDate,
  performance: {
    now: readClock,
    timeOrigin: EPOCH,
    timing: { navigationStart: EPOCH },
    mark: nothing,
    measure: nothing,
    clearMarks: nothing,
    clearMeasures: nothing,
    getEntriesByName: () => [],
    getEntriesByType: () => [],
  },
  setTimeout,
  setInterval: timerSetter(true),
  clearTimeout,
  clearInterval: clearTimeout,
  requestAnimationFrame,
  cancelAnimationFrame,
  webkitRequestAnimationFrame: requestAnimationFrame,
  webkitCancelAnimationFrame: cancelAnimationFrame,
  requestIdleCallback: (/** @type {Function} */ callback) =>
    setTimeout(callback, FRAME / 2, { didTimeout: false, timeRemaining: () => Math.max(0, 1 - reads++ / 1000) }),
  cancelIdleCallback: clearTimeout,
  // This does not use `then`, which a polyfill may have built upon queueMicrotask.
  queueMicrotask: (/** @type {() => void} */ callback) => void (async () => (await callback)())(),
};

module.exports = {
  advance,
  countFramesNext,
  dueFrames,
  dueTimers,
  globals,
  hasTasks: () => tasks.length > 0,
  later,
  now: () => now,
  pendingCallbacks,
  promiseLater,
  run,
  runTasks,
  setTimeout,
};
