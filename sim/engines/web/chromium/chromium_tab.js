// A page in a real browser, as a Tab.
'use strict';

const { Call, Wire } = require('../canvas/wire.js');
const { Chromium } = require('./devtools.js');
const { DRIVER, Driver, REPORT } = require('./driver.js');
const { ChromiumInput } = require('./input.js');
const { Failure, toFailure } = require('../runtime/failure.js');
const { SEE } = require('../runtime/hooks.js');
const { respond, startUrl } = require('./site.js');
const { FRAME_SIGNAL } = require('./time.js');

/** @typedef {import('../injected/page.js').Report} Report */
/** @typedef {import('../runtime/tab.js').Tab} Tab */
/**
 * @typedef {{png: () => string | undefined, corner: [number, number], size: number[], misfit: number[]}} Shot The picture
 *   is that part of the file, which `png` waits for. On each axis, `misfit` is 1 if the canvas begins a fraction of a
 *   pixel late, and -1 if early.
 */

/** The page is asked for its callbacks only so often, since that costs as much as a tick. */
const TICKS_BETWEEN_LOOKS = 8;

/** @type {Chromium} */
let chromium;
/** @type {{driver: Driver, script?: string}} A tab of the browser outlasts a reload. */
let browserTab;
/** @type {Record<string, number>} For each WebGL target, how many ticks before it is seen its draws must be made. */
const leads = {};

/** @param {any} reading A Reading. @returns {unknown} what stands for it here */
function valueOf(reading) {
  if (typeof reading !== 'object') return reading;
  if (reading.thrown) throw reading.thrown;
  if (reading.other === null) return undefined;
  if (reading.other) return Object.fromEntries(reading.other.map((/** @type {string} */ key) => [key]));
  return reading.text ?? Number(reading.number);
}

/** @implements {Tab} */
class ChromiumTab {
  /** @type {Failure | null} */
  failure = null;
  needsPixels = false;
  wantsReload = false;
  isClosed = false;
  /** @type {(import('../runtime/probes.js').View | undefined)[]} */
  views = [];
  #session;
  #driver;
  #input;
  #ticks = 0;
  #isAnimating = false;
  #hasOwnLayer = false;
  /** @type {Report['area']} */
  #area = null;
  /** @type {Shot | null} */
  #shot = null;
  /** Why the latest script that was not served could not be. */
  #missingScript = '';

  /** @param {import('../runtime/session.js').Session} session @param {import('../runtime/tab.js').Visit} visit */
  constructor(session, visit) {
    this.#session = session;
    this.visit = visit;
    chromium ??= Chromium.firstOf(session.config.browsers);
    browserTab?.driver.time.expectChange();
    if (visit.tick === 0) browserTab = { driver: new Driver(chromium, session.config) };
    this.#driver = Object.assign(browserTab.driver, {
      onRequest: this.#answer.bind(this),
      onReport: this.#take.bind(this),
      drawFrame: this.#drawFrame.bind(this),
      codeForWorker: () => this.#injected('worker', visit.tick + this.#ticks),
    });
    this.#input = new ChromiumInput(this.#driver);
  }

  get versions() {
    return { Chromium: `${chromium.version}${chromium.isShell ? ', the headless shell' : ''}` };
  }

  /** @param {number} unseen */
  load(unseen) {
    if (browserTab.script) chromium.post('Page.removeScriptToEvaluateOnNewDocument', { identifier: browserTab.script });
    const source = this.#injected('page', this.visit.tick, unseen);
    browserTab.script = chromium.call('Page.addScriptToEvaluateOnNewDocument', { source }).identifier;
    if (this.visit.devices.includes('touch')) chromium.call('Emulation.setTouchEmulationEnabled', { enabled: true });
    this.#driver.open(startUrl(this.#session));
    if (!this.failure) this.#driver.run('start()');
  }

  /** @param {string[]} codes @param {import('../base/mouse.js').Pointer} pointer @param {number} unseen */
  tick(codes, pointer, unseen) {
    const driver = this.#driver;
    const milliseconds = 1000 / this.#session.config.fps;
    this.#ticks++;
    this.#shot = null;
    const hasInput = this.#input.differs(codes, pointer);
    const playsOn = !this.#isAnimating && !hasInput;
    // The events of input and of animations come before the frame callbacks. After input, Chromium runs no task of the
    // page until it has drawn a frame.
    if (!playsOn) driver.begin(`tick(${unseen}, false)`, milliseconds);
    const inFrame = !playsOn && !hasInput && driver.ask('playInFrame()');
    // The last tick's picture may still be under way. The game plays on meanwhile, unless it could get into that picture.
    if (!playsOn || this.#hasOwnLayer) driver.time.endFrame();
    if (playsOn) {
      driver.run(`tick(${unseen}, true)`, milliseconds);
    } else if (inFrame) {
      this.#area = inFrame.area;
      driver.runInFrame();
    } else {
      this.#input.apply(codes, pointer, this.#ticks * milliseconds);
      driver.runAfterFrame('play()');
    }
    this.#session.pipe.catchUp();
  }

  /** @returns {{code: string}[]} */
  callbacks() {
    const codes = this.#ticks % TICKS_BETWEEN_LOOKS > 1 ? [] : this.#driver.ask('codes()');
    return codes.map((/** @type {string} */ code) => ({ code }));
  }

  peek() {
    const places = this.callbacks().flatMap(({ code }, place) => (this.#session.hooks.isHooked(code) ? [place] : []));
    if (places.length > 0) this.#take(this.#driver.ask(`peek([${places}])`));
  }

  /** @param {boolean} isLastTry @returns {{width: number, height: number} | null} */
  pictureSize(isLastTry) {
    const area = this.#driver.ask(`area(${isLastTry})`);
    return area && { width: Math.round(area.width * area.scale), height: Math.round(area.height * area.scale) };
  }

  draw() {
    const { announced, pipe } = this.#session;
    if (!this.#shot) {
      const { area, missed } = this.#area ? { area: this.#area, missed: {} } : this.#driver.ask('picture()');
      this.#learn(missed);
      if (area && !this.needsPixels) this.#shot = this.#shoot(area);
    }
    const shot = this.#shot;
    if (shot && announced) pipe.writeLater(() => this.#send(shot, announced));
  }

  /** @param {Shot} shot @param {{width: number, height: number}} announced */
  #send({ png: awaitPng, corner, size: [width, height], misfit: [across, down] }, announced) {
    const png = awaitPng();
    if (!png) throw new Failure('Chromium has given no picture');
    const send = (/** @type {Uint8Array} */ bytes) => this.#session.pipe.writeBlock('@calls', bytes);
    const wire = new Wire(/** @type {any} */ ({ send }));
    wire.begin(Call.show).put(2).begin(Call.decode).put(2).bytes(Buffer.from(png, 'base64'));
    wire.begin(Call.create).four(1, announced.width, announced.height, 0).begin(Call.show).put(1);
    wire.on(1, Call.smoothing).put(0);
    wire.on(1, Call.image).put(2).four(...corner, width, height).four(0, 0, width, height);
    // An edge that falls within a pixel is mixed with the page, so it takes the colours next to it.
    const [column, row] = [across > 0 ? 0 : width - 1, down > 0 ? 0 : height - 1];
    if (across) wire.on(1, Call.image).put(1).four(column + across, 0, 1, height).four(column, 0, 1, height);
    if (down) wire.on(1, Call.image).put(1).four(0, row + down, width, 1).four(0, row, width, 1);
    wire.flush();
  }

  /** @param {string} expression */
  evaluate(expression) { return this.#driver.evaluate(expression); }
  /** @param {import('../base/listing.js').Roots} roots */
  list(roots) { return this.#driver.ask(`list(${JSON.stringify(roots)})`); }
  backgroundColor() { return null; }
  explainBlank() { return null; }
  flush() {}

  /** @param {unknown} thrown */
  fail(thrown) {
    this.failure ??= toFailure(thrown, this.#session.sources);
  }

  /** @param {import('../injected/area.js').PageArea} area @param {() => void} [afterwards] @returns {Shot} */
  #shoot({ x, y, width, height, scrollX, scrollY, scale: ownScale }, afterwards) {
    const { metrics, time } = this.#driver;
    const announced = this.#session.announced ?? metrics;
    // A canvas that has changed its size is made to fit.
    const isSame = Math.round(width * ownScale) === announced.width && Math.round(height * ownScale) === announced.height;
    const scale = isSame ? ownScale : Math.min(announced.width / width, announced.height / height);
    const [left, top] = [x - scrollX, y - scrollY];
    const isInWindow = scale === 1 && Math.min(left, top) >= 0 && left + width <= metrics.width && top + height <= metrics.height;
    const shown = isInWindow ? null : { x, y, width, height, scale };
    // A layer that the page does not paint is missing from the first picture after it was made. Each picture is taken
    // twice, since a frame moves animations on by a moment, and no picture may depend on whether it is the first.
    if (this.#hasOwnLayer && chromium.isShell) time.screenshot(shown);
    const png = time.screenshot(shown, afterwards);
    const size = [width, height].map((side) => Math.round(side * scale));
    const misfit = [x, y].map((start) => Math.sign(Math.trunc(100 * (start * scale - Math.round(start * scale)))));
    return { png, corner: isInWindow ? [left, top] : [0, 0], size, misfit };
  }

  /** In a tick that is seen, the frame that the page needs is its picture too. @param {() => void} afterwards */
  #drawFrame(afterwards) {
    if (this.#area && chromium.isShell) this.#shot = this.#shoot(this.#area, afterwards);
    else this.#driver.time.drawFrame(afterwards);
  }

  /** @param {'page' | 'worker'} kind @param {number} tick @returns {string} the code that runs before the game's there */
  #injected(kind, tick, unseen = 0) {
    const { adapter, config, hooks } = this.#session;
    const given = JSON.stringify({
      config, visit: { seed: this.visit.seed, tick }, see: SEE, reader: hooks.reader, leads, unseen,
      names: { driver: DRIVER, report: REPORT, frame: FRAME_SIGNAL }, hasVirtualTime: chromium.isShell,
    });
    return `(${adapter.link})(${adapter.text})('injected/install.js').install('${kind}', ${given})\n//# sourceURL=hazumi:adapter`;
  }

  /** Draws that were left out have turned out to matter, so the run is played again. @param {typeof leads} missed */
  #learn(missed) {
    for (const [target, lead] of Object.entries(missed)) {
      leads[target] = Math.max(lead, 2 * (leads[target] ?? 0));
      this.needsPixels = true;
    }
  }

  /** @param {Report} report */
  #take({ views, prints, warnings, failure, wantsReload, isAnimating, hasOwnLayer, missed, area }) {
    const session = this.#session;
    this.#learn(missed);
    if (this.needsPixels) return;
    for (const values of prints) session.print(values);
    for (const text of warnings) session.warn(text);
    this.views = views.map((readings) => (readings ? (probe) => valueOf(readings[probe]) : undefined));
    this.wantsReload = wantsReload;
    this.#isAnimating = isAnimating;
    this.#hasOwnLayer = hasOwnLayer;
    this.#area = area;
    if (!failure) return;
    const nameOf = (/** @type {string} */ url) => session.files.nameOf(session.files.find(url) ?? url);
    const stack = failure.stack?.replace(/http:\/\/\S+?(?=:\d+:\d+)/g, nameOf);
    const message = failure.isOfLoading ? `${failure.message}: ${this.#missingScript}` : failure.message;
    this.fail(failure.isReady ? new Failure(message) : { ...failure, stack });
  }

  /** @param {import('./requests.js').Paused} paused */
  #answer({ requestId, request, resourceType }) {
    const { response, problem } = respond(this.#session, { ...request, type: resourceType, values: this.visit.values });
    if (problem && resourceType === 'Script') this.#missingScript = problem;
    if (problem) this.#session.warn(problem);
    chromium.post('Fetch.fulfillRequest', { requestId, ...response });
  }
}

module.exports = { ChromiumTab };
