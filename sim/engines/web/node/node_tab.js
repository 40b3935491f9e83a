// A page under Node, as a Tab: its realm, and all that it is given of the world outside.
'use strict';

const { countPixels } = require('../runtime/garbage.js');
const { Failure, toFailure } = require('../runtime/failure.js');
const { SEE } = require('../runtime/hooks.js');
const { createRealm, settle } = require('./realm.js');
const { Scripts } = require('./scripts.js');

/** @typedef {import('./scripts.js').Code} Code */
/** @typedef {import('../runtime/session.js').Session} Session */
/** @typedef {import('../runtime/tab.js').Tab} Tab */
/** @typedef {import('../runtime/tab.js').Visit} Visit */

/** @implements {Tab} */
class NodeTab {
  /** @type {Failure | null} */
  failure = null;
  needsPixels = false;
  wantsReload = false;
  isClosed = false;
  /** @type {import('../runtime/probes.js').Views} */
  views = [];
  versions = { Node: process.versions.node };
  /** @type {WeakSet<object>} Errors that have been given as warnings. */
  #excused = new WeakSet();
  #peeking = false;
  #session;

  /** @param {Session} session @param {Visit} visit */
  constructor(session, visit) {
    this.#session = session;
    this.visit = visit;
    const { context, load } = createRealm(session.adapter);
    this.scripts = new Scripts(context, (url) => this.#codeAt(url), session.hooks);
    Object.assign(load('base/outside.js'), this.createOutside());
    /** @type {typeof import('../page/index.js')} */
    this.page = load('page/index.js');
    Object.defineProperty(context, SEE, {
      value: (/** @type {number} */ hook, /** @type {import('../runtime/probes.js').View} */ view) => {
        this.views[hook + 1] = view;
        return this.#peeking;
      },
    });
    if (!session.config.scope) this.views[0] = this.evaluate(session.hooks.reader);
  }

  load() { this.page.load(); }
  /** @param {string[]} codes @param {import('../base/mouse.js').Pointer} pointer */
  tick(codes, pointer) { this.page.tick(codes, pointer); }
  flush() { this.page.flush(); }
  draw() {}
  callbacks() { return this.page.callbacks(); }
  /** @param {import('../base/listing.js').Roots} roots */
  list(roots) { return this.page.list(this.views, roots); }
  /** @param {boolean} isLastTry */
  pictureSize(isLastTry) { return this.page.pictureSize(isLastTry); }
  backgroundColor() { return this.page.backgroundColor(); }
  explainBlank() { return this.page.explainBlank(); }

  /** @param {string} expression @returns {any} its value in the page */
  evaluate(expression) {
    return this.scripts.run({ text: expression, url: '', name: 'hazumi:probes', line: 0 });
  }

  /** @param {any} thrown */
  fail(thrown) {
    if (!this.#excused.has(thrown)) this.failure ??= toFailure(thrown, this.#session.sources);
  }

  /** @param {unknown} reason @param {Promise<unknown>} promise */
  reject(reason, promise) {
    if (!this.page.handlesRejection(reason, promise)) this.fail(reason);
  }

  peek() {
    this.#peeking = true;
    for (const { callback, code } of this.page.callbacks()) {
      try {
        if (this.#session.hooks.isHooked(code)) callback();
      } catch {
        // A callback that destructures its arguments throws here, so its view must wait for a real call.
      }
    }
    this.#peeking = false;
  }

  createOutside() {
    const session = this.#session;
    const { config, files, pipe, sources } = session;
    return {
      config,
      visit: this.visit,
      url: files.entryUrl,
      announced: () => session.announced,
      scripts: this.scripts,
      settle,
      /** Node's own classes and functions, which the page wraps so that it cannot change them. */
      node: { URL, URLSearchParams, TextDecoder, Buffer },
      send: (/** @type {Uint8Array} */ bytes) => void (this.isClosed || pipe.writeBlock('@calls', bytes)),
      ask: (/** @type {Uint8Array} */ bytes) => pipe.ask(bytes),
      needPixels: () => {
        // The page goes no further, since it might search blank pixels for ever.
        this.needsPixels = true;
        throw new Failure('the game read pixels that were not drawn');
      },
      countPixels,
      reload: () => void (this.wantsReload = true),
      hasFailed: () => this.failure !== null || this.needsPixels,
      fail: (/** @type {unknown} */ thrown) => this.fail(thrown),
      refuse: (/** @type {string} */ text) => this.fail(new Failure(text)),
      excuse: (/** @type {object} */ error) => void this.#excused.add(error),
      warn: (/** @type {string} */ text) => session.warn(text),
      stepAside: (/** @type {string} */ what, hasFallback = false) => session.stepAside(what, hasFallback),
      /** For something that changes only the picture. @param {string} what */
      stepAsideToDraw: (what) => void (this.visit.drawing && session.stepAside(what)),
      print: (/** @type {unknown[]} */ values) => void (this.needsPixels || session.print(values)),
      isRemote: (/** @type {string} */ url) => files.isRemote(url) && !files.find(url),
      explain: (/** @type {string} */ url) => files.explain(url),
      code: (/** @type {string} */ url) => (files.find(url) ? this.#codeAt(url) : null),
      /** @param {string} url @returns {Uint8Array | null} bytes that the page must not change */
      read: (url) => {
        const file = files.find(url);
        if (!file) return null;
        return sources.hasHoles(file) ? Buffer.from(this.#codeAt(url).text) : files.read(file);
      },
    };
  }

  /** @param {string} url @returns {Code} */
  #codeAt(url) {
    const { files, sources } = this.#session;
    const file = files.find(url);
    if (file) {
      const source = sources.get(file);
      return { text: source.edit(this.visit.values), url, name: source.name, line: 0 };
    }
    const code = this.page.embeddedCode(url);
    if (!code) throw new Failure(files.explain(url));
    return code;
  }
}

module.exports = { NodeTab };
