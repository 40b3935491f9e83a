// Finds where a source keeps its variables, so that they can be listed. It reads tokens and brackets, and is no parser:
// a name too many does no harm, and the hooks are compiled before they are trusted.
'use strict';

/**
 * @typedef {object} Scope
 * @property {string[]} names Of its variables, and perhaps `this`.
 * @property {number} body Where its first statement may stand.
 * @property {number} head Where the text begins by which game.scope would name it.
 */

const TOKEN = new RegExp([
  /\/\/.*|\/\*[^]*?\*\//,
  /"(?:\\[^]|[^"\n])*"|'(?:\\[^]|[^'\n])*'/,
  /`(?:\\[^]|\$\{(?:[^{}`]|`[^`]*`|\{[^{}]*\})*\}|[^`])*`/,
  /(?<=[=(,:!&|?;{[] ?|return )\/(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\\\n])+\//,
  /[\w$]+|\S/,
].map(({ source }) => source).join('|'), 'g');
const RESERVED = new RegExp('^(?:\\d.*|async|await|class|const|delete|enum|extends|false|function|import|let|new|null|super|this|' +
  'true|typeof|var|void|yield|default|case|if|for|in|do|while|return|static|private|public|protected|package|interface|implements)$');
const CONTROL = /^(if|for|await|while|switch|catch|with|constructor)$/;
const BETWEEN_HEAD_AND_BODY = /^\s*(:\s*[\w$][\w$<>[\]|., ]*)?(=>)?\s*$/;
/** A function of such a name is likely to be a method of the player, or of the scene that has the player. */
const PLAYS = /update|tick|step|create|init|loop|frame|move/i;

/** @param {string} code @returns {{top: string[], functions: Scope[]}} */
function findScopes(code) {
  /** @typedef {Scope & {plays: boolean, hasClosures: boolean}} Found */
  /** @type {Found[]} */
  const found = [{ names: [], body: 0, head: 0, plays: false, hasClosures: false }];
  /** @type {{scope: Found, word: string, start: number, isDeclaring: boolean}[]} The open brackets, each with the word before it. */
  const open = [{ scope: found[0], word: '', start: 0, isDeclaring: false }];
  let [last, closed] = ['', { word: '', start: 0, end: 0 }];
  for (const { 0: token, index } of code.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(token)) continue;
    const inner = open[open.length - 1];
    const isName = /^[\w$]+$/.test(token) && !RESERVED.test(token);
    if (isName && (/^(let|const|var|class)$/.test(last) || (last === ',' && inner.isDeclaring))) inner.scope.names.push(token);
    if (/^(let|const|var|;)$/.test(token)) inner.isDeclaring = token !== ';';
    if (token === 'this' && inner.scope.plays) inner.scope.names.push(token);
    if (')]}'.includes(token) && open.length > 1) open.pop();
    if (token === ')') closed = { ...inner, end: index + 1 };
    if ('([{'.includes(token)) {
      let { scope } = inner;
      if (token === '{' && index - closed.end < 80 && opensFunction(code, closed, index)) {
        scope.hasClosures = true;
        const head = headOf(code, closed.start);
        const directive = /^\s*(['"])use strict\1;?/.exec(code.slice(index + 1, index + 80))?.[0] ?? '';
        const plays = PLAYS.test(code.slice(head, closed.start));
        found.push((scope = { names: [], body: index + 1 + directive.length, head, plays, hasClosures: false }));
      }
      open.push({ scope, word: last, start: index, isDeclaring: false });
    }
    last = token;
  }
  const [top, ...functions] = found.map((scope) => ({ ...scope, names: [...new Set(scope.names)] }));
  return { top: top.names, functions: functions.filter(({ names, plays, hasClosures }) => names.length > 0 && (plays || hasClosures)) };
}

/** @param {string} code @param {{word: string, start: number, end: number}} brackets The latest round ones. @param {number} brace */
function opensFunction(code, { word, start, end }, brace) {
  return end > 0 && !CONTROL.test(word) && BETWEEN_HEAD_AND_BODY.test(code.slice(end, brace)) &&
    !/[\n;]/.test(code.slice(start, end)) && !/\bextends\s+[\w$.]+$/.test(code.slice(Math.max(start - 80, 0), start));
}

/** @param {string} code @param {number} bracket @returns {number} where its statement begins on that line */
const headOf = (code, bracket) => bracket - (/[^\s;{}>][^\n;{}>]*$/.exec(code.slice(Math.max(bracket - 60, 0), bracket))?.[0].length ?? 0);

module.exports = { findScopes };
