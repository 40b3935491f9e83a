// Answers every request of a real browser's page: with a file of its own folder, as edited, or not at all.
'use strict';

const path = require('path');
const vm = require('vm');
const { DRIVER } = require('./driver.js');

/** @typedef {import('../runtime/session.js').Session} Session */

/** The types that must be given. A browser tells all others by their bytes. @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css', '.htm': 'text/html', '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript',
  '.json': 'application/json', '.svg': 'image/svg+xml', '.wasm': 'application/wasm', '.xml': 'text/xml',
};
const INLINE_MODULE = /<script\b[^>]*\btype=["']?module\b[^]*?(?=<\/script)/gi;
const SKETCH_PAGE = '?hazumi-page';

/** @param {string} file */
const isPage = (file) => /\.html?$/i.test(file);

/** @param {Session} session @returns {string} */
const startUrl = ({ config, files }) => (isPage(config.entry) ? files.entryUrl : files.entryUrl.split('?')[0] + SKETCH_PAGE);

/** @param {Session} session */
function sketchPage({ config, files, sources }) {
  const [url, name] = [files.entryUrl, files.nameOf(config.entry)]
    .map((text) => JSON.stringify(text).replaceAll('<', '\\x3c'));
  const opening = `<!doctype html><body><script>${DRIVER}.canvas = ${DRIVER}.prepareDocument(document)</script>`;
  try {
    if (!config.entry.endsWith('.mjs') && new vm.Script(sources.get(config.entry).original)) {
      return `${opening}<script src=${url}></script>`;
    }
  } catch {
    // A sketch that does not compile as a script is a module.
  }
  const code = `import * as sketch from ${url}; ${DRIVER}.playSketch(sketch, ${name}, ${DRIVER}.canvas)`;
  return `${opening}<script type="module">${code}</script>`;
}

/** @typedef {{url: string, type: string, headers: Record<string, string>, values: Record<string, string>}} Request */

/** @param {Session} session @param {Request} request @returns {{type?: string, bytes: Buffer} | string} or why there is none */
function find(session, { url, type, values }) {
  const { config, files, sources, hooks } = session;
  if (url.endsWith(SKETCH_PAGE)) return { type: TYPES['.html'], bytes: Buffer.from(sketchPage(session)) };
  const file = files.find(url);
  if (!file) return url.endsWith('/favicon.ico') ? '' : files.explain(url);
  const isIn = (/** @type {string} */ folder) => folder && path.relative(folder, file).split(path.sep)[0] !== '..';
  const isOutside = config.root && !isIn(config.root) && !isIn(config.unbuilt);
  if (isOutside && !Object.values(config.files).includes(file)) {
    return `${files.nameOf(file)} is outside the page's folder, and is not served; game.folder names a wider one`;
  }
  const isCode = type === 'Script' || type === 'Document';
  const ending = type === 'Script' && !file.endsWith('.json') ? '.js' : path.extname(file).toLowerCase();
  if (!isCode && !sources.hasHoles(file)) return { type: TYPES[ending], bytes: files.read(file) };
  const source = sources.get(file);
  /** Lets probes see the top level of a script, unless a worker runs it. It adds a line only after a comment. */
  const hooked = (/** @type {string} */ code, /** @type {number} */ place) => {
    const lineEnd = /\/\/.*$/.test(code.slice(-999)) ? '\n' : '';
    return code + hooks.forModule(source.name, place).replace('\n;', `${lineEnd};if (globalThis.document) `);
  };
  let count = 0;
  let text = source.edit(values);
  if (ending === '.js') text = hooked(text, 0);
  else if (isPage(file)) text = text.replace(INLINE_MODULE, (code) => hooked(code, count++));
  return { type: TYPES[ending], bytes: Buffer.from(text) };
}

/**
 * The browser can seek in a sound or a video only if it is given the range of bytes that it asks for.
 * @param {Session} session @param {Request} request @returns {{response: object, problem?: string}}
 */
function respond(session, request) {
  const found = find(session, request);
  if (typeof found === 'string') return { response: { responseCode: 404, body: '' }, problem: found };
  const { type, bytes } = found;
  const start = /^bytes=(\d+)-/.exec(request.headers.Range ?? '')?.[1];
  const headers = {
    'Access-Control-Allow-Origin': '*',
    'Accept-Ranges': 'bytes',
    'Content-Range': start && `bytes ${start}-${bytes.length - 1}/${bytes.length}`,
    'Content-Type': type?.startsWith('text') ? `${type}; charset=utf-8` : type,
  };
  const responseHeaders = Object.entries(headers).flatMap(([name, value]) => (value ? [{ name, value }] : []));
  const body = bytes.toString('base64', Number(start ?? 0));
  return { response: { responseCode: start ? 206 : 200, responseHeaders, body } };
}

module.exports = { respond, startUrl };
