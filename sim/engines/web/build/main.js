// Builds a private copy of a project. web/build.cpp starts this in the workspace, beside `game` and recipe.json.
'use strict';

const { spawnSync } = require('child_process');
const fs = require('fs');
const path = require('path');
const { stripVTControlCharacters } = require('util');
const { Failure } = require('../runtime/failure.js');
const { markSources } = require('./marks.js');
const { buildWithVite } = require('./vite.js');

/**
 * @typedef {object} Recipe Its names are relative to the copy.
 * @property {string} project The user's own folder.
 * @property {string} package The folder that has package.json.
 * @property {string} entry Vite's source page, or the page that the command makes. Empty for Vite's usual one.
 * @property {string[]} command Empty for Vite.
 * @property {string} site Where the output goes.
 * @property {{name: string, expression: string}[]} probes
 * @property {string} scope
 * @property {boolean} lists
 * @property {boolean} maps Whether Vite writes source maps, which can take half of its time.
 * @property {Record<string, import('../runtime/source.js').Places> | undefined} sources
 */

/**
 * Gives the copy a node_modules of its own, with a link to each package that the project can see. A tool's caches then
 * go there, and not into the user's.
 * @param {string} original @param {string} copy
 */
function linkPackages(original, copy) {
  fs.mkdirSync(`${copy}/node_modules`, { recursive: true });
  for (let folder = original; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    const packages = path.join(folder, 'node_modules');
    for (const name of fs.existsSync(packages) ? fs.readdirSync(packages) : []) {
      const link = path.join(copy, 'node_modules', name);
      if ((name === '.bin' || name[0] !== '.') && !fs.existsSync(link)) fs.symlinkSync(path.join(packages, name), link, 'junction');
    }
  }
}

/** @param {string[]} command */
function run([program, ...rest]) {
  const { status, error, stdout, stderr } = spawnSync(program, rest, { encoding: 'utf8', maxBuffer: Infinity });
  if (error) throw new Failure(`cannot run '${program}'`);
  if (status === 0) return;
  const lines = `${stdout}\n${stderr}`.split('\n').filter((line) => line.trim() && !/^(>|npm |\s+at )/.test(line));
  const start = lines.findIndex((line) => /error|cannot/i.test(line));
  throw new Failure(`'${[program, ...rest].join(' ')}' says: ${(start < 0 ? lines.slice(-3) : lines.slice(start, start + 3)).join(' ')}`);
}

/** @param {Recipe} recipe @param {string} copy @returns {{folder: string, entry: string, base: string}} */
function buildWithCommand({ command, entry }, copy) {
  const page = path.join(copy, entry);
  fs.rmSync(page, { force: true });
  run(command);
  if (!fs.existsSync(page)) throw new Failure(`game.build has not made ${entry}`);
  const [top] = path.relative('.', page).split(path.sep);
  const folder = path.resolve(top === path.basename(page) ? '.' : top);
  return { folder, entry: path.relative(folder, page), base: '' };
}

async function main() {
  /** @type {Recipe} */
  const recipe = JSON.parse(fs.readFileSync('recipe.json', 'utf8'));
  const copy = path.resolve('game');
  const packageFolder = path.join(copy, recipe.package);
  linkPackages(path.join(recipe.project, recipe.package), packageFolder);
  process.chdir(copy);
  const marks = markSources(recipe);
  process.chdir(packageFolder);
  process.env.PATH = path.resolve('node_modules/.bin') + path.delimiter + process.env.PATH;
  const { folder, ...made } = recipe.command.length > 0
    ? buildWithCommand(recipe, copy)
    : await buildWithVite(recipe.entry && path.join(copy, recipe.entry), recipe.maps, run);
  fs.rmSync(recipe.site, { recursive: true, force: true });
  fs.cpSync(folder, recipe.site, { recursive: true, dereference: true, filter: (file) => path.basename(file) !== 'node_modules' });
  fs.writeFileSync(`${recipe.site}/.hazumi.json`, JSON.stringify({ ...marks, ...made }));
}

const copy = path.resolve('game') + path.sep;
main().then(() => process.exit(), (error) => {
  console.error(`\n@error ${stripVTControlCharacters(String(error.message)).replaceAll(copy, '').replace(/\s+/g, ' ').slice(0, 600)}`);
  process.exit(1);
});
