// Sends buttons and the pointer to a real browser, which makes of them all the events that it would for a person.
'use strict';

const { keyOf, whyNoKey } = require('../base/keys.js');
const { ClickCounter, MOUSE_BUTTONS, buttonBits, isOfDevice, whyNoTarget } = require('../base/mouse.js');
const { Failure } = require('../runtime/failure.js');

/** @typedef {import('../base/mouse.js').Pointer} Pointer */

/** The modifier keys, in the order of their bits. */
const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'];

class ChromiumInput {
  #driver;
  /** @type {string[]} */
  #held = [];
  /** @type {Pointer} The latest that was given. */
  #pointer = null;
  /** In pixels of the window. */
  #mouse = [0, 0];
  #clicks = new ClickCounter();
  /** Whether the latest tick had a button of base/devices.js. */
  #usedDevices = false;

  /** @param {import('./driver.js').Driver} driver */
  constructor(driver) {
    this.#driver = driver;
  }

  /** @param {string[]} codes @param {Pointer} pointer */
  differs(codes, pointer) {
    return this.#usedDevices || codes.join() !== this.#held.join() || this.#moves(pointer);
  }

  /** Buttons are let go before the pointer moves, and pressed after. @param {string[]} codes @param {Pointer} pointer @param {number} time */
  apply(codes, pointer, time) {
    for (const code of this.#held) if (!codes.includes(code)) this.#change(code, false);
    if (this.#moves(pointer)) this.#move(pointer, !codes.includes('touch'));
    for (const code of codes.filter((each) => !this.#held.includes(each) && !isOfDevice(each))) {
      if (MOUSE_BUTTONS[code]) this.#clicks.press(code, time, this.#mouse[0], this.#mouse[1]);
      this.#change(code, true);
    }
    const usesDevices = codes.some(isOfDevice);
    if (usesDevices || this.#usedDevices) this.#driver.ask(`playDevices(${JSON.stringify(codes)}, ${this.#mouse})`);
    this.#usedDevices = usesDevices;
  }

  /** An element may have moved. @param {Pointer} pointer */
  #moves(pointer) {
    return typeof pointer === 'string' || String(pointer ?? this.#pointer) !== String(this.#pointer);
  }

  /** A finger moves with no mouse. @param {Pointer} pointer @param {boolean} isMouse */
  #move(pointer, isMouse) {
    const isTarget = typeof pointer === 'string';
    const place = this.#driver.ask(isTarget ? `middleOf(${JSON.stringify(pointer)})` : `inWindow(${pointer})`);
    // The pointer stays where it is if the element goes away under it.
    if (isTarget && !place && pointer !== this.#pointer) throw new Failure(whyNoTarget(pointer));
    const isStill = pointer === this.#pointer && String(place ?? this.#mouse) === String(this.#mouse);
    [this.#pointer, this.#mouse] = [pointer, place ?? this.#mouse];
    if (isMouse && !isStill) this.#sendMouse('mouseMoved', this.#held.find((code) => MOUSE_BUTTONS[code]));
  }

  get #modifiers() {
    return MODIFIERS.reduce((bits, name, bit) => bits | (+this.#held.some((code) => code.startsWith(name)) << bit), 0);
  }

  /** @param {string} code @param {boolean} isDown */
  #change(code, isDown) {
    this.#held = isDown ? [...this.#held, code] : this.#held.filter((other) => other !== code);
    if (MOUSE_BUTTONS[code]) return this.#sendMouse(isDown ? 'mousePressed' : 'mouseReleased', code);
    const meaning = keyOf(code);
    if (!meaning) throw new Failure(whyNoKey(code));
    if (isDown) this.#driver.ask('focusCanvas()');
    const modifiers = this.#modifiers;
    const key = modifiers & 8 ? meaning.shifted : meaning.key;
    const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
    this.#driver.callWhileRunning('Input.dispatchKeyEvent', {
      type: isDown ? 'keyDown' : 'keyUp', code, key, text, modifiers,
      windowsVirtualKeyCode: meaning.keyCode, location: meaning.location,
    });
  }

  /** @param {string} type @param {string} [code] */
  #sendMouse(type, code = '') {
    const [[x, y], button] = [this.#mouse, MOUSE_BUTTONS[code]?.name ?? 'none'];
    const clickCount = type === 'mouseMoved' ? 0 : this.#clicks.count;
    this.#driver.time.show(null);
    this.#driver.callWhileRunning('Input.dispatchMouseEvent', {
      type, x, y, button, buttons: buttonBits(this.#held), clickCount, modifiers: this.#modifiers,
    });
  }
}

module.exports = { ChromiumInput };
