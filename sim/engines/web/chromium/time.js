// How time passes, and frames are drawn, in a tab. The headless shell does both on request. A full Chrome does neither,
// so there the page moves its animations itself, and waits for the browser's own frames.
'use strict';

/** @typedef {import('./devtools.js').Chromium} Chromium */
/** @typedef {{x: number, y: number, width: number, height: number, scale: number}} Area In CSS pixels of the page. */

/** Chromium's virtual time counts in microseconds. */
const INSTANT = 0.001;
/** Chromium rounds a frame's time up or down at random, unless it is a multiple of this many milliseconds. */
const GRAIN = 0.1;
const MOST_TRIES = 50;
/** The global that the page calls as it does its part of a frame. */
const FRAME_SIGNAL = '__hazumi_frame';

/**
 * Chromium's own virtual clock. A page's tasks run only while that clock has some time to spend, and it spends that as
 * soon as they are done. So granting it an instant runs the page until it is idle.
 */
class VirtualTime {
  #chromium;
  #metrics;
  #base;
  /** Milliseconds that have been granted, and that ticks have taken. Instants make the first run a little ahead. */
  #granted = 0;
  #now = 0;
  /** In grains. */
  #lastFrame = -1;
  #hasExpired = false;
  #hasFrameReachedPage = false;
  /** @type {() => {screenshotData?: string}} Waits for the end of the latest frame. */
  #endOfFrame = () => ({});
  /** Whether the window has given a picture since it last changed, and so will again. */
  #isSteady = false;
  /** The area that the window shows in place of its own, as JSON. */
  #shown = 'null';

  /** @param {Chromium} chromium @param {object} metrics Of the window. @param {number} date In milliseconds. */
  constructor(chromium, metrics, date) {
    this.#chromium = chromium;
    this.#metrics = metrics;
    chromium.post('Runtime.addBinding', { name: FRAME_SIGNAL });
    const start = { policy: 'pause', initialVirtualTime: date / 1000 };
    this.#base = chromium.call('Emulation.setVirtualTimePolicy', start).virtualTimeTicksBase;
  }

  /** @param {string} method Of an event. @param {any} params */
  see(method, params) {
    if (method === 'Emulation.virtualTimeBudgetExpired') this.#hasExpired = true;
    if (method === 'Runtime.bindingCalled' && params.name === FRAME_SIGNAL) this.#hasFrameReachedPage = true;
  }

  /** Lets some time pass, and returns once the page is idle. */
  pass(milliseconds = 0) {
    this.#now += milliseconds;
    const budget = Math.max(Math.round((this.#now - this.#granted) / INSTANT), 1) * INSTANT;
    this.#granted += budget;
    this.#hasExpired = false;
    this.#chromium.post('Emulation.setVirtualTimePolicy', { policy: 'advance', budget: budget + INSTANT / 2 });
    this.#chromium.until(() => this.#hasExpired);
  }

  /** @param {() => void} afterwards Is called once the page has done its part of the frame. */
  drawFrame(afterwards) {
    this.#beginFrame({ noDisplayUpdates: true }, afterwards)();
  }

  /**
   * @param {Area | null} area Null for the window.
   * @param {() => void} [afterwards] As for `drawFrame`.
   * @returns {() => string | undefined} what waits for the picture, and gives it as a PNG file in base 64
   */
  screenshot(area, afterwards) {
    this.show(area);
    // The first frames after a change of size may have nothing to show.
    for (let tries = 0; tries < MOST_TRIES; tries++, this.pass()) {
      const end = this.#beginFrame({ screenshot: { optimizeForSpeed: true } }, afterwards);
      this.#isSteady ||= Boolean(end().screenshotData);
      if (this.#isSteady) return () => end().screenshotData;
    }
    return () => undefined;
  }

  /** Waits until the latest frame has been drawn. */
  endFrame() {
    this.#endOfFrame();
  }

  /** Must be called before the window gets another size or another page. */
  expectChange() {
    this.endFrame();
    this.#isSteady = false;
  }

  /** A frame has no clip, so the window itself is made to show the area. The page cannot tell. @param {Area | null} area */
  show(area) {
    if (JSON.stringify(area) === this.#shown) return;
    this.#shown = JSON.stringify(area);
    this.expectChange();
    this.#chromium.call('Emulation.setDeviceMetricsOverride', { ...this.#metrics, viewport: area ?? undefined });
  }

  /**
   * Most of a frame's time goes on other threads and processes, which draw and encode what the page has handed them. The
   * page can run on meanwhile, since nothing that it does from then on is in this frame.
   * @param {object} options @param {() => void} [afterwards] @returns what waits for the frame's end
   */
  #beginFrame(options, afterwards) {
    this.endFrame();
    // The browser hangs if a frame is no later than the last.
    this.#lastFrame = Math.max(Math.round(this.#now / GRAIN), this.#lastFrame + 1);
    const frameTimeTicks = this.#base + this.#lastFrame * GRAIN + INSTANT / 2;
    this.#hasFrameReachedPage = false;
    const { hasCome, result } = this.#chromium.request('HeadlessExperimental.beginFrame', { frameTimeTicks, ...options });
    this.#chromium.until(() => this.#hasFrameReachedPage || hasCome());
    afterwards?.();
    /** @type {{screenshotData?: string} | undefined} */
    let answer;
    return (this.#endOfFrame = () => answer ?? (answer = result()));
  }
}

class RealTime {
  #chromium;
  #metrics;

  /** @param {Chromium} chromium @param {{width: number, height: number}} metrics */
  constructor(chromium, metrics) {
    this.#chromium = chromium;
    this.#metrics = metrics;
    chromium.post('Animation.enable');
    chromium.post('Animation.setPlaybackRate', { playbackRate: 0 });
  }

  see() {}
  show() {}
  endFrame() {}
  expectChange() {}
  pass() { this.#await('idle'); }

  /** @param {() => void} afterwards */
  drawFrame(afterwards) {
    this.#await('nextFrame');
    afterwards();
  }

  /** @param {Area | null} area @returns {() => string | undefined} */
  screenshot(area) {
    const captureBeyondViewport = area !== null && (area.width > this.#metrics.width || area.height > this.#metrics.height);
    const options = { optimizeForSpeed: true, clip: area ?? undefined, captureBeyondViewport };
    const { data } = this.#chromium.call('Page.captureScreenshot', options);
    return () => data;
  }

  /** @param {string} name Of one of the driver's functions, which is not there until the page is. */
  #await(name) {
    this.#chromium.call('Runtime.evaluate', { expression: `globalThis.__hazumi?.${name}()`, awaitPromise: true });
  }
}

module.exports = { FRAME_SIGNAL, RealTime, VirtualTime };
