// Lists what a page has now, for `inspect` and `init`: each value that can be reached from the game's variables, under
// the plainest expression that reaches it, and the DOM's text and buttons.
'use strict';

const { selectorOf } = require('./selector_of.js');

/**
 * @typedef {object} Roots The game's variables.
 * @property {string[]} globals Names that may be those of global ones.
 * @property {{names: string[], scope: [string, number, string] | null}[]} hooks What each sees, and any game.scope that it needs.
 */

/** @type {any} */
const self = globalThis;
const evaluate = self.eval;
const [MOST_VALUES, MOST_COST, MOST_KEYS, MOST_ITEMS, LONGEST_TEXT] = [4000, 18, 300, 12, 100];

// These four only decide what is listed first, and what is worth a look beyond an object's own keys.
const PLAYER = /player|hero|character|avatar/i;
const PLUMBING = /^(_.*|sys|renderer|textures?|cache|plugins|events|parent|input|loader|load|registry|manager|sound|audio|config|prototype)$/;
const LIBRARY = /^(Phaser|PIXI|Matter|THREE|createjs)$/;
const USUAL = ['x', 'y', 'pos', 'position', 'vel', 'body', 'text', 'isGrounded()', 'curAnim()'];

/** @type {Set<string>} */
let builtIn = new Set();
/**
 * @type {Set<number>} The hooks that have been reached, the earliest first. An object that two of them see is listed under
 * the earlier, and so keeps its expression when the later is reached.
 */
const reached = new Set();

/** Is called before the game runs. */
const noteBuiltIns = () => void (builtIn = new Set(Object.keys(self)));

/** @param {() => unknown} read */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @param {any} value */
const isOfBrowser = (value) => value === self || typeof value.nodeType === 'number' || (value.canvas && (value.fillRect || value.drawArrays));

/** An item that says that it is the player is listed however late in its list it comes. @param {any} item */
const isPlayer = (item) => typeof item === 'object' &&
  attempt(() => [item.name, item.type, item.tag, item.constructor.name].some((label) => /^player$/i.test(label)));

/** @param {any} owner @returns {[string, unknown][]} each with the text that is added to the owner's expression */
function membersOf(owner) {
  if (Array.isArray(owner) || ArrayBuffer.isView(owner)) {
    const items = /** @type {unknown[]} */ (owner);
    const late = Array.isArray(owner) ? items.slice(0, MOST_KEYS).findIndex(isPlayer) : -1;
    const indices = [...Array(Math.min(items.length, MOST_ITEMS)).keys(), ...(late < MOST_ITEMS ? [] : [late])];
    return [['.length', items.length], ...indices.map((index) => /** @type {[string, unknown]} */ ([`[${index}]`, items[index]]))];
  }
  if (owner instanceof Map) {
    const keys = [...owner.keys()].slice(0, MOST_ITEMS).filter((key) => typeof key === 'string' || typeof key === 'number');
    return keys.map((key) => [`.get(${JSON.stringify(key)})`, owner.get(key)]);
  }
  const own = Object.keys(owner);
  const keys = new Set([...USUAL.filter((key) => key.replace('()', '') in owner), ...(own.length > MOST_KEYS ? [] : own)]);
  return [...keys].map((key) => {
    if (USUAL.includes(key) && key.endsWith('()')) return [`.${key}`, attempt(() => owner[key.slice(0, -2)]())];
    return [/^[A-Za-z_$][\w$]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`, attempt(() => owner[key])];
  });
}

/** @param {string} path @param {string} step */
const costOf = (path, step) => (PLUMBING.test(step.slice(1)) ? 7 : step[0] === '[' ? 4 : PLAYER.test(path + step) ? 1 : 2);

/**
 * Goes through the objects in the order of their expressions' cost, and through each only once.
 * @param {[string, unknown, number][]} roots Each with the index of its scope, or -1.
 */
function walk(roots) {
  /** @type {(typeof roots)[]} By cost. */
  const queues = Array.from({ length: MOST_COST }, () => []);
  for (const root of roots) queues[LIBRARY.test(root[0]) ? MOST_COST - 1 : root[2] < 0 ? 0 : PLAYER.test(root[0]) ? 1 : 3].push(root);
  const [values, seen] = [/** @type {typeof roots} */ ([]), new Set()];
  for (const [cost, queue] of queues.entries()) {
    for (const [path, value, scope] of queue) {
      if (values.length === MOST_VALUES) return values;
      const identity = Object(value) === value ? value : `${scope} ${path}`;
      if (seen.has(identity)) continue;
      seen.add(identity);
      if (Number.isFinite(value) || typeof value === 'boolean' || (typeof value === 'string' && value.length <= LONGEST_TEXT)) {
        values.push([path, value, scope]);
      } else if (identity === value) {
        const members = /** @type {[string, unknown][]} */ (attempt(() => (isOfBrowser(value) ? [] : membersOf(value))) ?? []);
        for (const [step, member] of members) queues[cost + costOf(path, step)]?.push([path + step, member, scope]);
      }
    }
  }
  return values;
}

/**
 * @param {(((index: number) => unknown) | undefined)[]} views The global one, and then each hook's.
 * @param {Roots} roots
 * @param {any[]} controls The elements that can be clicked.
 */
function listPage(views, { globals, hooks }, controls) {
  const names = [...Object.keys(self).filter((name) => !builtIn.has(name) && /^(?!__)[A-Za-z_$][\w$]*$/.test(name)), ...globals];
  /** @type {[string, unknown, number][]} */
  const roots = names.map((name) => [name, attempt(() => evaluate(name)), -1]);
  for (const hook of hooks.keys()) if (views[hook + 1]) reached.add(hook);
  for (const hook of reached) {
    const { names: own, scope } = hooks[hook];
    for (const [index, name] of own.entries()) roots.push([name, attempt(() => views[hook + 1]?.(index)), scope ? hook : -1]);
  }
  const texts = [...self.document.querySelectorAll('body [id], body [class]')]
    .filter((element) => !element.matches('script, style, canvas') && element.children.length === 0 && !controls.includes(element))
    .filter(({ textContent }) => textContent.trim() && textContent.length <= LONGEST_TEXT).slice(0, 40)
    .map((element) => [`document.querySelector('${selectorOf(element)}').textContent`, element.textContent, -1]);
  return JSON.stringify({
    values: [...texts, ...walk(roots)],
    scopes: hooks.map(({ scope }) => scope),
    controls: controls.slice(0, 40).map((element) => [selectorOf(element), (element.value || element.textContent).trim().slice(0, LONGEST_TEXT)]),
  });
}

module.exports = { listPage, noteBuiltIns };
