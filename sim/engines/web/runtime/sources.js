// The game's code, and any data that has holes. The host finds the holes and spells their values. Code that has been
// through a compiler has placeholders where they were, and a source map that leads back to what the user wrote.
'use strict';

const fs = require('fs');
const path = require('path');
const { Failure } = require('./failure.js');
const { Source, inCharacters } = require('./source.js');

/**
 * @typedef {object} Built What build/main.js has noted beside its output.
 * @property {string[]} files Those that placeholders name by number.
 * @property {string[]} shifted Those that were given one more line at their top.
 * @property {string[]} places Where each hook is.
 * @property {import('./hooks.js').Hooks['roots']} roots
 */

const NO_PLACES = { edits: [], scope: [] };
const MARK = '__hazumi_';

class Sources {
  /** @type {Map<string, Source>} */
  #loaded = new Map();
  #config;
  #files;
  #named;
  #pipe;
  /** @type {string[]} */
  #placeholderFiles;
  /** @type {(source: Source) => void} Is called when a file is first read. */
  onLoad = () => {};

  /**
   * @param {import('../main.js').Config} config @param {import('./files.js').Files} files
   * @param {import('./pipe.js').Pipe} pipe
   */
  constructor(config, files, pipe) {
    this.#config = config;
    this.#files = files;
    this.#named = config.named_files.map((name) => files.pathOfName(name));
    this.#pipe = pipe;
    /** @type {Built | undefined} */
    this.built = config.built ? JSON.parse(fs.readFileSync(`${config.built}/.hazumi.json`, 'utf8')) : undefined;
    this.#placeholderFiles = this.built?.files ?? [];
  }

  all() {
    return [...this.#loaded.values()];
  }

  /** @param {string} file @returns {boolean} whether data must be edited too, as code is */
  hasHoles(file) {
    return this.#named.includes(file) || (this.#placeholderFiles.length > 0 && this.#files.read(file).includes(MARK));
  }

  /** The host must see these files before the greeting, though the page may load them later. */
  loadNamed() {
    for (const file of this.#named) this.get(file);
  }

  /** A hole may be written for the source of a bundle that the user has built, which hazumi cannot build again. */
  explainLostHoles() {
    if (this.built || this.all().flatMap(({ holes }) => holes).length >= this.#config.param_count) return;
    for (const [file, { original }] of this.#loaded) {
      const { sources = [], sourcesContent = [] } = require('./source_maps.js').mapOf(file, original) ?? {};
      for (const [index, source] of sources.entries()) {
        const name = require('./source_maps.js').nameOf(source);
        if (!sourcesContent[index] || this.#ask(`${name}\0${sourcesContent[index]}`).edits.length === 0) continue;
        throw new Failure(`a parameter's hole is in ${name}, but ${this.#files.nameOf(file)} has been built from that ` +
          "already; name the project's folder, or set game.build, so that hazumi builds it");
      }
    }
  }

  /** @param {string} file @returns {Source} */
  get(file) {
    let source = this.#loaded.get(file);
    if (source) return source;
    const [name, text] = [this.#files.nameOf(file), this.#textOf(file)];
    if (this.built) {
      source = this.#compiled(name, text);
    } else {
      const question = () => (this.#loaded.has(file) ? name : `${name}\0${text}`);
      source = new Source(name, text, () => inCharacters(text, this.#ask(question())));
      this.onLoad(source);
    }
    if (/\.(m?tsx?|jsx)$/.test(file) && !this.built) {
      const marked = require('./placeholders.js').withPlaceholders(source, this.#placeholderFiles.push(name) - 1);
      source = this.#compiled(name, require('./typescript.js').compileTypeScript(marked, name, file));
    }
    this.#loaded.set(file, source);
    return source;
  }

  /** @param {string} name @param {number} line @param {number} column @returns {{file: string, line: number}} */
  asWritten(name, line, column) {
    const [file, source] = [...this.#loaded].find(([, each]) => each.name === name) ?? [];
    const place = file && source && require('./source_maps.js').originalPlace(file, source.original, line, column);
    if (!place) return { file: name, line };
    return { file: place.file, line: place.line - Number(this.built?.shifted.includes(place.file) ?? 0) };
  }

  /** @param {string} name @param {string} text */
  #compiled(name, text) {
    const holesOf = (/** @type {number} */ file) => this.#ask(this.#placeholderFiles[file]).edits;
    const edits = () => (this.#placeholderFiles.length > 0 ? require('./placeholders.js').fillPlaceholders(text, holesOf) : []);
    return new Source(name, text, () => ({ edits: edits(), scope: [] }));
  }

  /** @param {string} question As GameCode::answer takes it. @returns {any} */
  #ask(question) {
    if (this.#config.param_count === 0 && !this.#config.scope && !this.#config.lists) return NO_PLACES;
    return JSON.parse(Buffer.from(this.#pipe.ask(Buffer.from(question), '@source')).toString());
  }

  /** As in a browser, a file that is not UTF-8 is in the page's declared encoding, or else in Windows-1252. @param {string} file */
  #textOf(file) {
    const bytes = this.#files.read(file);
    const text = bytes.toString();
    if (!text.includes('\uFFFD') || Buffer.from(text).equals(bytes)) return text.replace(/^\uFEFF/, '');
    const page = this.#files.read(path.normalize(this.#config.entry)).toString('latin1', 0, 1024);
    const declared = /<meta\b[^>]*charset=["']?([\w-]+)/i.exec(page)?.[1] ?? 'windows-1252';
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : declared).decode(bytes);
  }
}

module.exports = { Sources };
