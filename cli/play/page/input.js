// Sends hazumi the keyboard, the pointer and a gamepad, while the screen has the focus.
import { byId } from './dom.js';
import { latest, send } from './link.js';

const MOUSE_BUTTONS = /** @type {const} */ ([['click', 1], ['right_click', 2], ['middle_click', 4]]);
/** A stick's drift is passed over, and its tilt is rounded so that the script stays short. */
const [DEAD_ZONE, STEPS] = [0.2, 10];

const [screen, frame] = [byId('screen'), byId('frame')];
const picture = /** @type {HTMLCanvasElement} */ (byId('picture'));
const isRecording = () => latest.state?.mode === 'recording';

/** The pointer is sent only once the game has been clicked, so that a script of keys has no stray moves. */
let isPointerInUse = false;
let mouseButtons = 0;
let lastPad = '';

/** @param {KeyboardEvent} event */
function sendKey(event) {
  const [key, down] = [event.code, event.type === 'keydown'];
  if (key === 'Escape' && down && !event.shiftKey) return byId('strip').focus();
  const isModifier = /^(Shift|Control|Alt)/.test(key);
  const isForBrowser = /^(Tab|F5|F11|F12)$/.test(key) || event.metaKey || (!isRecording() && (isModifier || event.ctrlKey || event.altKey));
  if (isForBrowser && down) return;
  event.preventDefault();
  if (!event.repeat) send('input', { key, down });
}

/** @param {MouseEvent} event @returns {{x: number, y: number}} in pixels of the picture */
function placeOf({ clientX, clientY }) {
  const { left, top, width } = frame.getBoundingClientRect();
  const along = (/** @type {number} */ offset, /** @type {number} */ size) =>
    Math.max(0, Math.min(size - 1, Math.floor((offset * picture.width) / width)));
  return { x: along(clientX - left, picture.width), y: along(clientY - top, picture.height) };
}

/** @param {PointerEvent} event */
function sendPointer(event) {
  if (event.type === 'pointerdown') {
    // A click that only brings the focus back to a recording is not for the game.
    if (document.activeElement !== screen && latest.state?.length && !isPointerInUse) return;
    frame.setPointerCapture(event.pointerId);
    isPointerInUse = true;
  }
  if (!isPointerInUse || !event.isPrimary) return;
  const place = placeOf(event);
  for (const [name, bit] of MOUSE_BUTTONS) {
    const button = event.pointerType === 'touch' ? 'touch' : name;
    if ((event.buttons ^ mouseButtons) & bit) send('input', { ...place, button, down: (event.buttons & bit) > 0 });
  }
  mouseButtons = event.buttons;
  if (isRecording()) send('input', place);
}

/** @param {WheelEvent} event */
function sendWheel(event) {
  if (!isRecording() || event.deltaY === 0) return;
  event.preventDefault();
  send('input', { ...placeOf(event), button: event.deltaY < 0 ? 'wheel_up' : 'wheel_down', down: true });
}

function pollGamepad() {
  const gamepad = navigator.getGamepads().find((each) => each?.mapping === 'standard');
  if (!gamepad) return;
  requestAnimationFrame(pollGamepad);
  if (document.activeElement !== screen) return;
  const halves = gamepad.axes.slice(0, 4).flatMap((tilt) => [-tilt, tilt]);
  const pad = [...gamepad.buttons.slice(0, 16).map(({ value }) => value), ...halves]
    .map((value) => (value < DEAD_ZONE ? 0 : Math.round(value * STEPS) / STEPS));
  if (lastPad !== (lastPad = pad.join())) send('input', { pad });
}

screen.onkeydown = screen.onkeyup = sendKey;
screen.onblur = () => latest.state?.mode === 'replaying' || send('pause');
frame.onpointerdown = frame.onpointermove = frame.onpointerup = frame.onpointercancel = sendPointer;
frame.oncontextmenu = () => false;
frame.addEventListener('wheel', sendWheel, { passive: false });
addEventListener('gamepadconnected', pollGamepad);
screen.focus();
