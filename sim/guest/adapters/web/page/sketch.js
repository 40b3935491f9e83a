// The page that a lone script or module is given: one canvas that fills the window.
'use strict';

const { run } = require('./clock.js');
const { document } = require('./document.js');
const host = require('./host.js');
const { furnish, play } = require('./sketch_loop.js');

/** @param {import('../node/scripts.js').Code} code @returns {(() => void)[]} what is left to run once it is parsed */
function readSketch(code) {
  const canvas = furnish(document);
  if (!code.name.endsWith('.mjs') && host.scripts.isClassic(code)) {
    run(() => host.scripts.run(code));
    return [];
  }
  const start = () => host.scripts.runModule(code, false).then((exported) => play(exported, code.name, canvas));
  return [() => start().catch(host.fail)];
}

module.exports = { readSketch };
