// A guest for Node for Windows. Its first argument says what it does when it is asked for a tick.
'use strict';

const { spawn } = require('child_process');
const fs = require('fs');

const [deed, ...rest] = process.argv.slice(2);
const deeds = {
  tell: () => fs.writeFileSync('told.json', JSON.stringify(rest)),
  // The status of a program that reads through a null pointer.
  crash: () => (fs.writeSync(2, 'level 3 is missing\n'), process.exit(0xc0000005 | 0)),
  flood() {
    for (;;) fs.writeSync(1, 'all work and no play\n'.repeat(999));
  },
  hang() {
    spawn(process.execPath, ['-e', 'fs.writeFileSync("born", ""); setTimeout(() => {}, 6e4)', ...rest], { detached: true, stdio: 'ignore' });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6e4);
  },
};

require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const [request, ticks] = line.split(' ');
  if (request === 'hazumi') fs.writeSync(1, '@columns x\r\n');
  if (request === 'reset') fs.writeSync(1, '@row 0\r\n');
  if (request !== 'step') return;
  deeds[deed]();
  fs.writeSync(1, '@row 1\r\n'.repeat(Number(ticks)));
});
