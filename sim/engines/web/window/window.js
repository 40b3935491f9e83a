// Makes the realm's global object a window: that of a desktop browser with one screen, a keyboard and a mouse.
'use strict';

const { ImageBitmap, OffscreenCanvas } = require('../elements/canvases.js');
const { mediaMatches } = require('../css/cascade.js');
const { Document, document } = require('./document.js');
const { DOMRect, Element } = require('../elements/element.js');
const { EventTarget, defineHandlers, events } = require('../base/events.js');
const { DOMException } = require('../base/exception.js');
const { defineGlobal, namedElements } = require('../dom/globals.js');
const outside = require('../base/outside.js');
const { getComputedStyle } = require('../css/measures.js');
const { DocumentFragment, Node, NodeList, Text } = require('../dom/nodes.js');
const { CSSStyleDeclaration } = require('../css/style.js');
const { location, navigate } = require('../base/urls.js');

/**
 * Most games use few of these globals, and a page is set up for every run, so each module is loaded only when it is
 * wanted.
 */
const ON_DEMAND = {
  './audio.js': `AnalyserNode AudioBuffer AudioBufferSourceNode AudioContext AudioNode AudioParam AudioWorkletNode
    BiquadFilterNode ChannelMergerNode ChannelSplitterNode ConstantSourceNode ConvolverNode DelayNode
    DynamicsCompressorNode GainNode IIRFilterNode OfflineAudioContext OscillatorNode PannerNode PeriodicWave
    StereoPannerNode WaveShaperNode`,
  '../elements/fonts.js': 'FontFace',
  '../elements/images.js': 'HTMLImageElement Image createImageBitmap',
  '../elements/media.js': 'Audio HTMLAudioElement HTMLMediaElement HTMLVideoElement SpeechSynthesisUtterance speechSynthesis',
  './messages.js': 'MessageChannel postMessage structuredClone',
  './network.js': 'EventSource FileReader Headers Request Response WebSocket XMLHttpRequest fetch',
  '../dom/observers.js': 'MutationObserver',
  './storage.js': 'Storage localStorage sessionStorage',
  '../elements/xml.js': 'DOMParser XMLDocument XMLSerializer',
};

/** @type {Record<string, unknown>} */
const window = globalThis;
const { width, height } = outside.config;
const hasTouchScreen = outside.visit.devices.includes('touch');
/** @param {string[]} names @returns {object} functions that do nothing */
const idle = (...names) => Object.fromEntries(names.map((name) => [name, () => {}]));
const print = (/** @type {unknown[]} */ ...values) => outside.print(values);

const AGENT = '5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36';
const navigator = {
  userAgent: `Mozilla/${AGENT}`,
  appVersion: AGENT,
  appName: 'Netscape',
  vendor: 'Google Inc.',
  platform: 'Linux x86_64',
  language: 'en-US',
  languages: ['en-US'],
  onLine: true,
  cookieEnabled: true,
  maxTouchPoints: Number(hasTouchScreen),
  hardwareConcurrency: 1,
  plugins: [],
  mimeTypes: [],
  getGamepads: () => require('../base/devices.js').getGamepads(),
  vibrate: () => false,
  sendBeacon: () => false,
  mediaDevices: {
    enumerateDevices: async () => [],
    getUserMedia: () => Promise.reject(new DOMException('There is no camera or microphone', 'NotFoundError')),
  },
};

const visualViewport = Object.assign(new EventTarget(), { width, height, scale: 1, offsetLeft: 0, offsetTop: 0 });

const screen = {
  width, height, availWidth: width, availHeight: height, colorDepth: 24, pixelDepth: 24,
  orientation: Object.assign(new EventTarget(), { type: 'landscape-primary', angle: 0, lock: async () => {} }),
};

/** @param {string} media */
const matchMedia = (media) =>
  Object.assign(new EventTarget(), { media, matches: mediaMatches(media) }, idle('addListener', 'removeListener'));

/** V8 gives every realm a console whose methods do nothing. Those that print are replaced. */
Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print, dir: print, table: print });

/** V8 would compile on another thread, and be done at no certain tick. */
const wasm = Reflect.get(globalThis, 'WebAssembly');
Object.assign(wasm, {
  compile: async (/** @type {unknown} */ bytes) => new wasm.Module(bytes),
  async instantiate(/** @type {unknown} */ code, /** @type {unknown} */ imports) {
    if (code instanceof wasm.Module) return new wasm.Instance(code, imports);
    const module = new wasm.Module(code);
    return { module, instance: new wasm.Instance(module, imports) };
  },
  compileStreaming: async (/** @type {any} */ response) => wasm.compile(await (await response).arrayBuffer()),
  instantiateStreaming: async (/** @type {any} */ response, /** @type {unknown} */ imports) =>
    wasm.instantiate(await (await response).arrayBuffer(), imports),
});

class Window {
  static [Symbol.hasInstance] = (/** @type {unknown} */ value) => value === globalThis;
}

require('./limits.js');
Object.setPrototypeOf(globalThis, namedElements);
defineHandlers(globalThis, globalThis);
if (hasTouchScreen) {
  const types = ['touchstart', 'touchmove', 'touchend', 'touchcancel'];
  defineHandlers(globalThis, globalThis, types);
  for (const { prototype } of [Document, Element]) defineHandlers(prototype, undefined, types);
}
defineHandlers(document.body, globalThis, ['blur', 'focus', 'hashchange', 'load', 'message', 'resize']);
Object.defineProperties(globalThis, {
  [Symbol.toStringTag]: { value: 'Window' },
  location: { get: () => location, set: navigate, configurable: true },
});
defineGlobal(globalThis, 'event', () => events.current);
for (const [file, names] of Object.entries(ON_DEMAND)) {
  for (const name of names.split(/\s+/)) defineGlobal(globalThis, name, () => (window[name] = require(file)[name]));
}

Object.assign(
  globalThis,
  { window, self: window, top: window, parent: window, frames: window, opener: null },
  { document, navigator, screen, visualViewport, matchMedia, getComputedStyle },
  { name: '', status: '', length: 0, closed: false },
  { origin: location.origin, isSecureContext: true, reportError: outside.fail },
  { innerWidth: width, innerHeight: height, outerWidth: width, outerHeight: height, devicePixelRatio: 1 },
  { scrollX: 0, scrollY: 0, pageXOffset: 0, pageYOffset: 0, screenX: 0, screenY: 0 },
  idle('blur', 'close', 'focus', 'moveBy', 'moveTo', 'open', 'resizeTo', 'scroll', 'scrollBy', 'scrollTo', 'stop'),
  { alert: print, confirm: () => true, prompt: (/** @type {unknown} */ _, answer = '') => answer },
  { history: { length: 1, state: null, ...idle('back', 'forward', 'go', 'pushState', 'replaceState') } },
  { getSelection: () => idle('removeAllRanges'), CSS: { supports: () => false } },
  { CSSStyleDeclaration, DOMException, DOMRect, Document, DocumentFragment, Element, Node, NodeList, Text, Window },
  { ImageBitmap, OffscreenCanvas },
  { HTMLCollection: NodeList, HTMLDocument: Document, SVGElement: class SVGElement {} },
  require('../base/bytes.js').globals,
  require('../base/clock.js').globals,
  require('../base/drawing.js').globals,
  require('../elements/elements.js').globals,
  require('../base/events.js').globals,
  require('./input.js').globals,
  require('../base/random.js').globals,
  require('../base/urls.js').globals,
);
