// The first code that runs in each page, frame and worker of a real browser. Timers, frame callbacks and random numbers
// become those of base/, so that a game gives the same numbers here as under Node.
'use strict';

const outside = require('../base/outside.js');

/**
 * @typedef {object} Given
 * @property {import('../main.js').Config} config
 * @property {{seed: number, tick: number}} visit
 * @property {string} see The global that the probes' hooks call.
 * @property {string} reader The source of a function that evaluates a probe.
 * @property {Record<string, number>} leads As injected/webgl.js takes them.
 * @property {number} unseen How many ticks will pass before a picture is taken.
 * @property {{driver: string, report: string, frame: string}} names Of the globals through which Node and the page talk.
 * @property {boolean} hasVirtualTime
 */

/** @type {any} */
const self = globalThis;

/** @param {string} name @returns {any} the top page's driver, unless this is that page or may not reach it */
function driverAbove(name) {
  try {
    return self === self.top ? null : self.top[name];
  } catch {
    return null;
  }
}

/** @param {'page' | 'worker'} kind @param {Given} given */
function install(kind, given) {
  const above = kind === 'page' && driverAbove(given.names.driver);
  const isTop = self === self.top;
  const visit = { ...given.visit, tick: above ? above.ticks() : given.visit.tick };
  // A browser runs promise callbacks by itself, and reports what a callback throws.
  const fail = (/** @type {unknown} */ thrown) => self.reportError(thrown);
  Object.assign(outside, { config: given.config, visit, fail, hasFailed: () => false, settle() {} });
  Object.assign(self.crypto, require('../base/random.js').globals.crypto);
  // A frame of another origin is out of reach, and keeps the browser's clock.
  if (kind === 'page' && !isTop && !above) return;

  const realm = require('./realm.js');
  if (kind === 'worker') return require('./workers.js').serveFromWorker(realm);
  require('./workers.js').watchWorkers();
  require('./sound.js');
  if (above) above.addFrame(self, realm);
  else Object.defineProperty(self, given.names.driver, { value: require('./page.js').drive(given, realm) });
}

module.exports = { install };
