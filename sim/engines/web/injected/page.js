// The adapter in the top page of a real browser: the functions that chromium/driver.js calls, and the reports that it
// gets back.
'use strict';

const { area, focusCanvas, inWindow, largerWindow, middleOf } = require('./area.js');
const { callbacks, watchBinding } = require('../base/callbacks.js');
const clock = require('../base/clock.js');
const devices = require('../base/devices.js');
const frames = require('./frames.js');
const outside = require('../base/outside.js');
const { play: playSketch, prepareDocument } = require('../base/sketch_loop.js');
const { hasTurns, idle } = require('./turns.js');
const webgl = require('./webgl.js');
const { tickWorkers } = require('./workers.js');

/** @typedef {typeof import('./realm.js')} Realm */
/** @typedef {{name?: string, message: string, stack?: string, isReady?: boolean, isOfLoading?: boolean}} Thrown */
/**
 * @typedef {number | boolean | {text: string} | {number: string} | {other: string[] | null} | {thrown: Thrown}} Reading
 */

/**
 * @typedef {object} News What has happened since the last report.
 * @property {unknown[][]} prints
 * @property {string[]} warnings
 * @property {Thrown | null} failure
 * @property {boolean} wantsReload
 * @property {Record<string, number>} missed As injected/webgl.js has it.
 */

/**
 * @typedef {News & ReturnType<typeof frames.state> & {wantedWindow: ReturnType<typeof largerWindow>} &
 *   {area: ReturnType<typeof area>, views: (Reading[] | null)[]}} Report Each view has each probe.
 */

/** A picture that must be taken again has cost more than it saved, so the page then takes two frames for so many ticks. */
const TICKS_OF_CAUTION = 8;

/** @type {any} */
const window = globalThis;
const { stringify } = JSON;
/** @type {(((probe: number) => unknown) | undefined)[]} */
const views = [];
/** @type {News} */
const news = { prints: [], warnings: [], failure: null, wantsReload: false, missed: webgl.missed };
/** @type {Map<any, Realm>} The page itself, and then its frames, by window. */
const realms = new Map();
let ticks = 0;
let isPeeking = false;
/** Whether a picture will be taken of this tick. */
let isSeen = false;

/** @param {any} thrown @returns {Thrown} */
const plain = (thrown) => ({ name: thrown?.name, message: String(thrown?.message ?? thrown), stack: thrown?.stack });
const fail = (/** @type {unknown} */ thrown) => void (news.failure ??= plain(thrown));
const refuse = (/** @type {string} */ message, isOfLoading = false) => void (news.failure ??= { message, isReady: true, isOfLoading });

/** @param {(probe: number) => any} view @param {number} probe @returns {Reading} */
function readIn(view, probe) {
  try {
    const value = view(probe);
    if (typeof value === 'boolean' || Number.isFinite(value)) return value;
    if (typeof value === 'string') return { text: value };
    if (typeof value === 'number' || typeof value === 'bigint') return { number: `${value}` };
    return { other: value === undefined || value === null ? null : Object.keys(value).slice(0, 8) };
  } catch (error) {
    return { thrown: { ...plain(error), stack: '' } };
  }
}

/** @returns {Report} */
function report() {
  const { probes } = outside.config;
  const readings = Array.from(views, (view) => (view ? probes.map((_, probe) => readIn(view, probe)) : null));
  const state = frames.state();
  const wantedWindow = state.isLoading || !(state.needsFrame || ticks === 0) ? null : largerWindow();
  if (isSeen) webgl.showScreens();
  return { ...news, ...state, wantedWindow, area: isSeen ? area(true) : null, prints: news.prints.splice(0), warnings: news.warnings.splice(0), views: readings };
}

/** @param {unknown} value @returns {unknown} what can leave the page in its place */
function printable(value) {
  try {
    return value instanceof Error || typeof value !== 'object' ? String(value) : JSON.parse(stringify(value));
  } catch {
    return '[object]';
  }
}

/** @param {any} target The window of the page or of a frame. */
function listen(target) {
  const print = (/** @type {unknown[]} */ ...values) => void news.prints.push(values.map(printable));
  Object.assign(target.console, { log: print, info: print, warn: print, error: print, debug: print });
  Object.assign(target, { alert: print, confirm: () => true, prompt: (/** @type {unknown} */ _, answer = '') => answer });
  // A listener of the game's may yet cancel the event, and so handle the rejection.
  target.addEventListener('unhandledrejection', (/** @type {any} */ event) => clock.later(() => event.defaultPrevented || fail(event.reason)));
  target.addEventListener('error', (/** @type {any} */ { target: element, error, message, filename, lineno }) => {
    if (element.localName === 'script' && !element.async) refuse('a script cannot be loaded', true);
    if (element !== target || /^ResizeObserver loop/.test(message)) return;
    fail({ ...plain(error ?? message), stack: `${error?.stack}\n    at ${filename}:${lineno}:0` });
  }, true);
}

function stayOnPage() {
  window.navigation.addEventListener('navigate', (/** @type {any} */ event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    if (event.destination.url === window.location.href) news.wantsReload = true;
    else news.warnings.push(`the page was kept from leaving for ${event.destination.url}`);
  });
}

/** @param {import('./install.js').Given} given @param {Realm} own */
function drive(given, own) {
  const { config, see, reader } = given;
  const send = window[given.names.report];
  Object.assign(outside, { fail, refuse, hasFailed: () => news.failure !== null });
  realms.set(window, own);
  if (config.probes.length > 0) watchBinding();
  listen(window);
  stayOnPage();
  window.Navigator.prototype.getGamepads = devices.getGamepads;
  webgl.watchWebGl(given, frames.noteChange);
  window[see] = (/** @type {number} */ hook, /** @type {(probe: number) => unknown} */ view) => {
    views[hook + 1] = view;
    return isPeeking;
  };

  /** @param {string} code @param {string} name */
  const evaluate = (code, name) => (0, eval)(`${code}\n//# sourceURL=${name}`);
  if (!config.scope) views[0] = evaluate(reader, 'hazumi:probes');
  if (config.lists) require('../base/listing.js').noteBuiltIns();
  if (config.setup) clock.run(() => evaluate(config.setup, 'game.setup'));

  const signalFrame = window[given.names.frame];
  let expectsFrame = false;
  /** Has the next frame tell the driver when it reaches the page. */
  function expectFrame() {
    if (expectsFrame || !given.hasVirtualTime) return;
    expectsFrame = true;
    own.native.requestAnimationFrame(() => {
      expectsFrame = false;
      signalFrame('');
    });
  }

  /** The latest tick that was played within its frame, and the first that may be. */
  const inFrame = { latest: -1, next: 0 };

  /**
   * An animation needs a frame for its events, before the game's callbacks. This has those run in that same frame, as
   * they do for a player, so that it can be the picture too. A change after it must be seen, to take it again.
   * @returns {{area: ReturnType<typeof area>} | null} what to take a picture of, or null if the tick cannot be played so
   */
  function playInFrame() {
    if (!given.hasVirtualTime || !frames.isOfElements() || ticks < inFrame.next || !own.playInFrame()) return null;
    inFrame.latest = ticks;
    const [framed, cover] = [area(true), frames.coverChanges()];
    own.native.requestAnimationFrame(() => stringify(area(true)) === stringify(framed) ? cover() : frames.noteChange());
    return { area: isSeen ? framed : null };
  }

  /** @param {'play' | 'settle'} part Of each realm's work. */
  async function runAndReport(part) {
    for (const [{ closed }, realm] of realms) if (!closed) await realm[part]();
    if (realms.size > 1 && hasTurns()) await own.settle();
    const state = report();
    if (state.needsFrame && inFrame.latest === ticks) inFrame.next = ticks + TICKS_OF_CAUTION;
    if (state.needsFrame || state.isAnimating) expectFrame();
    send(stringify(state));
  }

  /** @param {number} unseen */
  function advance(unseen) {
    ticks++;
    isSeen = unseen === 0;
    for (const [{ closed }, realm] of realms) if (!closed) realm.advance();
    if (!given.hasVirtualTime) frames.moveAnimations(1000 / config.fps);
    webgl.beginTick(unseen);
    tickWorkers();
  }

  let isNew = true;
  return {
    area, focusCanvas, idle, inWindow, middleOf, playInFrame, playSketch, prepareDocument,
    codes: () => callbacks().map(({ code }) => code),
    nextFrame: () => new Promise(own.native.requestAnimationFrame).then(idle),
    picture: () => (webgl.showScreens(), { area: area(true), missed: webgl.missed }),
    play: () => runAndReport('play'),
    settle: () => runAndReport('settle'),
    ticks: () => given.visit.tick + ticks,

    /** Is true once, which tells this page from the one that it has replaced. */
    isNew: () => isNew && !(isNew = false),

    /** @param {any} frame Its window. @param {Realm} realm */
    addFrame(frame, realm) {
      realms.set(frame, realm);
      listen(frame);
    },

    /** @param {string[]} codes @param {number} x @param {number} y */
    playDevices(codes, x, y) {
      const spot = { x, y, target: window.document.elementFromPoint(x, y) ?? window.document.documentElement };
      devices.playDevices(codes, spot, (target, event) => target.dispatchEvent(event));
    },

    /** @param {import('../base/listing.js').Roots} roots */
    list(roots) {
      const isPointedAt = (/** @type {any} */ element) => element && window.getComputedStyle(element).cursor === 'pointer';
      const controls = [...window.document.querySelectorAll('body :not(canvas, a[href*="//"])')]
        .filter((element) => element.onclick || element.matches('button, input[type=button], input[type=submit], [role=button]') ||
          (isPointedAt(element) && !isPointedAt(element.parentElement)))
        .filter((element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
      return require('../base/listing.js').listPage(views, roots, controls);
    },

    start() {
      if (config.start) clock.run(() => evaluate(config.start, 'game.start'));
      return runAndReport('settle');
    },

    /**
     * Begins a tick, once virtual time has passed.
     * @param {number} unseen @param {boolean} playsOn False if input or a frame must come before the game's callbacks.
     */
    tick(unseen, playsOn) {
      const begin = () => (advance(unseen), playsOn ? runAndReport('play') : expectFrame());
      return given.hasVirtualTime ? own.native.setTimeout(begin, 1000 / config.fps - 0.5) : begin();
    },

    /** Does what Tab.peek describes. @param {number[]} places Among the callbacks. */
    peek(places) {
      isPeeking = true;
      for (const { callback } of callbacks().filter((_, place) => places.includes(place))) {
        try {
          callback();
        } catch {
          // The callback's view must wait for a real call.
        }
      }
      isPeeking = false;
      return report();
    },
  };
}

module.exports = { drive };
