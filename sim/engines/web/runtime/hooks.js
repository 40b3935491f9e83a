// Lets probes see variables that are not global. A hook is a call put into the game's source, which hands over a
// closure that evaluates the probes in that place. It needs no debugger and no eval, so the game keeps its speed.
'use strict';

const vm = require('vm');

/** @typedef {import('./source.js').Source} Source */

/** The global that hooks call, with their number and the closure. If it returns true, the function returns at once. */
const SEE = '__hazumi_see';
/** Each new hook costs a replay of the run. */
const MOST_CALLBACKS = 16;
/** A longer source is taken for a library, whose variables are not listed. */
const LONGEST_OWN_SOURCE = 400_000;

/** @param {string} code A function's source. @returns {{offset: number, isBlock: boolean} | null} */
function findBody(code) {
  let depth = 0;
  for (const { 0: token, index } of code.matchAll(/\/\*[^]*?\*\/|\/\/.*|=>\s*\{?|[(){]/g)) {
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (depth === 0 && token[0] !== '/') {
      const offset = index + token.length;
      const directive = /^\s*(['"])use strict\1;?/.exec(code.slice(offset))?.[0] ?? '';
      return { offset: offset + directive.length, isBlock: token.endsWith('{') };
    }
  }
  return null;
}

/** @param {string} code @param {string} name @returns {boolean} true also if there is nothing to tell by */
function compiles(code, name) {
  const { findCompiler, isTypeScript } = require('./typescript.js');
  const asTypeScript = () => findCompiler(require('path').resolve(name))?.(code, name) ?? true;
  for (const compile of isTypeScript(name) ? [asTypeScript] : [() => new vm.Script(code), () => new vm.SourceTextModule(code)]) {
    try {
      return Boolean(compile());
    } catch {
      // Code that is no script may still be a module, or the other way round.
    }
  }
  return false;
}

/** @param {Source} source @param {number} offset @param {string} statement @returns {boolean} */
function takesStatement({ name, original }, offset, statement) {
  let [before, after] = [original.slice(0, offset), original.slice(offset)];
  // A hook must not take the place of the body of an `if` or a loop that has no braces.
  const last = before.slice(-200);
  if (/(\b(if|for|while)\s*\(.*\)|\b(else|let|return))\s*$/.test(last)) return false;
  // Nor may it cut in two a statement whose halves both compile.
  const isBetweenStatements = /(^|[;{}>])\s*$/.test(last) || (/\n\s*$/.test(last) && !/^\s*[-+([`/]/.test(after));
  if (!isBetweenStatements) return false;
  if (/\.(html?|vue|svelte)$/i.test(name)) {
    before = before.replace(/^[^]*<script\b[^>]*>/i, '');
    after = after.replace(/<\/script[^]*/i, '');
  }
  return compiles(before + statement + after, name);
}

/** @param {string} code @param {string} name @returns {number} roughly how many variables of that name it makes */
function countDeclarations(code, name) {
  const word = name.replaceAll('$', '\\$');
  const declared = String.raw`\b(?:let|const|var)\s+(?:[^;]{0,200}?[,{[]\s*)?${word}\s*[=,;}\]\r\n]`;
  const assigned = String.raw`\b(?:window|globalThis)\.${word}\s*=[^=]`;
  return code.includes(name) ? (code.match(new RegExp(`${declared}|${assigned}`, 'g'))?.length ?? 0) : 0;
}

/** @param {string[]} expressions @returns {string} the source of a function from an expression's index to its value */
function readerOf(expressions) {
  const cases = expressions.map((expression, index) => `case ${index}: return (${expression.replace(/\n/g, ' ')});`);
  return `__probe => { switch (__probe) { ${cases.join(' ')} } }`;
}

/** @param {Source} source @returns {string} its text, with spaces for all that is not in a script of a page */
function codeOf({ name, original }) {
  if (!/\.(html?|vue|svelte)$/i.test(name)) return original;
  const script = /(?<=<script\b(?![^>]*\btype=["']?(?!module|\w+\/javascript)[a-z])[^>]*>)[^]*?(?=<\/script)/gi;
  let code = '';
  for (const { 0: text, index } of original.matchAll(script)) code += `${';'.padEnd(index - code.length)}${text}`;
  return code;
}

class Hooks {
  /** What base/listing.js starts from, if the game's values are to be listed. */
  roots = {
    globals: /** @type {string[]} */ ([]),
    hooks: /** @type {{names: string[], scope: [string, number, string] | null}[]} */ ([]),
  };
  /** @type {Map<string, string[]>} The names at the top of each file, likewise. */
  #topNames = new Map();
  #sources;
  #hooksModules;
  /** @type {Set<string>} The source of each callback that has been considered. */
  #considered = new Set();
  #callbacks = 0;
  /** The probes' names that may have two meanings, and how many sources had been loaded when they were found. */
  #doubts = { sources: 0, names: /** @type {string[]} */ ([]) };
  /** @type {Map<string, string>} */
  #moduleEnds = new Map();

  /**
   * @param {Pick<import('../main.js').Config, 'probes' | 'scope' | 'lists'>} config
   * @param {Pick<import('./sources.js').Sources, 'all' | 'onLoad'>} sources
   * @param {string[]} [builtIn] The places of the hooks that a build has put in.
   */
  constructor({ probes, scope, lists }, sources, builtIn) {
    /** Where each hook is, for messages. */
    this.places = [...(builtIn ?? [])];
    this.#hooksModules = probes.length > 0 && !scope && !builtIn;
    /** The source of a function from a probe's index to its value. */
    this.reader = readerOf(probes.map(({ expression }) => expression));
    this.automatic = probes.length > 0 && !scope;
    this.#sources = sources;
    if (scope) sources.onLoad = (source) => this.#hookScope(source);
    if (lists && !builtIn) sources.onLoad = (source) => this.#hookAll(source);
  }

  /** @param {number} view The global one is 0, and each hook's follows. */
  placeOf(view) {
    return view === 0 ? 'among the globals' : this.places[view - 1];
  }

  /** @param {string} file @param {number} part Of a page with several. @returns {string} what to add to its end */
  forModule(file, part) {
    const key = `${file}:${part}`;
    const names = this.#topNames.get(file);
    if (names && !this.#moduleEnds.has(key)) this.#moduleEnds.set(key, `\n;${this.#listingCall(names, null)};`);
    if (this.#hooksModules && !this.#moduleEnds.has(key)) this.#moduleEnds.set(key, `\n;${this.#call(`in ${file}`)};`);
    return this.#moduleEnds.get(key) ?? '';
  }

  /** @param {string} code A function's source. @returns {boolean} whether its body begins with a hook */
  isHooked(code) {
    const body = code.includes(SEE) && findBody(code);
    return body ? code.startsWith(body.isBlock ? `;if (${SEE}` : SEE, body.offset) : false;
  }

  /**
   * Hooks the page's callbacks if a probe has not been found, or if one of them may see a second variable of its name.
   * @param {() => {code: string}[]} callbacks @param {import('./probes.js').Probes} probes
   * @returns {boolean} whether the next page will have a new hook
   */
  hookCallbacks(callbacks, probes) {
    const doubtful = this.#doubtfulNames(probes);
    if (this.#callbacks >= MOST_CALLBACKS || !(probes.wantsViews || doubtful.length > 0)) return false;
    // A callback's own locals last for one call, so they are no rivals to a variable that has been found.
    const isWanted = (/** @type {{code: string}} */ { code }) => !this.#considered.has(code) &&
      (probes.wantsViews || doubtful.some((name) => countDeclarations(code, name) === 0));
    return callbacks().filter(isWanted).filter(({ code }) => this.#hookCallback(code)).length > 0;
  }

  /** @param {import('./probes.js').Probes} probes @returns {string[]} those of their names that may have two meanings */
  #doubtfulNames({ names, windowProperties }) {
    const sources = this.#sources.all();
    if (this.#doubts.sources === sources.length) return this.#doubts.names;
    const meanings = (/** @type {string} */ name) => Number(windowProperties?.includes(name)) +
      sources.reduce((sum, { original }) => sum + countDeclarations(original, name), 0);
    this.#doubts = { sources: sources.length, names: names.filter((name) => meanings(name) > 1) };
    return this.#doubts.names;
  }

  /** @param {string} code A callback's source. @returns {boolean} whether it will have a new hook in the next page */
  #hookCallback(code) {
    if (this.#considered.has(code) || this.#callbacks >= MOST_CALLBACKS) return false;
    this.#considered.add(code);
    const body = findBody(code);
    if (!body || this.isHooked(code)) return false;
    const before = this.places.length;
    for (const source of this.#sources.all()) {
      for (let at = -1; (at = source.text.indexOf(code, at + 1)) >= 0; ) {
        const insert = (/** @type {number} */ offset, /** @type {string} */ text) => {
          const start = source.unedit(at + offset);
          source.hooks.push({ start, end: start, text });
        };
        const call = this.#call(`in the function at ${source.placeOf(source.unedit(at))}`);
        insert(body.offset, body.isBlock ? `;if (${call}) return;` : `${call} || (`);
        if (!body.isBlock) insert(code.length, ')');
      }
    }
    if (this.places.length > before) this.#callbacks++;
    return this.places.length > before;
  }

  /** @param {string} place */
  #call(place) {
    return `${SEE}(${this.places.push(place) - 1}, ${this.reader})`;
  }

  /** A worker, or a bundler's config, has no hook to call. @param {string[]} names @param {[string, number, string] | null} scope */
  #listingCall(names, scope) {
    return `globalThis.${SEE} && ${SEE}(${this.roots.hooks.push({ names, scope }) - 1}, ${readerOf(names)})`;
  }

  /** Hooks each function that may keep some of the game's state, so that its variables can be listed. @param {Source} source */
  #hookAll(source) {
    const { name, original } = source;
    if (original.length > LONGEST_OWN_SOURCE || !/\.(m?[jt]sx?|html?)$/i.test(name)) return;
    const code = codeOf(source);
    const { top, functions } = require('./scopes.js').findScopes(code);
    if (top.length > 0) this.#topNames.set(name, top);
    this.roots.globals.push(...top);
    if (/\.min\.js$/.test(name)) return;
    const hooks = functions.map(({ names, head, body }) => {
      const line = original.slice(0, head).split('\n').length;
      return { start: body, end: body, text: `;${this.#listingCall(names, [name, line, code.slice(head, code.indexOf(')', head) + 1)])};` };
    });
    const hooked = hooks.reduceRight((text, hook) => text.slice(0, hook.start) + hook.text + text.slice(hook.start), code);
    if (hooks.length > 0 && compiles(hooked, name)) source.hooks.push(...hooks);
  }

  /**
   * Puts the hook in the first place where a statement may stand: in the body that the scope's line opens, before the
   * scope, or above it.
   */
  #hookScope(/** @type {Source} */ source) {
    const { original } = source;
    for (const { start, end } of source.scope) {
      const text = `;${this.#call(`at ${source.placeOf(start)}`)};`;
      const lineStarts = [...original.matchAll(/^/gm)].map(({ index }) => index).filter((index) => index <= start);
      const inside = /^[^;\n]*?\)\s*(:[^;{=]*)?(=>\s*)?\{/.exec(original.slice(start, end + 200))?.[0].length;
      const offsets = [...(inside ? [start + inside] : []), start, ...lineStarts.slice(-40).reverse()];
      const offset = offsets.find((at) => takesStatement(source, at, text));
      if (offset !== undefined) source.hooks.push({ start: offset, end: offset, text });
    }
  }
}

module.exports = { Hooks, SEE };
