// Events, and their way down to a target and up again.
'use strict';

const clock = require('./clock.js');
const outside = require('./outside.js');

/** @typedef {{callback: any, capture: boolean, once: boolean, removed: boolean}} Listener */

/** The events that have an `on...` property. Touches have theirs only with a touch screen, since pages take them for a sign of one. */
const HANDLERS = `abort animationend auxclick beforeunload blur canplay canplaythrough change click close contextmenu dblclick
  dragover dragstart drop ended error finish focus fullscreenchange gamepadconnected hashchange input keydown keypress keyup load
  loadeddata loadedmetadata loadend loadstart message mousedown mouseenter mouseleave mousemove mouseout mouseover
  mouseup pause play pointercancel pointerdown pointerenter pointerleave pointerlockchange pointermove pointerout
  pointerover pointerup popstate progress readystatechange resize scroll selectstart submit transitionend
  unhandledrejection unload visibilitychange wheel`.split(/\s+/);
const PRESSES = ['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup'];

/**
 * @type {WeakMap<object, Map<string, Listener[]>>} The lists are replaced, never changed, so a dispatch may hold one.
 */
const listeners = new WeakMap();
/** @type {WeakMap<object, Map<string, unknown>>} */
const handlers = new WeakMap();
/** @type {{current: Event | undefined, onListen: (target: any, type: string) => void}} */
const events = { current: undefined, onListen: () => {} };

/** @template V @param {WeakMap<object, Map<string, V>>} table @param {object} target @returns {Map<string, V>} */
function entryOf(table, target) {
  let entry = table.get(target);
  if (!entry) table.set(target, (entry = new Map()));
  return entry;
}

class Event {
  bubbles = false;
  cancelable = false;
  defaultPrevented = false;
  cancelBubble = false;
  stoppedAtOnce = false;
  isTrusted = false;
  eventPhase = 0;
  timeStamp = clock.now();
  /** @type {any} */
  target = null;
  /** @type {any} */
  currentTarget = null;

  /** @param {string} type @param {object} [init] */
  constructor(type, init) {
    this.type = type;
    Object.assign(this, init);
  }

  get srcElement() {
    return this.target;
  }

  /** @param {string} type */
  initEvent(type, bubbles = false, cancelable = false) {
    Object.assign(this, { type, bubbles, cancelable });
  }

  /** @param {string} type @param {boolean} bubbles @param {boolean} cancelable @param {unknown} detail */
  initCustomEvent(type, bubbles, cancelable, detail) {
    Object.assign(this, { type, bubbles, cancelable, detail });
  }

  preventDefault() {
    this.defaultPrevented ||= this.cancelable;
  }

  stopPropagation() {
    this.cancelBubble = true;
  }

  stopImmediatePropagation() {
    this.cancelBubble = this.stoppedAtOnce = true;
  }

  composedPath() {
    const path = [];
    for (let node = this.target; node; node = node.parentNode ?? node.defaultView) {
      path.push(node);
      if (node === globalThis) break;
    }
    return path;
  }
}

/** @param {any} options */
const captures = (options) => Boolean(typeof options === 'object' ? options?.capture : options);

/** The methods fall back on the window, as a bare `addEventListener(...)` has no `this`. */
class EventTarget {
  /** @param {string} type @param {any} callback @param {any} [options] */
  addEventListener(type, callback, options) {
    const target = this ?? globalThis;
    const capture = captures(options);
    const list = entryOf(listeners, target).get(type) ?? [];
    if (!callback || list.some((other) => other.callback === callback && other.capture === capture)) return;
    const listener = { callback, capture, once: Boolean(options?.once), removed: false };
    entryOf(listeners, target).set(type, [...list, listener]);
    options?.signal?.addEventListener('abort', () => target.removeEventListener(type, callback, capture));
    events.onListen(target, type);
  }

  /** @param {string} type @param {any} callback @param {any} [options] */
  removeEventListener(type, callback, options) {
    const byType = entryOf(listeners, this ?? globalThis);
    const list = byType.get(type) ?? [];
    for (const listener of list) {
      listener.removed = listener.callback === callback && listener.capture === captures(options);
    }
    byType.set(type, list.filter(({ removed }) => !removed));
  }

  /** @param {Event} event */
  dispatchEvent(event) {
    return dispatch(this ?? globalThis, event);
  }
}
const { addEventListener, removeEventListener } = EventTarget.prototype;

/** @param {object} target */
const hearsClicks = (target) => PRESSES.some((type) => listeners.get(target)?.get(type)?.length);

/** @param {object} target @param {Event} event @param {boolean} capture @param {boolean} isFromTop */
function deliver(target, event, capture, isFromTop) {
  const list = listeners.get(target)?.get(event.type);
  if (!list || event.cancelBubble) return;
  event.currentTarget = target;
  event.eventPhase = target === event.target ? 2 : capture ? 1 : 3;
  for (const listener of list) {
    if (listener.removed || listener.capture !== capture || event.stoppedAtOnce) continue;
    const { callback } = listener;
    if (listener.once) removeEventListener.call(target, event.type, callback, capture);
    try {
      if (typeof callback === 'function') callback.call(target, event);
      else callback.handleEvent(event);
    } catch (error) {
      outside.fail(error);
    }
    if (isFromTop) outside.settle();
  }
}

/**
 * @param {object} target @param {Event} event
 * @param {boolean} isFromTop Whether none of the game's code is running, so that promise callbacks follow each listener.
 * @returns {boolean} false if a listener cancelled it
 */
function dispatch(target, event, isFromTop = false) {
  const outer = events.current;
  events.current = event;
  event.target = target;
  // An image's load must not reach the window, even on the way down.
  const path = event.type === 'load' ? [target] : event.composedPath();
  for (let index = path.length - 1; index >= 0; index--) deliver(path[index], event, true, isFromTop);
  for (const node of event.bubbles ? path : [target]) deliver(node, event, false, isFromTop);
  Object.assign(event, { currentTarget: null, eventPhase: 0, cancelBubble: false, stoppedAtOnce: false });
  events.current = outer;
  return !event.defaultPrevented;
}

/** @param {object} target @param {string} type @param {object} [init] */
const fire = (target, type, init) => dispatch(target, new Event(type, { isTrusted: true, ...init }));

/** A handler takes its place among the listeners when it is first set. @param {object} target @param {string} type */
function setHandler(target, type, /** @type {unknown} */ handler) {
  const byType = entryOf(handlers, target);
  if (!byType.has(type)) {
    addEventListener.call(target, type, (/** @type {Event} */ event) => {
      const current = byType.get(type);
      if (typeof current === 'function' && current.call(target, event) === false) event.preventDefault();
    });
  }
  byType.set(type, handler);
}

/** @param {object} holder @param {object} [target] Whose handlers they are, if not the receiver's. */
function defineHandlers(holder, target, types = HANDLERS) {
  for (const type of types) {
    Object.defineProperty(holder, `on${type}`, {
      configurable: true,
      get() {
        return handlers.get(target ?? this)?.get(type) ?? null;
      },
      set(handler) {
        setHandler(target ?? this, type, handler);
      },
    });
  }
}
defineHandlers(EventTarget.prototype);

class AbortSignal extends EventTarget {
  aborted = false;
}

class AbortController {
  signal = new AbortSignal();

  abort() {
    this.signal.aborted = true;
    fire(this.signal, 'abort');
  }
}

/** Polyfills replace the Promise of a browser that lacks this. */
class PromiseRejectionEvent extends Event {}

const globals = { AbortController, AbortSignal, Event, EventTarget, PromiseRejectionEvent };

module.exports = { Event, EventTarget, defineHandlers, dispatch, events, fire, globals, hearsClicks, setHandler };
