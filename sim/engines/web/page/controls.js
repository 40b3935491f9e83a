// The buttons of the DOM. They are not in the picture, so a timeline cannot point at them.
'use strict';

const { inherited, styleOf } = require('../css/cascade.js');
const { hearsClicks } = require('../base/events.js');
const { isShown } = require('../css/layout.js');
const { collect, isElement, tree } = require('../dom/nodes.js');
const { selectorOf } = require('../base/selector_of.js');
const { picture } = require('../picture/picture.js');

/** @typedef {import('../elements/element.js').Element} Element */
/** @typedef {import('../dom/nodes.js').Node} Node */

const BUTTONS = 'button, input[type=button], input[type=submit], [role=button], a[href]:not([href*="//"])';
const NAMING = ['id', 'class', 'title', 'aria-label', 'onclick'];
const STARTS = /\b(start|play|begin|new game)\b/;
const GOES_ON = /\b(continue|next|skip|ok|okay|go|enter|ready|launch|click|tap|easy|normal|1)\b/;
const ASIDES = new RegExp(
  '\\b(about|audio|back|credits|fullscreen|help|how|music|mute|options|pause|quit|' +
    'reset|restart|settings|share|sound|tweet)\\b',
);
/** More words than this are a screen of text, rather than a label. */
const WORDS_IN_A_LABEL = 5;
const MOST_LISTED = 8;

/** How surely a control starts the game. A game that is under way may well offer a new one. */
const Sign = { against: -2, anyButton: -1, none: 0, inProse: 1, goesOn: 2, named: 3, newGame: 4, labelled: 5 };

/** @type {WeakSet<Element>} Those that have had their turn. A second press might start a second loop. */
const spent = new WeakSet();

/**
 * An element that has an animation is taken to be fading in, and so to be visible.
 * @param {Element | null} element @returns {boolean}
 */
function isFadedOut(element) {
  if (!element) return false;
  const { opacity, animation, animationName } = styleOf(element);
  return (Number(opacity) === 0 && !animation && !animationName) || isFadedOut(element.parentElement);
}

/** @param {Element} element */
function isControl(element) {
  if (picture.layers.some((layer) => layer === element) || element.hasAttribute('disabled')) return false;
  if (!hearsClicks(element) && !element.matches(BUTTONS) && styleOf(element).cursor !== 'pointer') return false;
  const isOutOfReach = inherited(element, 'visibility') === 'hidden' || inherited(element, 'pointerEvents') === 'none';
  return isShown(element) && !isOutOfReach && !isFadedOut(element);
}

const controls = () => [...collect(tree.document.body, isControl)];

/** @param {Node} node @returns {string} */
function textOf(node) {
  if (!isElement(node)) return node.nodeType === 3 ? node.textContent : '';
  const own = node.getAttribute(node.localName === 'input' ? 'value' : 'alt');
  return isShown(node) ? (own ?? node.childNodes.map(textOf).join(' ')).replace(/\s+/g, ' ').trim() : '';
}

/** @param {string} text @returns {string} 'start game' for 'startGame' or 'START_GAME!' */
const wordsOf = (text) =>
  text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase().replace(/[^a-z\d]+/g, ' ').trim();

/** @param {Element} control */
function signOf(control) {
  const text = wordsOf(textOf(control));
  const names = wordsOf(NAMING.map((name) => control.getAttribute(name)).join());
  if (text.split(' ').length > WORDS_IN_A_LABEL) {
    return STARTS.test(`${text} ${names}`) || GOES_ON.test(text) ? Sign.inProse : Sign.none;
  }
  if (ASIDES.test(text)) return Sign.against;
  if (STARTS.test(text)) return text.includes('new game') ? Sign.newGame : Sign.labelled;
  if (ASIDES.test(names)) return Sign.against;
  return STARTS.test(names) ? Sign.named : GOES_ON.test(text) ? Sign.goesOn : Sign.none;
}

/**
 * @param {number} weakest The weakest sign that will do. With none, a control must be alone, or else be a button
 *   where any will do.
 * @returns {Element | undefined} the first of those with the surest sign
 */
function startControl(weakest = Sign.anyButton) {
  const signed = controls().map((control) => ({ control, sign: signOf(control) }));
  // Over a game that is under way, a mere icon may well pause it.
  const isRisky = (/** @type {Element} */ control) => weakest === Sign.none && !textOf(control);
  const possible = signed.filter(({ control, sign }) =>
    sign !== Sign.against && !spent.has(control) && !(sign === Sign.none && isRisky(control)));
  const least = Math.max(weakest, possible.length > 1 ? Sign.inProse : Sign.none);
  const surest = possible.reduce((most, { sign }) => Math.max(most, sign), least);
  const best = possible.filter(({ sign }) => sign === surest).map(({ control }) => control);
  if (best.length === 0 && weakest === Sign.anyButton) {
    return possible.find(({ control }) => control.matches(BUTTONS) && control.localName !== 'a')?.control;
  }
  // A press of the innermost control reaches those around it too.
  return best.find((one) => !best.some((other) => other !== one && one.contains(other)));
}

/** The start control. Unless it is of the kind that turns a page, neither it nor its rivals are offered again. */
function takeStartControl(weakest = Sign.anyButton) {
  const control = startControl(weakest);
  const sign = control && signOf(control);
  if (!control || sign === Sign.goesOn) return control;
  for (const each of controls()) if (signOf(each) === sign || each.contains(control)) spent.add(each);
  return control;
}

/** @param {Element} control */
function describe(control) {
  const text = [...textOf(control)];
  const label = text.length > 30 ? `${text.slice(0, 27).join('')}...` : text.join('');
  return selectorOf(control) + (label && ` ("${label}")`);
}

/** @param {Element} control @returns {string} the key of [game] that presses it */
const lineToPress = (control) => `start = "document.querySelector('${selectorOf(control)}').click()"`;

/** @returns {string | null} what there is to press, and how */
function listControls() {
  const all = controls();
  if (all.length === 0) {
    const text = textOf(tree.document.body);
    const prompt = /\b(press|hit|tap|click)\b.{1,30}?\bto \w+/i.exec(text);
    if (prompt) return `the page may be waiting for some input, since it says "${prompt[0]}"`;
    return text ? 'the page shows some text, and nothing on its canvas' : null;
  }
  const more = all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : '';
  const list = all.slice(0, MOST_LISTED).map(describe).join(', ');
  return `the page may be waiting for a click on ${list}${more}; try game.${lineToPress(startControl() ?? all[0])}`;
}

module.exports = { Sign, controls, describe, lineToPress, listControls, startControl, takeStartControl };
