// Runs of one game. A run is a function of its settings and its input. So whenever the adapter finds that it should
// have set the page up differently, it plays the run again from its start, and the host sees each row only once.
'use strict';

const path = require('path');
const { Failure } = require('./failure.js');
const { Files } = require('./files.js');
const { Hooks } = require('./hooks.js');
const { writeAll } = require('./pipe.js');
const { Probes } = require('./probes.js');
const { Sources } = require('./sources.js');

/** @typedef {import('./tab.js').Tab} Tab */
/** @typedef {{seed: number, drawing: boolean, devices: string[], values: Record<string, string>}} Settings */
/** @typedef {{ticks: number, codes: string[], pointer: import('./tab.js').Pointer}} Span Ticks with the same input. */
/** @typedef {{width: number, height: number, background: string | null}} Look */

/** How long to wait for a page that makes its canvas only after it has loaded. */
const SECONDS_FOR_A_CANVAS = 5;
/** Stands for the ticks before the next picture, in a run that has none. */
const NEVER = 1e8;
/** A browser may well have what such an error misses. */
const MISSING_API = /\bTypeError: |\bReferenceError: [A-Z]/;

/** @param {string} what */
const needsChromium = (what) => `${what} needs Chromium: sudo apt-get install chromium-headless-shell. ` +
  'Or do without it, with game.browser = false';

class Session {
  /** @type {import('./tab.js').Pointer} A selector lasts for one step. */
  pointer = null;
  /** How many ticks will pass before the next that may be drawn, as far as the host has said. */
  unseen = 0;
  /** @type {Look | null} What the host is told of the picture, which must then keep to it. */
  announced = null;
  /** @type {Settings} */
  #settings;
  /** @type {Span[]} */
  #history = [];
  #tick = 0;
  #readsPixels = false;
  /** Whether the page is still the one that was loaded for the greeting. */
  #isUnused = true;
  /** How many prints this play of the run has made, and how many all its plays have passed on. */
  #prints = { made: 0, shown: 0 };
  /** @type {Set<string>} */
  #warnings = new Set();
  #tab = /** @type {Tab} */ (/** @type {unknown} */ (null));
  #TabClass;

  /**
   * @param {import('../main.js').Config} config
   * @param {import('../boot.js').Adapter} adapter
   * @param {import('./pipe.js').Pipe} pipe
   * @param {import('./tab.js').TabClass} TabClass
   */
  constructor(config, adapter, pipe, TabClass) {
    this.#TabClass = TabClass;
    this.config = config;
    this.adapter = adapter;
    this.pipe = pipe;
    this.files = new Files(config, pipe);
    this.sources = new Sources(config, this.files, pipe);
    this.probes = new Probes(config, (view) => this.hooks.placeOf(view));
    this.hooks = new Hooks(config, this.sources, this.sources.built?.places);
    this.#settings = { seed: config.seed, drawing: config.drawing, devices: config.devices, values: config.values };
    /** What the next reset takes. */
    this.next = { drawing: config.drawing, devices: config.devices, values: { ...config.values } };
    process.on('unhandledRejection', (reason, promise) => this.#tab.reject?.(reason, promise));
  }

  /** Loads the page for the greeting. @returns {Look} */
  open() {
    this.#replay();
    this.#check();
    // Playing on in Chromium takes long, and a run with no pictures can do without their size.
    const size = this.#tab.pictureSize(this.config.browser === true && !this.config.drawing);
    const look = size ? this.#announce(size) : this.#lookAhead();
    this.sources.loadNamed();
    this.sources.explainLostHoles();
    this.#tab.flush();
    return look;
  }

  /** @param {number} seed @returns {string} the row of tick 0 */
  reset(seed) {
    const settings = { seed, ...this.next, values: { ...this.next.values } };
    const isLoaded = this.#isUnused && JSON.stringify(settings) === JSON.stringify(this.#settings);
    this.#isUnused = false;
    this.#settings = settings;
    this.#history = [];
    this.pointer = null;
    this.unseen = 0;
    if (!isLoaded) {
      this.#prints.shown = 0;
      this.#replay();
    }
    return this.#row();
  }

  /** @param {string[]} codes The buttons for the steps that follow. */
  hold(codes) {
    const last = this.#history.at(-1);
    const { pointer } = this;
    if (typeof pointer === 'string') this.pointer = null;
    if (last?.pointer !== pointer || last.codes.join() !== codes.join()) this.#history.push({ ticks: 0, codes, pointer });
  }

  /** @returns {string} the row of the next tick */
  step() {
    const span = this.#history[this.#history.length - 1];
    span.ticks++;
    this.#advance(span, this.unseen);
    const row = this.#row();
    this.unseen = Math.max(this.unseen - 1, 0);
    return row;
  }

  draw() {
    for (this.#tab.draw(); this.#tab.needsPixels; this.#tab.draw()) this.#check();
  }

  list() {
    return this.#tab.list(this.sources.built?.roots ?? this.hooks.roots);
  }

  versions() {
    return this.#tab.versions;
  }

  /**
   * Hands the page over to Chromium, since it uses something that is not done exactly under Node.
   * @param {string} what @param {boolean} hasFallback Whether the page may do without, if there is no Chromium.
   */
  stepAside(what, hasFallback = false) {
    const { browser, browsers } = this.config;
    if (browser === false) return this.warn(`with game.browser = false, ${what} is left out or only approximated`);
    if (browsers.length === 0) return hasFallback ? this.warn(needsChromium(what)) : this.#tab.fail(new Failure(needsChromium(what)));
    this.pipe.writeMessage('@aside', `Chromium plays the page, for ${what}`);
    this.pipe.flush();
    process.exit();
  }

  get #mayStepAside() {
    return this.config.browser === null && this.config.browsers.length > 0;
  }

  /** Is called at the end of the input. */
  close() {
    for (const blank of this.probes.blanks()) this.pipe.writeMessage('@blank', blank);
    const advice = this.#settings.drawing && !this.#isUnused && this.#tab.explainBlank();
    if (!advice) return;
    this.warn(advice);
    if (this.#mayStepAside) this.stepAside('what lies over its blank canvas');
  }

  /** @param {string} text */
  warn(text) {
    if (this.#warnings.size >= 100 || this.#warnings.has(text)) return;
    this.#warnings.add(text);
    this.pipe.writeMessage('@warning', text);
  }

  /** @param {unknown[]} values */
  print(values) {
    if (++this.#prints.made <= this.#prints.shown) return;
    this.#prints.shown++;
    writeAll(2, Buffer.from(`${require('util').format(...values)}\n`));
  }

  /** @param {import('./tab.js').Visit} visit @param {number} unseen */
  #load(visit, unseen) {
    if (this.#tab) this.#tab.isClosed = true;
    this.#tab = new this.#TabClass(this, visit);
    this.probes.beginPage(() => this.#findWindowProperties());
    this.#tab.load(this.#settings.drawing ? unseen : NEVER);
    if (this.hooks.automatic) this.#tab.peek();
  }

  /** @returns {string[]} the probes' names that a new page has: its elements' ids too, but not classes such as Math */
  #findWindowProperties() {
    if (!this.hooks.automatic) return [];
    const names = JSON.stringify(this.probes.names.filter((name) => /^[a-z]/.test(name)));
    const page = this.sources.get(path.normalize(this.config.entry)).original;
    const ids = [...page.matchAll(/<[^>]*\sid=["']?([\w$]+)/g)].map(([, id]) => id);
    return [...this.#tab.evaluate(`${names}.filter((name) => name in globalThis)`), ...ids];
  }

  /** @param {Span} span @param {number} unseen */
  #advance({ codes, pointer }, unseen) {
    this.#tab.tick(codes, pointer, this.#settings.drawing ? unseen : NEVER);
    this.#tick++;
    const { visit, wantsReload, failure, needsPixels } = this.#tab;
    if (wantsReload && !failure && !needsPixels) this.#load({ ...visit, tick: this.#tick }, unseen);
  }

  /** Earlier pictures have been sent, so no tick before the present one is seen. */
  #replay() {
    const drawing = this.#settings.drawing || this.#readsPixels;
    let unseen = this.#history.reduce((sum, { ticks }) => sum + ticks, this.unseen);
    this.#tick = this.#prints.made = 0;
    this.#load({ ...this.#settings, drawing, tick: 0, storage: { local: new Map(), session: new Map() } }, unseen);
    for (const span of this.#history) {
      for (let tick = 0; tick < span.ticks && !this.#tab.failure && !this.#tab.needsPixels; tick++) this.#advance(span, --unseen);
    }
  }

  #drawIfNeeded() {
    while (this.#tab.needsPixels) {
      this.#readsPixels = true;
      this.#replay();
    }
  }

  #check() {
    this.#drawIfNeeded();
    const { failure } = this.#tab;
    if (!failure) return;
    if (this.#mayStepAside && MISSING_API.test(failure.message)) {
      this.stepAside(`what Node could not do (${failure.message})`);
    }
    throw failure;
  }

  /** @returns {string} */
  #row() {
    this.#check();
    const row = this.probes.read(this.#tab.views);
    const hooked = this.hooks.automatic && this.hooks.hookCallbacks(() => this.#tab.callbacks(), this.probes);
    if (hooked) this.#replay();
    if (hooked || this.#tab.needsPixels) return this.#row();
    this.#tab.flush();
    return row;
  }

  /** @param {{width: number, height: number}} size */
  #announce({ width, height }) {
    return (this.announced = { width, height, background: this.#tab.backgroundColor() });
  }

  /** Plays on in silence until there is a canvas, and then goes back to tick 0. */
  #lookAhead() {
    const { shown } = this.#prints;
    this.#prints.shown = Infinity;
    const idle = { ticks: 0, codes: [], pointer: null };
    let size = null;
    while (!size && !this.#tab.failure && this.#tick < SECONDS_FOR_A_CANVAS * this.config.fps) {
      this.#advance(idle, NEVER);
      this.#drawIfNeeded();
      size = this.#tab.pictureSize(false);
    }
    size ??= this.#tab.pictureSize(true);
    if (!size && !this.#tab.failure && !this.config.canvas && this.config.drawing) this.stepAside('a page with no canvas');
    if (!size && this.config.canvas) {
      throw this.#tab.failure ?? new Failure(`game.canvas: no canvas matches '${this.config.canvas}'`);
    }
    const look = this.#announce(size ?? this.config);
    this.#prints.shown = shown;
    this.#replay();
    this.#check();
    return look;
  }
}

module.exports = { Session, needsChromium };
