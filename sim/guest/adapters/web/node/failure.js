// Turns what a game threw into one line that names the user's own file.
'use strict';

/** An error whose message is ready for the user. */
class Failure extends Error {}

const FRAME = /^\s+at (?:.*? \()?(?:async )?(.+?):(\d+):\d+\)?$/gm;
const NOT_THE_GAME = /^(hazumi:|node:|\[eval\]|eval at )/;

/** @param {unknown} value */
const inspect = (value) => require('util').inspect(value, { depth: 1, breakLength: Infinity });

/** @param {any} thrown @returns {string} its message, without the place */
function messageOf(thrown) {
  if (typeof thrown?.message === 'string') return `${thrown.name ?? 'Error'}: ${thrown.message}`;
  return `uncaught ${inspect(thrown)}`;
}

/** @param {any} thrown @returns {Failure} */
function toFailure(thrown) {
  if (thrown instanceof Failure) return thrown;
  const frames = [...String(thrown?.stack).matchAll(FRAME)]
    .filter(([, file]) => !NOT_THE_GAME.test(file))
    .map(([, file, line]) => ({ file, place: `${file}:${line}` }));
  if (frames.length === 0) return new Failure(messageOf(thrown));
  // What a library throws is mostly the fault of its caller.
  const caller = frames.find(({ file }) => file !== frames[0].file);
  return new Failure(`${frames[0].place}: ${messageOf(thrown)}${caller ? ` (called from ${caller.place})` : ''}`);
}

/** @param {any} error From compiling or linking. Node begins its stack with the place. @param {string} file */
function syntaxFailure(error, file) {
  const [first] = String(error.stack).split('\n');
  return new Failure(`${/^.+:\d+$/.test(first) ? first : file}: ${messageOf(error)}`);
}

module.exports = { Failure, messageOf, syntaxFailure, toFailure };
