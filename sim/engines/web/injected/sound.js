// Sound and video play by a sound card's clock, which is not virtual. So the browser only loads them, and never plays
// them. Their times and their events follow the tick, and a video is moved to its place on each.
'use strict';

const clock = require('../base/clock.js');
const { addPlayhead } = require('../base/playhead.js');
const { noteOwnLayer } = require('./frames.js');
const { takeTurn } = require('./turns.js');
const { follow, wrap } = require('./wrap.js');

/** @type {any} */
const self = globalThis;
const media = self.HTMLMediaElement.prototype;
const { pause } = media;
const place = /** @type {any} */ (Object.getOwnPropertyDescriptor(media, 'currentTime'));

const LOADING_EVENTS = ['loadstart', 'durationchange', 'loadedmetadata', 'loadeddata', 'canplay', 'canplaythrough'];
const OTHER_EVENTS = 'error progress suspend stalled play playing pause waiting seeking seeked timeupdate ended'.split(' ');
const [NETWORK_LOADING, NETWORK_NO_SOURCE, HAVE_ENOUGH_DATA] = [2, 3, 4];

/** @param {any} target @param {string} type */
const fire = (target, type) => void target.dispatchEvent(new self.Event(type));

/** @type {WeakMap<object, {isLoading: boolean, onEvent: (value?: unknown) => void}>} */
const watched = new WeakMap();

/** The browser also begins to load when an element is given a src attribute or a <source>, even outside the document. */
const sourceChanges = new self.MutationObserver((/** @type {any[]} */ changes) => {
  for (const { target, attributeName, addedNodes } of changes) {
    if (attributeName || [...addedNodes].some(({ localName }) => localName === 'source')) load(target);
  }
});

/** Keeps the browser's own events from the game, since they come at no certain time. @param {any} element */
function watch(element) {
  const known = watched.get(element);
  if (known) return known;
  const state = { isLoading: false, onEvent: () => {} };
  watched.set(element, state);
  sourceChanges.observe(element, { attributeFilter: ['src'], childList: true });
  for (const type of [...LOADING_EVENTS, ...OTHER_EVENTS]) {
    element.addEventListener(type, (/** @type {any} */ event) => {
      if (!event.isTrusted) return;
      if (event.target === element) event.stopImmediatePropagation();
      if (type === 'play') pause.call(element);
      state.onEvent();
    }, true);
  }
  return state;
}

/** @param {any} element @param {() => boolean} isTrue */
async function until(element, isTrue) {
  while (!isTrue()) await new Promise((resolve) => (watch(element).onEvent = resolve));
}

/** @param {any} element One that has been given something to load. */
function load(element) {
  const state = watch(element);
  if (state.isLoading) return;
  state.isLoading = true;
  if (element instanceof self.HTMLVideoElement) noteOwnLayer();
  takeTurn(async () => {
    // The game may have turned this off since it gave the source, and the browser would then wait for ever.
    element.preload = 'auto';
    const hasSource = element.src || element.querySelector('source');
    const hasFailed = () => element.error !== null || element.networkState === NETWORK_NO_SOURCE;
    if (hasSource) await until(element, () => element.readyState === HAVE_ENOUGH_DATA || (hasFailed() && element.networkState !== NETWORK_LOADING));
    state.isLoading = false;
    if (!hasSource) return;
    for (const type of hasFailed() ? ['error'] : LOADING_EVENTS) fire(element, type);
    if (element.autoplay && !hasFailed()) element.play();
  });
}

/** @param {any} element */
function showPlace(element) {
  if (!element.videoWidth) return;
  takeTurn(async () => {
    place.set.call(element, element.currentTime);
    await until(element, () => !element.seeking);
  });
}

addPlayhead(media, { fire, onMove: showPlace });
follow('Audio', (_, element) => load(element));
follow('Document.prototype.createElement', (_, element) => element instanceof self.HTMLMediaElement && watch(element));
follow('HTMLMediaElement.prototype.src', load);
follow('HTMLMediaElement.prototype.load', load);
new self.MutationObserver((/** @type {any[]} */ changes) => {
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    const inside = node.firstElementChild ? node.querySelectorAll('audio, video') : [];
    for (const element of [node, ...inside]) if (element instanceof self.HTMLMediaElement && !watched.has(element)) load(element);
  }
}).observe(self.document, { childList: true, subtree: true });

/** @type {WeakMap<object, number>} When each AudioContext was made. */
const births = new WeakMap();
/** @type {WeakMap<object, number>} The timer that ends each source node. */
const timers = new WeakMap();
follow('AudioContext', (_, context) => births.set(context, clock.now()));
Object.defineProperties(self.AudioContext.prototype, {
  currentTime: { get() { return (clock.now() - Number(births.get(this))) / 1000; } },
  state: { value: 'running' },
  baseLatency: { value: 0 },
  outputLatency: { value: 0 },
});
for (const name of ['resume', 'suspend', 'close']) self.AudioContext.prototype[name] = async () => {};

/** @param {any} node @param {number} when By its context's clock. */
function endAt(node, when) {
  clock.globals.clearTimeout(timers.get(node));
  timers.set(node, clock.setTimeout(() => fire(node, 'ended'), (when - node.context.currentTime) * 1000));
}

for (const kind of ['AudioScheduledSourceNode', 'AudioBufferSourceNode']) {
  wrap(`${kind}.prototype.start`, (start, node, values) => {
    if (!births.has(node.context)) return start(...values);
    const [when = 0, offset = 0, length = node.buffer?.duration - offset] = values;
    if (node.buffer && !node.loop) endAt(node, Math.max(when, node.context.currentTime) + length / node.playbackRate.value);
  });
}
wrap('AudioScheduledSourceNode.prototype.stop', (stop, node, [when = 0]) =>
  (births.has(node.context) ? endAt(node, when) : stop(when)));
