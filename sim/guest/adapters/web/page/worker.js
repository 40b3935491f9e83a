// A worker runs on the page's own thread, so its answers always come in the same tick.
'use strict';

const { later } = require('./clock.js');
const { EventTarget, fire } = require('./events.js');
const { DOMException } = require('./exception.js');
const host = require('./host.js');
const { structuredClone } = require('./messages.js');
const { embeddedCode, findCode, resolve } = require('./urls.js');

const QUICK_GLOBALS = 'Array, Math, Number, Object, parseInt';

/**
 * A name that is looked up through `with` is many times as slow, so the script's variables, and the globals of inner
 * loops, are kept inside it.
 * @param {string} url @param {object} scope Its properties come before the page's globals.
 */
function runIn(url, scope) {
  const code = findCode(url);
  if (!code) return host.refuse(host.explain(url));
  const body = `(function () {${code.text}\n;this.onmessage = onmessage; }).call(this)`;
  const text = `(function () { with (this) ((${QUICK_GLOBALS}) => ${body})(${QUICK_GLOBALS}); })`;
  host.scripts.run({ ...code, text }).call(scope);
}

/** @param {string} url */
function importScript(url) {
  const code = findCode(url);
  if (!code) throw new DOMException(host.explain(url), 'NetworkError');
  host.scripts.run(code);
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
      importScripts: (/** @type {string[]} */ ...urls) => urls.forEach((each) => importScript(resolve(each, url))),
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

module.exports = { Worker };
