// Finds a scene's text in a game's source, whatever the white space.
'use strict';

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const NUMBER = String.raw`[-+]?(?:0[xob][\da-fA-F_]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)`;
const NAME = String.raw`-?[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*`;
const PLAIN = String.raw`[^\n;()[\]{}]`;
const BRACKETS = String.raw`[([{](?:${PLAIN}|[([{]${PLAIN}*[)\]}])*[)\]}]`;

/** What a hole takes where no text bounds it on one side. */
const ONE_VALUE = String.raw`(?<![\w$.])(?:${NUMBER}|${STRING}|${NAME})(?![\w$])`;
/** What it takes between two texts: as little as will do of one expression. */
const EXPRESSION = String.raw`(?![=\s])(?:${STRING}|${BRACKETS}|[^\n;,()[\]{}'"])+?`;

/** @param {string} text */
const literally = (text) =>
  text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/(?<=\w)\s+(?=\w)/g, '\\s+')
    .replace(/\s+/g, '\\s*');

/** @param {string} text @param {string} pattern Kept from matching part of a longer word. */
const wholeWords = (text, pattern) =>
  new RegExp((/^\w/.test(text) ? '(?<![\\w$])' : '') + pattern + (/\w$/.test(text) ? '(?![\\w$])' : ''), 'dg');

/** @param {string} text */
const textPattern = (text) => wholeWords(text.trim(), `(${literally(text.trim())})`);

/** @param {string} text With `{}` for the hole. */
function holePattern(text) {
  const [before, ...rest] = text.trim().split('{}');
  const after = rest.join('{}');
  const hole = before && after ? EXPRESSION : ONE_VALUE;
  return wholeWords(text.trim(), `${literally(before)}(${hole})${literally(after)}`);
}

/** @param {RegExp} pattern @param {string} source @returns {{start: number, end: number}[]} where its group is */
function findAll(pattern, source) {
  const found = [];
  for (let match; (match = pattern.exec(source)); ) {
    const [start, end] = /** @type {RegExpIndicesArray} */ (match.indices)[1];
    found.push({ start, end });
    // The text after one hole may be the text before the next.
    pattern.lastIndex = Math.max(end, match.index + 1);
  }
  return found;
}

module.exports = { findAll, holePattern, textPattern };
