// What a timeline's words mean for a mouse, under Node and in Chromium alike.
'use strict';

/**
 * @typedef {number[] | string | null} Pointer A place in pixels of the picture, or a selector for the element to go to.
 *   With null, the pointer stays where it is.
 */

/** @type {Record<string, {button: number, bit: number, name: string} | undefined>} With their numbers in a MouseEvent. */
const MOUSE_BUTTONS = Object.assign(Object.create(null), {
  click: { button: 0, bit: 1, name: 'left' },
  middle_click: { button: 1, bit: 4, name: 'middle' },
  right_click: { button: 2, bit: 2, name: 'right' },
});

/** How soon, and how near, a press must follow another to make a double click of it. */
const [MILLISECONDS_APART, PIXELS_APART] = [500, 4];

/** @param {string[]} codes @returns {number} MouseEvent.buttons */
const buttonBits = (codes) => codes.reduce((bits, code) => bits | (MOUSE_BUTTONS[code]?.bit ?? 0), 0);

/** @param {string} code @returns {boolean} whether base/devices.js plays it, and not the keyboard or the mouse's buttons */
const isOfDevice = (code) => /^(pad\.|touch$|wheel_(up|down)$)/.test(code);

/** @param {string} selector */
const whyNoTarget = (selector) => `the pointer cannot go to '${selector}': no such element is shown in the window`;

class ClickCounter {
  /** Of the latest press: 1, or 2 for the second of a double click, and so on. */
  count = 0;
  #last = { code: '', time: 0, x: 0, y: 0 };

  /** @param {string} code @param {number} time @param {number} x @param {number} y */
  press(code, time, x, y) {
    const last = this.#last;
    const isNear = Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) <= PIXELS_APART;
    this.count = code === last.code && isNear && time - last.time < MILLISECONDS_APART - 1 ? this.count + 1 : 1;
    this.#last = { code, time, x, y };
  }
}

module.exports = { ClickCounter, MOUSE_BUTTONS, buttonBits, isOfDevice, whyNoTarget };
