// Edits the copy's sources before they are built. Holes become placeholders, and the probes get their hooks, which the
// bundler then keeps in step with whatever it renames.
'use strict';

const fs = require('fs');
const { Hooks } = require('../runtime/hooks.js');
const { withPlaceholders } = require('../runtime/placeholders.js');
const { namesIn } = require('../runtime/probes.js');
const { Source, inCharacters } = require('../runtime/source.js');

/** @param {import('./main.js').Recipe} recipe @returns {import('../runtime/sources.js').Built} */
function markSources(recipe) {
  /** @type {Pick<import('../runtime/sources.js').Sources, 'all' | 'onLoad'>} */
  const sources = { all: () => [], onLoad: () => {} };
  const hooks = new Hooks(recipe, sources);
  const names = recipe.probes.flatMap(({ expression }) => namesIn(expression)).filter((name) => !(name in globalThis));
  const [files, shifted] = /** @type {string[][]} */ ([[], []]);
  for (const [name, places] of Object.entries(recipe.sources ?? {})) {
    const original = fs.readFileSync(name, 'utf8');
    const source = new Source(name, original, () => inCharacters(original, places));
    sources.onLoad(source);
    let text = withPlaceholders(source, source.holes.length > 0 ? files.push(name) - 1 : 0);
    const mayHaveProbe = /\.m?[jt]sx?$/.test(name) && (recipe.lists || names.some((each) => original.includes(each)));
    if (mayHaveProbe) text += hooks.forModule(name, 0).replace('\n;', '\n;if (globalThis.document) ');
    if (text === original) continue;
    // A build that checks types would refuse the edits.
    const isTyped = /\.m?tsx?$/.test(name);
    if (isTyped) shifted.push(name);
    fs.writeFileSync(name, isTyped ? `// @ts-nocheck\n${text}` : text);
  }
  return { files, shifted, places: hooks.places, roots: { ...hooks.roots, globals: [] } };
}

module.exports = { markSources };
