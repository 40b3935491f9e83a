// Builds the project in the working folder with its own Vite and its own config, but readably.
'use strict';

const fs = require('fs');
const path = require('path');
const { pathToFileURL } = require('url');
const { parseArgs } = require('util');
const { Failure } = require('../runtime/failure.js');

const VITE_COMMAND = /(?:^|[&;|]\s*)(?:\S+=\S+\s+|cross-env\s+|npx\s+)*vite\b(?: build| dev| serve)?([^&;|]*)/;

/**
 * Some projects name their config, their mode or their root only in a script.
 * @param {Record<string, string>} scripts Those of package.json.
 */
function optionsIn(scripts) {
  const words = ['build', 'dev', 'start'].map((name) => VITE_COMMAND.exec(scripts[name] ?? '')?.[1]).find((each) => each !== undefined);
  const args = (words?.match(/\S+/g) ?? []).map((word) => word.replace(/["']/g, ''));
  const text = /** @type {const} */ ({ type: 'string' });
  const options = { config: { ...text, short: 'c' }, mode: { ...text, short: 'm' }, base: text };
  const { values: { config, mode, base }, positionals: [root = ''] } = parseArgs({ args, options, strict: false });
  return { configFile: config, mode, base, root: fs.existsSync(`${root}/index.html`) ? root : undefined };
}

/** @param {string} entry The source page, or nothing. @param {boolean} sourcemap @param {(command: string[]) => void} run */
async function buildWithVite(entry, sourcemap, run) {
  if (!fs.existsSync('node_modules/vite')) throw new Failure("its Vite is not installed; run 'npm install' in it");
  const { scripts = {}, name = '', version = '' } = JSON.parse(fs.readFileSync('package.json', 'utf8').replace(/^\uFEFF/, ''));
  Object.assign(process.env, { npm_package_name: name, npm_package_version: version });
  // A project that makes its assets does so before its own server starts.
  const preparation = ['predev', 'prestart'].find((each) => scripts[each]);
  if (preparation) run(['npm', 'run', preparation]);

  fs.writeFileSync('node_modules/.hazumi.mjs', "export * from 'vite';");
  const vite = await import(pathToFileURL('node_modules/.hazumi.mjs').href);
  const made = { folder: path.resolve('.hazumi'), entry: 'index.html', base: '', root: '' };
  const observer = {
    name: 'hazumi',
    config(/** @type {any} */ { root = '.', build }) {
      if (entry) made.entry = path.relative(root, entry);
      const hasInput = build?.rollupOptions?.input ?? build?.rolldownOptions?.input;
      return entry && !hasInput ? { build: { rollupOptions: { input: entry } } } : null;
    },
    configResolved(/** @type {{base: string, root: string}} */ { base, root }) {
      Object.assign(made, { base: new URL(base, 'http://localhost').pathname, root: path.relative('.', root) });
    },
  };
  await vite.build({
    ...optionsIn(scripts),
    logLevel: 'silent',
    plugins: [observer],
    json: { stringify: false },
    // Vite's own server gives each asset a URL, and some loaders take no data: URL in its place.
    build: { outDir: made.folder, assetsInlineLimit: 0, minify: false, sourcemap, reportCompressedSize: false, write: true, watch: null },
  });
  if (!fs.existsSync(path.join(made.folder, made.entry))) throw new Failure(`Vite has not made ${made.entry}`);
  return made;
}

module.exports = { buildWithVite };
