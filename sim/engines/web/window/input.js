// Turns the buttons that are held, and the pointer's place, into the events of a keyboard and a mouse.
'use strict';

const { now, run } = require('../base/clock.js');
const { document } = require('./document.js');
const { activate } = require('../elements/element.js');
const { Event, dispatch, hearsClicks } = require('../base/events.js');
const outside = require('../base/outside.js');
const { keyOf, whyNoKey } = require('../base/keys.js');
const { ClickCounter, MOUSE_BUTTONS, buttonBits, isOfDevice, whyNoTarget } = require('../base/mouse.js');
const { isShown, offsetSize } = require('../css/layout.js');
const { knownCorner } = require('../css/measures.js');
const { picture } = require('../picture/picture.js');

/** @typedef {import('../elements/element.js').Element} Element */

class UIEvent extends Event {
  /** @param {string} name */
  getModifierState(name) {
    return Boolean(Reflect.get(this, name === 'Control' ? 'ctrlKey' : `${name.toLowerCase()}Key`));
  }
}
class KeyboardEvent extends UIEvent {}
class MouseEvent extends UIEvent {}
class PointerEvent extends MouseEvent {}

const FOCUSABLE = '[tabindex], [contenteditable]';

/** Which focused elements each key clicks. */
const CLICKED_BY = {
  Enter: 'a[href], button, input[type=button], input[type=submit]',
  Space: 'button, input[type=button], input[type=submit], input[type=checkbox]',
};

/** What has come of the input since no button was held. */
const input = { hasPressedControl: false, wasClickHeard: false };
/** @type {Element | null} Where Space went down. */
let armed = null;
/** @type {string[]} */
let held = [];
/** @type {import('../base/mouse.js').Pointer} */
let pointer = null;
/** In pixels of the window. */
const mouse = { x: 0, y: 0, offsetX: 0, offsetY: 0, isCancelled: false };
const clicks = new ClickCounter();
/** @type {Element | null} What a selector has sent the pointer to. */
let aimedAt = null;
let hasUsedDevices = false;

/** @param {object} target @param {Event} event */
function deliver(target, event) {
  const get = () => (outside.stepAside(`the place of '${pointer}'`), 0);
  for (const name of aimedAt ? Object.keys(event) : []) if (/^[xy]$|[XY]$/.test(name)) Object.defineProperty(event, name, { get });
  run(() => dispatch(target, event, true));
}

/** @param {object} target @param {typeof UIEvent} Kind @param {string} type @param {object} init */
function send(target, Kind, type, init) {
  const holds = (/** @type {string} */ name) => held.some((code) => code.startsWith(name));
  const modifiers = {
    shiftKey: holds('Shift'),
    ctrlKey: holds('Control'),
    altKey: holds('Alt'),
    metaKey: holds('Meta'),
  };
  const bubbles = !type.endsWith('enter');
  const event = new Kind(type, { isTrusted: true, bubbles, cancelable: true, view: globalThis, ...modifiers, ...init });
  deliver(target, event);
  return !event.defaultPrevented;
}

/** Unless the page has put the focus somewhere, it is where a player's click on the canvas would put it. */
function keyTarget() {
  const { activeElement, body } = document;
  if (activeElement !== body && isShown(activeElement)) return activeElement;
  return picture.canvas?.closest(FOCUSABLE) ?? body;
}

/** @param {Element} element */
function clickByKey(element) {
  input.hasPressedControl = true;
  run(() => element.click());
}

/** What a browser does with a key that the page has not cancelled. @param {string} key @param {boolean} isDown */
function actOnKey(key, isDown) {
  const target = keyTarget();
  if (key === 'Enter' && isDown) {
    const submitter = target.localName === 'input' && target.closest('form')?.querySelector('button, [type=submit]');
    const control = target.matches(CLICKED_BY.Enter) ? target : submitter;
    if (control) clickByKey(control);
  } else if (key === ' ') {
    if (!isDown && armed === target) clickByKey(target);
    armed = isDown && target.matches(CLICKED_BY.Space) ? target : null;
  }
}

/** @param {string} code @param {boolean} isDown */
function sendKey(code, isDown) {
  const meaning = keyOf(code);
  if (!meaning) return outside.refuse(whyNoKey(code));
  const { keyCode, location } = meaning;
  const key = held.some((other) => other.startsWith('Shift')) ? meaning.shifted : meaning.key;
  const init = { code, key, location, keyCode, which: keyCode, charCode: 0, repeat: false, isComposing: false };
  let goesOn = send(keyTarget(), KeyboardEvent, isDown ? 'keydown' : 'keyup', init);
  const charCode = key === 'Enter' ? 13 : key.length === 1 && key.charCodeAt(0);
  if (isDown && goesOn && charCode) {
    goesOn = send(keyTarget(), KeyboardEvent, 'keypress', { ...init, charCode, keyCode: charCode, which: charCode });
  }
  if (goesOn) actOnKey(key, isDown);
}

/** @returns {Element} */
const mouseTarget = () => [aimedAt, picture.canvas].find((each) => each?.isConnected && isShown(each)) ?? document.body;

/** @param {string} action @param {{button?: number} & Record<string, number>} [extra] */
function sendMouse(action, extra, target = mouseTarget()) {
  const { x, y, offsetX, offsetY } = mouse;
  const [buttons, button] = [buttonBits(held), extra?.button ?? 0];
  const presses = !['move', 'over', 'enter'].includes(action);
  const init = {
    x, y, clientX: x, clientY: y, pageX: x, pageY: y, screenX: x, screenY: y, offsetX, offsetY,
    layerX: offsetX, layerY: offsetY, movementX: 0, movementY: 0, button, buttons,
    which: presses ? button + 1 : Number(buttons > 0), detail: Number(presses), relatedTarget: null, ...extra,
  };
  const pen = { pointerId: 1, pointerType: 'mouse', isPrimary: true, width: 1, height: 1, pressure: buttons ? 0.5 : 0 };
  if (/click|menu/.test(action)) {
    const goesOn = send(target, action === 'dblclick' ? MouseEvent : PointerEvent, action, { ...init, ...pen });
    if (goesOn && action === 'click') run(() => activate(target));
    return;
  }
  // To the pointer, a second button that goes down or comes up is only a move.
  const isChord = presses && (action === 'up' ? buttons : buttons & (buttons - 1)) > 0;
  const goesOn = send(target, PointerEvent, `pointer${isChord ? 'move' : action}`, { ...init, ...pen, button: presses ? button : -1 });
  // A cancelled pointerdown holds back the mouse's own events until the buttons are up again.
  if (action === 'down' && !isChord) mouse.isCancelled = !goesOn;
  if (!mouse.isCancelled) send(target, MouseEvent, `mouse${action}`, init);
  if (action === 'up' && !isChord) mouse.isCancelled = false;
}

/** A whole press of the mouse's button. The focus stays where it is. @param {Element} element */
function clickOn(element) {
  sendMouse('down', { buttons: 1 }, element);
  for (const action of ['up', 'click']) sendMouse(action, { buttons: 0 }, element);
}

/** A finger moves with no mouse. @param {number[]} place @param {boolean} isMouse */
function moveTo([x, y], isMouse) {
  const canvas = picture.main;
  const scale = (/** @type {'width' | 'height'} */ axis) => (canvas && offsetSize(canvas, axis) / canvas[axis]) || 1;
  const before = { ...mouse };
  const [offsetX, offsetY] = [x * scale('width'), y * scale('height')];
  const corner = (/** @type {'width' | 'height'} */ axis) => (canvas && knownCorner(canvas, axis)) || 0;
  Object.assign(mouse, { offsetX, offsetY, x: corner('width') + offsetX, y: corner('height') + offsetY });
  aimedAt = null;
  if (!isMouse) return;
  if (!pointer) for (const action of ['over', 'enter']) sendMouse(action);
  sendMouse('move', pointer ? { movementX: mouse.x - before.x, movementY: mouse.y - before.y } : {});
}

/** Only a browser knows where an element lies. That matters if a listener asks, or if others lie within it. @param {string} selector */
function aimAt(selector) {
  const element = document.querySelector(selector);
  const isNew = pointer !== selector;
  pointer = selector;
  if (!isNew) return;
  if (!element || !isShown(element) || (element.children.length > 0 && !element.matches('a, button'))) {
    outside.stepAside(`the place of '${selector}'`);
  }
  if (!element) return outside.refuse(whyNoTarget(selector));
  aimedAt = element;
  for (const action of ['over', 'enter', 'move']) sendMouse(action);
}

/** @param {string} code @param {boolean} isDown */
function change(code, isDown) {
  held = isDown ? [...held, code] : held.filter((other) => other !== code);
  const button = MOUSE_BUTTONS[code]?.button;
  if (button === undefined) return sendKey(code, isDown);
  input.hasPressedControl ||= aimedAt !== null;
  input.wasClickHeard ||= Object.assign(new Event(''), { target: mouseTarget() }).composedPath().some(hearsClicks);
  if (isDown) clicks.press(code, now(), mouse.x, mouse.y);
  const press = { button, detail: clicks.count };
  sendMouse(isDown ? 'down' : 'up', press);
  if (isDown && code === 'right_click') sendMouse('contextmenu', { button, detail: 0 });
  if (!isDown) sendMouse(code === 'click' ? 'click' : 'auxclick', press);
  if (!isDown && code === 'click' && clicks.count === 2) sendMouse('dblclick', press);
}

/** Buttons are let go before the pointer moves, and pressed after. @param {string[]} codes @param {import('../base/mouse.js').Pointer} place */
function applyInput(codes, place) {
  if (held.length === 0) input.hasPressedControl = input.wasClickHeard = false;
  for (const code of held) if (!codes.includes(code)) change(code, false);
  if (typeof place === 'string') {
    aimAt(place);
  } else if (place && (place[0] !== pointer?.[0] || place[1] !== pointer[1])) {
    moveTo(place, !codes.includes('touch'));
    pointer = place;
  }
  for (const code of codes) if (!held.includes(code) && !isOfDevice(code)) change(code, true);
  if (!(hasUsedDevices ||= codes.some(isOfDevice))) return;
  if (aimedAt && codes.includes('touch')) outside.stepAside(`the place of '${pointer}'`);
  require('../base/devices.js').playDevices(codes, { ...mouse, target: mouseTarget() }, (target, event) =>
    deliver(target, Object.assign(event, { offsetX: mouse.offsetX, offsetY: mouse.offsetY })));
}

const globals = {
  KeyboardEvent, MouseEvent, PointerEvent, UIEvent,
  CustomEvent: class CustomEvent extends Event {},
  MessageEvent: class MessageEvent extends Event {},
  Touch: class Touch {
    /** @param {object} init */
    constructor(init) { Object.assign(this, init); }
  },
  TouchEvent: class TouchEvent extends UIEvent {},
  WheelEvent: class WheelEvent extends MouseEvent {},
};

module.exports = { applyInput, clickOn, globals, input };
