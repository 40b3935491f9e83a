// One tab of the browser, and the conversation with injected/page.js in it.
'use strict';

const { EPOCH } = require('../base/epoch.js');
const { Failure } = require('../runtime/failure.js');
const { Requests } = require('./requests.js');
const { RealTime, VirtualTime } = require('./time.js');

/** @typedef {import('../injected/page.js').Report} Report */

/** The globals that have what injected/page.js returns, and by which it reports. */
const [DRIVER, REPORT] = ['__hazumi', '__hazumi_report'];

/** A page whose observers change it on every frame is left at this many. */
const MOST_FRAMES_IN_A_TICK = 3;
const NAP = new Int32Array(new SharedArrayBuffer(4));

class Driver {
  /** @type {(paused: import('./requests.js').Paused) => void} */
  onRequest = () => {};
  /** @type {(report: Report) => void} */
  onReport = () => {};
  /** @type {(afterwards: () => void) => void} Draws the frame that a changed page needs, as VirtualTime's does. */
  drawFrame = () => {};
  /** @type {() => string} The code that a new worker runs first. */
  codeForWorker = () => '';
  /** @type {Report | null} */
  #report = null;
  #isEnlarged = false;
  #needsFrame = false;
  #requests = new Requests((paused) => this.onRequest(paused));

  /** @param {import('./devtools.js').Chromium} chromium @param {{width: number, height: number}} size */
  constructor(chromium, { width, height }) {
    this.chromium = chromium;
    chromium.openTab({ width, height });
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false, screenWidth: width, screenHeight: height };
    /** Of the window. */
    this.metrics = metrics;
    for (const domain of ['Page', 'Inspector', 'Fetch', 'Runtime']) chromium.post(`${domain}.enable`);
    // With these, the pointer's moves do not wait for a frame.
    for (const domain of ['DOM', 'Overlay']) chromium.post(`${domain}.enable`);
    chromium.post('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
    chromium.post('Runtime.addBinding', { name: REPORT });
    chromium.post('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: true, flatten: true });
    chromium.post('Emulation.setDeviceMetricsOverride', metrics);
    chromium.post('Emulation.setDefaultBackgroundColorOverride', { color: { r: 0, g: 0, b: 0, a: 0 } });
    chromium.post('Emulation.setFocusEmulationEnabled', { enabled: true });
    chromium.post('Emulation.setHardwareConcurrencyOverride', { hardwareConcurrency: 1 });
    this.time = chromium.isShell ? new VirtualTime(chromium, metrics, EPOCH) : new RealTime(chromium, metrics);
    chromium.onEvent = (method, params) => this.#see(method, params);
    chromium.onWorkerPaused = (session) => {
      chromium.post('Runtime.evaluate', { expression: this.codeForWorker(), disableBreaks: true }, session);
      chromium.post('Debugger.disable', {}, session);
    };
  }

  /** Loads a page, with all that it asks for. @param {string} url */
  open(url) {
    const { errorText } = this.callWhileRunning('Page.navigate', { url });
    if (errorText) throw new Failure(`the page cannot be opened: ${errorText}`);
    this.#until(() => this.evaluate(`globalThis.${DRIVER}?.isNew()`));
    this.run('settle()');
  }

  /**
   * Calls one of the page's functions that end in a report. Then has its files arrive and its frames drawn, until it
   * is at rest.
   * @param {string} call @param {number} milliseconds That pass meanwhile.
   */
  run(call, milliseconds = 0) {
    this.#awaitReport(call, milliseconds);
    this.#bringToRest();
  }

  /** Draws a frame with no picture, and then does as `run`. @param {string} call */
  runAfterFrame(call) {
    this.time.drawFrame(() => this.#awaitReport(call));
    this.#bringToRest();
  }

  /** Draws the frame in which the page plays its tick, and then brings it to rest. */
  runInFrame() {
    this.drawFrame(() => this.#awaitReport('settle()'));
    this.#bringToRest(1);
  }

  /** Calls one of the page's functions, and lets time pass. @param {string} call @param {number} milliseconds */
  begin(call, milliseconds) {
    this.chromium.post('Runtime.evaluate', { expression: `void ${DRIVER}.${call}` });
    this.#requests.around(() => this.time.pass(milliseconds));
  }

  /** @param {string} call Of one of the page's functions. @returns {any} */
  ask(call) {
    return this.evaluate(`${DRIVER}.${call}`);
  }

  /** @param {string} expression @returns {any} its value in the page */
  evaluate(expression) {
    const { result, exceptionDetails } = this.chromium.call('Runtime.evaluate', { expression, returnByValue: true });
    if (exceptionDetails) throw new Failure(`the page has broken hazumi's hold on it: ${result.description}`);
    return result.value;
  }

  /** For a call that is not answered until the page has run. @param {string} method @param {object} params */
  callWhileRunning(method, params) {
    return this.chromium.call(method, params, (hasCome) => this.#until(hasCome));
  }

  /** As a player would, makes room for the canvas. It does so once, since a canvas may grow with the window. @param {object} size */
  #enlarge(size) {
    if (this.#isEnlarged) return;
    this.#isEnlarged = this.#needsFrame = true;
    this.time.show(null);
    this.time.expectChange();
    this.chromium.call('Emulation.setDeviceMetricsOverride', Object.assign(this.metrics, size));
  }

  /** @param {number} frames How many have been drawn since the game's callbacks began. */
  #bringToRest(frames = 0) {
    const settle = () => this.#awaitReport('settle()');
    while (this.#report && !this.#report.failure) {
      const { isAnimating, isLoading, wantedWindow } = this.#report;
      // A picture moves animations on by a moment, so a tick without one must do the same.
      this.#needsFrame ||= isAnimating && frames === 0;
      const hasDelivered = this.#requests.deliverNext((isTrue) => this.#until(isTrue));
      if (hasDelivered || isLoading) {
        this.#needsFrame ||= hasDelivered;
        settle();
        continue;
      }
      if (wantedWindow) this.#enlarge(wantedWindow);
      if (!this.#needsFrame || frames++ === MOST_FRAMES_IN_A_TICK) break;
      this.#needsFrame = false;
      this.drawFrame(settle);
    }
  }

  /** @param {string} call */
  #awaitReport(call, milliseconds = 0) {
    this.#report = null;
    this.begin(call, milliseconds);
    this.#until(() => this.#report !== null);
  }

  /** @param {Report} report */
  #take(report) {
    this.#report = report;
    this.#needsFrame ||= report.needsFrame;
    this.onReport(report);
  }

  /** Runs the page, which is waiting for some other thread or process. @param {() => boolean} isTrue */
  #until(isTrue) {
    for (let tries = 0; !isTrue(); tries++) {
      if (tries > 2) Atomics.wait(NAP, 0, 0, tries / 10);
      this.#requests.around(() => this.time.pass());
    }
  }

  /** @param {string} method @param {any} params */
  #see(method, params) {
    this.time.see(method, params);
    this.#requests.see(method, params);
    if (method === 'Runtime.bindingCalled' && params.name === REPORT) this.#take(JSON.parse(params.payload));
    if (method !== 'Target.attachedToTarget') return;
    const { sessionId, targetInfo } = params;
    // A worker has all its globals only just before its first script.
    if (targetInfo.type === 'worker') {
      this.chromium.post('Debugger.enable', {}, sessionId);
      this.chromium.post('Debugger.setInstrumentationBreakpoint', { instrumentation: 'beforeScriptExecution' }, sessionId);
    }
    this.chromium.post('Runtime.runIfWaitingForDebugger', {}, sessionId);
  }
}

module.exports = { DRIVER, Driver, REPORT };
