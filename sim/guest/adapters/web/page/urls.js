// URLs, and the bytes behind them: those of a file, a blob or a data URL.
'use strict';

const { bytesOf, textOf } = require('./bytes.js');
const { later } = require('./clock.js');
const { fire } = require('./events.js');
const host = require('./host.js');

const { Buffer } = host.node;

/** @type {Map<string, import('./bytes.js').Blob>} */
const blobs = new Map();
let blobCount = 0;

/** @type {Record<string, string>} */
const TYPES = {
  css: 'text/css', gif: 'image/gif', html: 'text/html', jpeg: 'image/jpeg', jpg: 'image/jpeg', js: 'text/javascript',
  json: 'application/json', png: 'image/png', txt: 'text/plain', webp: 'image/webp', xml: 'application/xml',
};

/** @param {string} text Part of a URL, in which a stray % stands for itself. */
const unescaped = (text) =>
  text.replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());

class URL extends host.node.URL {
  /** @param {any} blob */
  static createObjectURL(blob) {
    const url = `blob:http://localhost/${++blobCount}`;
    blobs.set(url, blob);
    return url;
  }

  /** @param {string} url */
  static revokeObjectURL(url) {
    blobs.delete(url);
  }
}

const location = Object.assign(new URL(host.url), { reload: host.reload, assign: navigate, replace: navigate });
let hash = '';
Object.defineProperties(location, {
  href: { get: () => host.url + hash, set: navigate },
  hash: { get: () => hash, set(text) { navigate(String(text).replace(/^#?/, '#')); } },
});

/** @param {string} wanted */
function moveToHash(wanted) {
  if (wanted !== hash) later(() => fire(globalThis, 'hashchange'));
  hash = wanted;
}

/** @param {string} url */
function navigate(url) {
  const target = resolve(url);
  const code = /^\s*javascript:([^]*)/i.exec(url)?.[1];
  if (code !== undefined) later(() => (0, eval)(unescaped(code)));
  else if (target === host.url) host.reload();
  else if (target.startsWith(`${host.url}#`)) moveToHash(new host.node.URL(target).hash);
  else host.warn(`the page was kept from leaving for ${url}`);
}

/** @param {unknown} url @returns {string} */
function resolve(url, base = host.url) {
  const text = String(url).trim();
  try {
    return text.startsWith('data:') ? text : new host.node.URL(text, base).href;
  } catch {
    return text;
  }
}

/** @param {import('./element.js').Element} element @returns {string} its `src`, resolved, or '' if it has none */
const sourceUrlOf = (element) => (element.getAttribute('src') ? resolve(element.getAttribute('src')) : '');

/** @typedef {{bytes: Uint8Array, type: string}} Resource */

/** @param {string} url @returns {Resource | null} */
function embedded(url) {
  const blob = blobs.get(url);
  if (blob) return { bytes: bytesOf(blob), type: blob.type };
  const [head, type, base64] = /^data:([^,;]*)[^,]*?(; *base64 *)?,/i.exec(url) ?? [];
  return head ? { bytes: Buffer.from(unescaped(url.slice(head.length)), base64 ? 'base64' : 'utf8'), type } : null;
}

/** @param {string} url A resolved one. @returns {Resource | null} null, with a warning, if there is nothing there */
function load(url) {
  if (/^(data|blob):/.test(url)) return embedded(url);
  const bytes = host.read(url);
  if (!bytes) host.warn(host.explain(url));
  return bytes && { bytes, type: TYPES[/\.(\w+)(?:[?#]|$)/.exec(url)?.[1] ?? ''] ?? 'application/octet-stream' };
}

/** @param {string} url @returns {import('../node/scripts.js').Code | null} */
function embeddedCode(url) {
  const resource = embedded(url);
  return resource && { text: textOf(resource.bytes), url: host.url, name: `a ${url.slice(0, 4)} URL`, line: 0 };
}

/** @param {string} url A resolved one. @returns {import('../node/scripts.js').Code | null} */
const findCode = (url) => embeddedCode(url) ?? host.code(url);

const globals = {
  URL,
  webkitURL: URL,
  URLSearchParams: class URLSearchParams extends host.node.URLSearchParams {},
};

module.exports = { embeddedCode, findCode, globals, load, location, navigate, resolve, sourceUrlOf };
