// All that Node is given on its command line. The rest of the adapter comes as the first line of its input.
// The syntax is old enough for any Node to get as far as saying that it is too old.
'use strict';

(function boot() {
  const fs = require('fs');
  const path = require('path').posix;
  if (parseInt(process.versions.node) < 18) {
    fs.writeSync(1, `@error web games need Node 18 or later, and this is ${process.version}; set game.runtime\n`);
    return;
  }

  const chunks = [];
  do {
    const chunk = Buffer.allocUnsafe(1 << 18);
    const size = fs.readSync(0, chunk, 0, chunk.length, null);
    if (size === 0) return;
    chunks.push(chunk.subarray(0, size));
  } while (!chunks[chunks.length - 1].includes('\n'));
  const input = Buffer.concat(chunks);
  const end = input.indexOf('\n');
  const { sources, config } = JSON.parse(input.toString('utf8', 0, end));

  const modules = new Map();
  /** @param {string} name @returns {any} */
  function load(name) {
    if (!modules.has(name)) {
      const module = { exports: {} };
      modules.set(name, module);
      const find = (/** @type {string} */ id) => (id[0] === '.' ? load(path.join(name, '..', id)) : require(id));
      const options = { filename: `hazumi:${name}` };
      require('vm').compileFunction(sources[name], ['module', 'require'], options)(module, find);
    }
    return modules.get(name).exports;
  }
  load('main.js').main(config, sources, input.subarray(end + 1));
})();
