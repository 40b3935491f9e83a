// Messages and workers. A worker runs on the page's own thread, so its answers always come in the same tick.
'use strict';

const { later, setTimeout } = require('./clock.js');
const { source } = require('./drawing.js');
const { EventTarget, fire } = require('./events.js');
const host = require('./host.js');
const { embeddedCode, location, resolve } = require('./urls.js');

const QUICK_GLOBALS = 'Array, Math, Number, Object, parseInt';

/** What is neither plain data nor a collection is passed as it is. @param {any} value @returns {any} */
function structuredClone(value, /** @type {unknown} */ _options = undefined, copies = new Map()) {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const clone = (/** @type {unknown} */ each) => structuredClone(each, _options, copies);
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof Map) return new Map([...value].map(([key, each]) => [clone(key), clone(each)]));
  if (value instanceof Set) return new Set([...value].map(clone));
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return Object(value).slice?.(0) ?? value;
  if (value instanceof RegExp || /^(Blob|ImageData)$/.test(value.constructor?.name) || source in value) return value;
  const copy = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  for (const [key, each] of Object.entries(value)) Reflect.set(copy, key, clone(each));
  return copy;
}

/** It goes by a timer, so a page that keeps messaging itself still lets time pass. @param {object} target */
function deliver(target, /** @type {unknown} */ message, init = {}) {
  const data = structuredClone(message);
  setTimeout(() => fire(target, 'message', { data, ...init }));
}

class MessagePort extends EventTarget {
  /** @type {object} */
  peer = this;

  postMessage(/** @type {unknown} */ message) { deliver(this.peer, message); }
  start() {}
  close() {}
}

class MessageChannel {
  port1 = new MessagePort();
  port2 = new MessagePort();

  constructor() {
    this.port1.peer = this.port2;
    this.port2.peer = this.port1;
  }
}

/**
 * A name that is looked up through `with` is many times as slow, so the script's variables, and the globals of inner
 * loops, are kept inside it.
 * @param {string} url @param {object} scope Its properties come before the page's globals.
 */
function runIn(url, scope) {
  const code = embeddedCode(url) ?? host.code(url);
  if (!code) return host.refuse(host.explain(url));
  const body = `(function () {${code.text}\n;this.onmessage = onmessage; }).call(this)`;
  const text = `(function () { with (this) ((${QUICK_GLOBALS}) => ${body})(${QUICK_GLOBALS}); })`;
  host.scripts.run({ ...code, text }).call(scope);
}

class Worker extends EventTarget {
  /** @type {EventTarget | null} */
  #scope = new EventTarget();

  /** @param {unknown} script */
  constructor(script) {
    super();
    const url = resolve(script);
    const scope = /** @type {EventTarget} */ (this.#scope);
    const code = embeddedCode(url);
    Object.assign(scope, {
      self: scope,
      WorkerGlobalScope: EventTarget,
      addEventListener: scope.addEventListener.bind(scope),
      postMessage: (/** @type {unknown} */ message) => this.#post(this, message),
      importScripts: (/** @type {string[]} */ ...urls) =>
        urls.forEach((each) => host.scripts.run(Object(host.code(resolve(each, url))))),
      close: () => this.terminate(),
    });
    // A blob's URL may be revoked at once.
    if (code) runIn(url, scope);
    else later(() => runIn(url, scope));
  }

  postMessage(/** @type {unknown} */ message) { if (this.#scope) this.#post(this.#scope, message); }
  terminate() { this.#scope = null; }

  /** @param {object} target @param {unknown} message */
  #post(target, message) {
    const data = structuredClone(message);
    later(() => this.#scope && fire(target, 'message', { data }));
  }
}

/** @param {unknown} message */
const postMessage = (message) => deliver(globalThis, message, { source: globalThis, origin: location.origin });

module.exports = { MessageChannel, Worker, postMessage, structuredClone };
