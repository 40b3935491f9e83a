// Tells when the browser must draw a frame, which is when it starts animations, sends their events and calls observers.
// A frame costs more than a tick of most games, so a page that has changed nothing goes without.
'use strict';

const clock = require('../base/clock.js');
const { follow, wrap } = require('./wrap.js');

/** @type {any} */
const self = globalThis;
const { document } = self;

const SVG_ANIMATIONS = 'animate, animateMotion, animateTransform, set';

let hasChanged = true;
/** Unlike other changes, those to the DOM need only be drawn. */
let hasMutated = false;
let hasSvgAnimations = false;
/** A video and an offscreen canvas each have a layer that reaches the screen by itself, between the page's frames. */
let hasOwnLayer = false;
let hasContext = false;
/** @type {Set<object>} The frames of the page that have yet to load. */
const loading = new Set();
/** @type {WeakSet<object>} */
const loaded = new WeakSet();

const noteChange = () => void (hasChanged = true);
const noteOwnLayer = () => void (hasOwnLayer = true);

/** @param {any[]} changes */
function see(changes) {
  hasMutated ||= changes.length > 0;
  if (!changes.some(({ addedNodes }) => [...addedNodes].some(({ nodeType }) => nodeType === 1))) return;
  hasSvgAnimations = document.querySelector(SVG_ANIMATIONS) !== null;
  for (const frame of document.querySelectorAll('iframe:not([loading=lazy]):is([src], [srcdoc])')) {
    if (!loaded.has(frame)) loading.add(frame);
  }
}

const observer = new self.MutationObserver(see);
observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
follow('Element.prototype.attachShadow', (_, root) => observer.observe(root, { subtree: true, childList: true, attributes: true }));
document.addEventListener('load', (/** @type {any} */ { target }) => (loaded.add(target), loading.delete(target)), true);
for (const path of `ResizeObserver.prototype.observe IntersectionObserver.prototype.observe Element.prototype.animate
  Animation.prototype.play Animation.prototype.reverse CSSStyleSheet.prototype.insertRule HTMLElement.prototype.focus
  scrollTo scrollBy Element.prototype.scrollIntoView Element.prototype.scrollTop Element.prototype.scrollLeft`.split(/\s+/)) {
  follow(path, noteChange);
}

follow('HTMLCanvasElement.prototype.transferControlToOffscreen', (canvas) => {
  noteOwnLayer();
  // The headless shell shows the new layer only once the canvas is painted again, which a passing change of style brings about.
  const change = canvas.animate({ opacity: [0, 0] }, 1);
  canvas.getBoundingClientRect();
  change.cancel();
});
wrap('HTMLCanvasElement.prototype.getContext', (get, _, [kind, options]) => {
  hasContext = true;
  // A desynchronized canvas would be shown out of step with the frames. That option is only a hint, so it is not taken.
  return get(kind, options?.desynchronized ? { ...options, desynchronized: false } : options);
});

/** Whether all that the page shows is in its DOM, where each change can be seen. */
const isOfElements = () => !hasContext && !hasOwnLayer && self.length === 0;

const running = () => document.getAnimations().filter((/** @type {any} */ { playState }) => playState === 'running');

/** Tells of each change only once. @returns {{needsFrame: boolean, isAnimating: boolean, isLoading: boolean, hasOwnLayer: boolean}} */
function state() {
  see(observer.takeRecords());
  for (const frame of loading) if (!Object(frame).isConnected) loading.delete(frame);
  const needsFrame = hasChanged || hasMutated;
  hasChanged = hasMutated = false;
  return {
    needsFrame,
    hasOwnLayer,
    isAnimating: hasSvgAnimations || self.length > 0 || running().length > 0,
    isLoading: document.readyState !== 'complete' || loading.size > 0,
  };
}

/**
 * Is called before a frame in which the game's callbacks run.
 * @returns {() => void} what is called after them. The frame draws their changes, but the events of an animation that
 *   has begun or ended need another.
 */
function coverChanges() {
  const before = document.getAnimations();
  return () => {
    const after = document.getAnimations();
    hasMutated = after.length !== before.length || after.some((/** @type {object} */ each, /** @type {number} */ i) => each !== before[i]);
  };
}

/**
 * The document's timeline has the browser's own zero, and is only estimated between frames. A game compares it with
 * `performance.now()`, so that is the time which it is shown.
 */
const timeline = /** @type {any} */ (Object.getOwnPropertyDescriptor(self.AnimationTimeline.prototype, 'currentTime'));
Object.defineProperty(self.DocumentTimeline.prototype, 'currentTime', { get: clock.now });
wrap('Animation.prototype.startTime', (set, animation, [time]) => {
  if (typeof time !== 'number' || !animation.timeline) return set(time);
  return set(time - clock.now() + timeline.get.call(animation.timeline));
});

/** In a browser with no virtual time, the document's timeline has been stopped. @param {number} milliseconds */
function moveAnimations(milliseconds) {
  for (const animation of running()) animation.currentTime += milliseconds * animation.playbackRate;
  for (const svg of hasSvgAnimations ? document.querySelectorAll('svg') : []) {
    svg.pauseAnimations();
    svg.setCurrentTime(clock.now() / 1000);
  }
}

module.exports = { coverChanges, isOfElements, moveAnimations, noteChange, noteOwnLayer, state };
