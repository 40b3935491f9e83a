// Reads the probes, and writes their values as a row.
'use strict';

const vm = require('vm');
const { Failure, messageOf } = require('./failure.js');
const { quote } = require('./pipe.js');

/** @typedef {(probe: number) => unknown} View Evaluates a probe in one place of the game's source. */

/** Of four bytes at most, so a cell is within the protocol's limit. */
const MOST_CHARACTERS = 250;
/** Every window has these, but a probe more likely means the game's own variable, so the globals come last. */
const WINDOW_VALUES = /\b(?<!\.)(name|origin|scroll[XY]|(inner|outer)(Width|Height))\b/;

/** @param {unknown} value @returns {string | undefined} */
function toCell(value) {
  switch (typeof value) {
    case 'number':
    case 'bigint':
      return `${value}`;
    case 'boolean':
      return value ? '1' : '0';
    case 'string':
      return quote(Buffer.byteLength(value) > 4 * MOST_CHARACTERS ? value.slice(0, MOST_CHARACTERS) : value);
    default:
      return undefined;
  }
}

/** @param {any} value */
function describe(value) {
  if (value === undefined || value === null) return `it is ${value}`;
  const keys = Object.keys(value).slice(0, 8).join(', ');
  return `it is no number, boolean or text, but ${typeof value === 'object' ? `an object with ${keys}` : 'a function'}`;
}

class Probes {
  #probes;
  #rows = 0;
  /** Whether the last row lacked a probe that the variables of some other place might give. */
  wantsViews = false;

  /** @param {import('../main.js').Config} config */
  constructor({ probes }) {
    this.#probes = probes.map(({ name, expression }) => {
      try {
        new vm.Script(`(${expression.replace(/\n/g, ' ')});`);
      } catch (error) {
        throw new Failure(`probe ${name}: ${messageOf(error)}`);
      }
      const isCommonName = WINDOW_VALUES.test(expression);
      return { name, expression, isCommonName, gaveValue: false, problem: '', isUnknown: false, view: -1 };
    });
  }

  /** Each run settles anew where each probe is read, so that it does not depend on the runs before. */
  forgetViews() {
    for (const probe of this.#probes) probe.view = -1;
  }

  /** @param {(View | undefined)[]} views The first is global. Of the others, the last is the likeliest. */
  read(views) {
    this.wantsViews = false;
    this.#rows++;
    let row = '';
    for (let index = 0; index < this.#probes.length; index++) {
      const { view } = this.#probes[index];
      const cell = (view < 0 ? undefined : this.#readIn(views[view], index)) ?? this.#search(views, index);
      row += index === 0 ? cell : `,${cell}`;
    }
    return row;
  }

  checkAllGaveValues() {
    const probe = this.#probes.find(({ gaveValue }) => !gaveValue);
    // At tick 0 alone, a game has had no chance to give one.
    if (!probe || this.#rows < 2) return;
    const advice = probe.isUnknown ? '; set game.scope to some text of the source where that name is in sight' : '';
    throw new Failure(`probe ${probe.name} never gave a value: ${probe.problem || 'it was never reached'}${advice}`);
  }

  /** @param {(View | undefined)[]} views @param {number} index */
  #search(views, index) {
    const probe = this.#probes[index];
    // Once it has been found, another variable of the same name must not stand in for it.
    if (probe.view >= 0) return '';
    probe.problem = '';
    for (let tried = 0; tried < views.length; tried++) {
      const view = (views.length - tried - Number(probe.isCommonName)) % views.length;
      const cell = this.#readIn(views[view], index);
      if (cell === undefined) continue;
      const isInDoubt = view === 0 && probe.isCommonName;
      this.wantsViews ||= isInDoubt;
      Object.assign(probe, { view: isInDoubt ? -1 : view, gaveValue: true });
      return cell;
    }
    this.wantsViews ||= !probe.problem.startsWith('TypeError') || /\bthis\b/.test(probe.expression);
    return '';
  }

  /** @param {View | undefined} view @param {number} index */
  #readIn(view, index) {
    if (!view) return undefined;
    const probe = this.#probes[index];
    let problem;
    try {
      const value = view(index);
      const cell = toCell(value);
      if (cell !== undefined || probe.view >= 0) return cell;
      problem = describe(value);
    } catch (error) {
      problem = messageOf(error);
    }
    // The place that knows the name has the most to say.
    if (!probe.problem || probe.isUnknown) {
      Object.assign(probe, { problem, isUnknown: problem.endsWith(' is not defined') });
    }
    return undefined;
  }
}

module.exports = { Probes };
