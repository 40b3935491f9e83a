// The gamepad, the wheel and the touch screen. Chromium has no way to be sent a gamepad, and times the other two by the
// wall clock, so under Node and in Chromium alike their events are made here.
'use strict';

const clock = require('./clock.js');

/** @typedef {{x: number, y: number, target: any}} Spot Where the pointer is in the window, and the element there. */
/** @typedef {(target: any, event: any) => void} Dispatch */

/** @type {any} */
const self = globalThis;
const { Event, MouseEvent, PointerEvent, Touch, TouchEvent, WheelEvent } = self;
const PIXELS_IN_A_NOTCH = 120;
/** A finger that has moved further than this is no tap. */
const PIXELS_OF_SLOP = 15;

/** @type {object | null} As in a browser, the gamepad appears when it is first used. */
let gamepad = null;
/** @type {{start: Spot, now: Spot, isTap: boolean, hasMouseEvents: boolean} | null} */
let finger = null;

const getGamepads = () => [gamepad, null, null, null];

/** @param {string[]} codes @param {Dispatch} dispatch */
function moveGamepad(codes, dispatch) {
  const words = codes.filter((code) => code.startsWith('pad.'));
  if (!gamepad && words.length === 0) return;
  /** @type {Record<string, number[]>} */
  const values = { axis: Array(4).fill(0), button: Array(17).fill(0) };
  for (const word of words) {
    const [, kind, index, value] = /** @type {string[]} */ (/^pad\.(\w+)\.(\d+)=(.*)/.exec(word));
    values[kind][Number(index)] = Math.max(-1, Math.min(1, values[kind][Number(index)] + Number(value)));
  }
  const isNew = !gamepad;
  gamepad = {
    id: 'Gamepad (STANDARD GAMEPAD)', index: 0, connected: true, mapping: 'standard', timestamp: clock.now(), axes: values.axis,
    buttons: values.button.map((value) => ({ value, pressed: value > 0.12, touched: value > 0 })), vibrationActuator: null,
  };
  if (isNew) dispatch(self, Object.assign(new Event('gamepadconnected'), { gamepad }));
}

/** @param {Spot} spot @returns {object} what each event at that place is made with */
const placed = ({ x, y }) => ({
  bubbles: true, cancelable: true, composed: true, view: self,
  clientX: x, clientY: y, screenX: x, screenY: y, pageX: x + self.scrollX, pageY: y + self.scrollY,
});

/**
 * A finger's events all go to the element on which it came down.
 * @param {'down' | 'move' | 'up'} action @param {NonNullable<typeof finger>} held @param {Dispatch} dispatch
 */
function sendTouch(action, held, dispatch) {
  const [{ target }, place, isDown] = [held.start, placed(held.now), action !== 'up'];
  const send = (/** @type {any} */ event) => (dispatch(target, event), !event.defaultPrevented);
  const pen = { ...place, pointerId: 2, pointerType: 'touch', isPrimary: true, buttons: Number(isDown), pressure: isDown ? 0.5 : 0 };
  const pointerGoesOn = send(new PointerEvent(`pointer${action}`, { ...pen, button: action === 'move' ? -1 : 0 }));
  if (action === 'down') held.hasMouseEvents = pointerGoesOn;
  const changedTouches = [new Touch({ ...place, identifier: 0, target, force: 1 })];
  const touches = isDown ? changedTouches : [];
  const type = { down: 'touchstart', move: 'touchmove', up: 'touchend' }[action];
  const goesOn = send(new TouchEvent(type, { ...place, touches, targetTouches: touches, changedTouches }));
  held.isTap &&= goesOn && Math.hypot(held.now.x - held.start.x, held.now.y - held.start.y) <= PIXELS_OF_SLOP;
  if (isDown || !held.isTap) return;
  for (const each of held.hasMouseEvents ? ['mousemove', 'mousedown', 'mouseup'] : []) {
    send(new MouseEvent(each, { ...place, button: 0, buttons: Number(each === 'mousedown'), detail: Number(each !== 'mousemove') }));
  }
  send(new PointerEvent('click', { ...pen, button: 0, detail: 1 }));
}

/** Plays one tick of the devices. @param {string[]} codes @param {Spot} spot @param {Dispatch} dispatch */
function playDevices(codes, spot, dispatch) {
  moveGamepad(codes, dispatch);
  if (!codes.includes('touch')) {
    if (finger) sendTouch('up', finger, dispatch);
    finger = null;
  } else if (!finger) {
    sendTouch('down', (finger = { start: spot, now: spot, isTap: true, hasMouseEvents: true }), dispatch);
  } else if (spot.x !== finger.now.x || spot.y !== finger.now.y) {
    sendTouch('move', Object.assign(finger, { now: spot }), dispatch);
  }
  const deltaY = PIXELS_IN_A_NOTCH * (Number(codes.includes('wheel_down')) - Number(codes.includes('wheel_up')));
  const turn = { deltaX: 0, deltaY, deltaZ: 0, deltaMode: 0, wheelDelta: -deltaY, wheelDeltaY: -deltaY };
  if (deltaY) dispatch(spot.target, new WheelEvent('wheel', { ...placed(spot), ...turn }));
}

module.exports = { getGamepads, playDevices };
