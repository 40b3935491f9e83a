// Which file a URL stands for. A page seems to come from a server on localhost, since many refuse to run from file:.
'use strict';

const fs = require('fs');
const path = require('path');
const { pathToFileURL } = require('url');

const ORIGIN = 'http://localhost';

/** @param {string} file */
function isFile(file) {
  try {
    return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

/** @param {string} text */
function unescape(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string} url Scenes and pages differ in whether they say http, https or neither. */
const withoutScheme = (url) => url.replace(/^(https?:)?\/\//, '').replace(/#.*/, '');

/** A built page may ask for /my-game/assets/main.js, where its own folder has assets/main.js. @param {string} entry */
function baseOf(entry) {
  const page = /\.html?$/i.test(entry) ? fs.readFileSync(entry, 'latin1') : '';
  const [, wanted] = /<script\b[^>]*\ssrc=["']?(\/[^/"'\s>][^"'\s>?]*)/i.exec(page) ?? [];
  const parts = wanted?.split('/') ?? [];
  const start = parts.findIndex((_, index) => isFile(path.join(path.dirname(entry), ...parts.slice(index))));
  const isInSiteAbove = path.dirname(entry).replaceAll(path.sep, '/').endsWith(parts.slice(0, start).join('/'));
  return start > 1 && !isInSiteAbove ? parts.slice(0, start).join('/') : '';
}

/** TypeScript's imports leave out the ending, or give that of the file that would be made. @param {string} file */
const existing = (file) => [file, `${file}.ts`, `${file}.tsx`, file.replace(/\.js$/, '.ts')].find(isFile);

class Files {
  #drive;
  #folder;
  #standIns;
  #root;
  #unbuilt;
  #base;
  /** @type {Map<string, string | null>} */
  #paths = new Map();
  /** @type {Map<string, Buffer>} Every run of a process sees the same bytes. */
  #contents = new Map();
  #pipe;

  /** @param {import('../main.js').Config} config @param {import('./pipe.js').Pipe} pipe */
  constructor({ entry, files, query, base, built, unbuilt }, pipe) {
    this.#pipe = pipe;
    this.#folder = path.dirname(path.normalize(entry));
    this.#standIns = new Map(Object.entries(files).map(([url, file]) => [withoutScheme(url), path.normalize(file)]));
    // A URL leaves out the drive, where there is one.
    this.#drive = path.parse(entry).root;
    this.#root = built || this.#folder;
    this.#unbuilt = unbuilt;
    this.#base = (base || baseOf(entry) || (built && '/')).replace(/^\/?(.+?)\/?$/, '/$1/').replace(/\/+/g, '/');
    const urlPathOf = (/** @type {string} */ file, /** @type {string} */ from) =>
      pathToFileURL(file).pathname.slice(pathToFileURL(path.join(from, '/')).pathname.length);
    this.entryUrl = ORIGIN + (this.#base ? this.#base + urlPathOf(entry, this.#root) : `/${urlPathOf(entry, this.#drive)}`) + query;
  }

  /** @param {string} url */
  isRemote(url) {
    return !url.startsWith(`${ORIGIN}/`);
  }

  /** @param {string} url @returns {string | null} */
  find(url) {
    let file = this.#paths.get(url);
    if (file !== undefined) return file;
    this.#paths.set(url, (file = this.#search(url)));
    // A missing file is reported too, since --watch waits for it to be made.
    const named = file ?? (this.isRemote(url) ? '' : this.#pathOf(url));
    if (/^[^\r\n]{1,1000}$/.test(named)) this.#pipe.writeLine(`@read ${named}`);
    return file;
  }

  /** @param {string} file */
  read(file) {
    let bytes = this.#contents.get(file);
    if (!bytes) this.#contents.set(file, (bytes = fs.readFileSync(file)));
    return bytes;
  }

  /** @param {string} file @returns {string} what messages call it */
  nameOf(file) {
    return path.relative(this.#folder, file).replaceAll(path.sep, '/');
  }

  /** @param {string} name As `nameOf` gives it. */
  pathOfName(name) {
    return path.resolve(this.#folder, name);
  }

  /** @param {string} url @returns {string} why `find` gives nothing for it, and what to do */
  explain(url) {
    if (this.isRemote(url)) {
      const line = `${url.replace(/[?#].*/, '')} = ${path.basename(url.replace(/[?#].*/, ''))}`;
      return `${url} is remote, and a page has no network; point it at a local file with game.files = ["${line}"]`;
    }
    const file = this.#pathOf(url);
    return `there is no file ${file.startsWith(path.dirname(this.#folder)) ? this.nameOf(file) : file}`;
  }

  /** @param {string} url */
  #pathOf(url) {
    const wanted = unescape(new URL(url).pathname);
    if (!this.#base) return path.join(this.#drive, wanted);
    return path.join(this.#root, wanted.startsWith(this.#base) ? wanted.slice(this.#base.length) : wanted);
  }

  /**
   * Many a game only ever runs under Vite's own server, and so loads files by names that a build knows nothing of.
   * As there, hidden ones such as .env are not served.
   * @param {string} url
   */
  #searchUnbuilt(url) {
    const name = path.relative(this.#root, this.#pathOf(url));
    const file = path.join(this.#unbuilt, name);
    return this.#unbuilt && !name.split(path.sep).some((part) => part.startsWith('.')) && isFile(file) ? file : null;
  }

  /** @param {string} url */
  #search(url) {
    const key = withoutScheme(url);
    const standIn = this.#standIns.get(key) ?? this.#standIns.get(key.replace(/\?.*/, ''));
    if (standIn !== undefined || this.isRemote(url)) return standIn && isFile(standIn) ? standIn : null;
    if (this.#base) return existing(this.#pathOf(url)) ?? this.#searchUnbuilt(url);
    // A relative URL has become a whole path. For one such as /js/main.js, the site's root is some folder above.
    const wanted = unescape(new URL(url).pathname);
    for (let root = this.#folder; ; root = path.dirname(root)) {
      const file = existing(path.join(root, wanted));
      if (file) return file;
      if (root === path.dirname(root)) return this.#searchClamped(url);
    }
  }

  /**
   * A server's root has nothing above it, so a page that lies there gets its own art/hero.png for ../art/hero.png.
   * Scripts are left out, since a module that had two URLs would run twice.
   * @param {string} url
   */
  #searchClamped(url) {
    const file = path.join(this.#folder, this.nameOf(this.#pathOf(url)).replace(/^(\.\.\/)+/, ''));
    return !/\.m?[jt]sx?$/.test(file) && isFile(file) ? file : null;
  }
}

module.exports = { Files, isFile };
