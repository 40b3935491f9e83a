// A fresh JavaScript world for one page, with the adapter's own modules evaluated inside it.
'use strict';

const path = require('path').posix;
const vm = require('vm');

/** The adapter's modules get these as parameters, since a game may well have a `Map` or a `Set` of its own. */
const BUILT_INS = `Array ArrayBuffer Boolean DataView Date Error Float32Array Float64Array Function Int32Array JSON Map
  Math Number Object Promise Proxy RangeError Reflect RegExp Set String Symbol SyntaxError TypeError Uint16Array
  Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet globalThis isFinite isNaN parseFloat parseInt`
  .split(/\s+/)
  .join();

const builtIns = new vm.Script(`[${BUILT_INS}]`);
/** @type {Map<string, vm.Script>} */
const compiled = new Map();
/** @type {Map<string, string>} Joining paths anew would take a twentieth of a reset. */
const resolved = new Map();

/** @param {string} from @param {string} id */
function resolve(from, id) {
  let name = resolved.get(from + id);
  if (!name) resolved.set(from + id, (name = path.join(from, '..', id)));
  return name;
}

/** @param {Record<string, string>} modules */
function createRealm(modules) {
  // Where Node has them, plain globals are several times as fast as those of an ordinary context.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  const values = builtIns.runInContext(context);
  /** @type {Map<string, {exports: any}>} */
  const loaded = new Map();

  /** @param {string} name @returns {any} */
  function load(name) {
    let module = loaded.get(name);
    if (module) return module.exports;
    let script = compiled.get(name);
    if (!script) {
      // The inner function lets a module declare one of those names for itself.
      const code = `(function (${BUILT_INS}) { return (function (module, exports, require) {${modules[name]}\n}); })`;
      compiled.set(name, (script = new vm.Script(code, { filename: `hazumi:${name}` })));
    }
    loaded.set(name, (module = { exports: {} }));
    const require = (/** @type {string} */ id) => load(resolve(name, id));
    script.runInContext(context)(...values)(module, module.exports, require);
    return module.exports;
  }
  return { context, load };
}

/**
 * Runs promise callbacks until none is left, and reports rejections that nobody handled, as a browser does after each
 * task. The only other way is a turn of Node's event loop, which costs more than a whole tick of a small game.
 * @type {() => void}
 */
const settle = /** @type {any} */ (process)._tickCallback;

module.exports = { createRealm, settle };
