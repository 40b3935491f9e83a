// The guest's side of the protocol. The modules in runtime/, node/ and chromium/ last as long as the process. The
// others are evaluated afresh inside each page, so nothing that a game does to them outlives a reset.
'use strict';

const { Failure } = require('./runtime/failure.js');
const { collectIfDue } = require('./runtime/garbage.js');
const { Pipe, quote } = require('./runtime/pipe.js');
const { Session, needsChromium } = require('./runtime/session.js');

const TICKS_BETWEEN_TURNS = 64;

/**
 * @typedef {object} Config What the scene says of the game.
 * @property {string} entry The path of the sketch or page.
 * @property {number} width Of the window, and of a sketch's canvas.
 * @property {number} height
 * @property {number} fps
 * @property {number} seed Of the first reset, as are `drawing`, `devices` and `values`.
 * @property {boolean} drawing
 * @property {string[]} devices
 * @property {boolean} lists Whether the host will ask for all that a probe could read.
 * @property {boolean} may_press_start Whether the adapter may press a start button that no input has.
 * @property {Record<string, string>} values
 * @property {{name: string, expression: string}[]} probes
 * @property {string} columns The line of the greeting that names the probes.
 * @property {number} param_count
 * @property {string[]} named_files Those that parameters name.
 * @property {boolean | null} browser Whether Chromium plays the page. If it is null, Node does until it must step aside.
 * @property {string[]} browsers The programs to try.
 * @property {boolean} frames_canvas Whether Chromium's picture is the game's canvas, at its own size.
 * @property {string} root The folder that a browser may read; empty for any.
 * @property {string} query That the page is opened with.
 * @property {string} base The URL path of the page's folder, or of `built`; empty if that is to be worked out.
 * @property {string} built The folder that a build has made, or nothing.
 * @property {string} unbuilt The folder that has any file which `built` lacks, or nothing.
 * @property {string} setup
 * @property {string} start
 * @property {string} scope
 * @property {string} canvas A selector for the canvas to show.
 * @property {number[]} canvas_size Its size on the page, or nothing.
 * @property {boolean} backdrop Whether what CSS puts behind it is shown, since the scene has no background.
 * @property {Record<string, string>} files The paths that stand in for remote URLs.
 * @property {{paper: string, ink: string}} colors
 */

/** @param {Session} session @param {Pipe} pipe @param {Config} config */
function greet(session, pipe, config) {
  const { width, height, background } = session.open();
  pipe.writeLine('@can pointer\n@can target');
  if (config.browser) pipe.writeLine('@can draw\n@can skip');
  for (const [name, version] of Object.entries(session.versions())) pipe.writeLine(`@version ${name},${quote(version)}`);
  pipe.writeLine(`@can canvas ${width} ${height}`);
  if (background) pipe.writeLine(`@can background ${background}`);
  pipe.writeLine(config.columns);
}

/**
 * Yields now and then, since Node frees dead pages and canvases only when its event loop gets a turn.
 * @param {Config} config @param {import('./boot.js').Adapter} adapter @param {Pipe} pipe
 */
function* serve(config, adapter, pipe) {
  if (config.browser && config.browsers.length === 0) throw new Failure(needsChromium('game.browser'));
  // Only a page in Chromium pays for loading that folder.
  const Tab = config.browser ? require('./chromium/chromium_tab.js').ChromiumTab : require('./node/node_tab.js').NodeTab;
  const session = new Session(config, adapter, pipe, Tab);
  let rows = 0;
  for (let line; (line = pipe.readLine()) !== null && line !== 'end'; ) {
    const [request, first, ...rest] = line.split(' ');
    switch (request) {
      case 'hazumi':
        greet(session, pipe, config);
        break;
      case 'set':
        session.next.values[first] = rest.join(' ');
        break;
      case 'drawing':
        session.next.drawing = first === '1';
        break;
      case 'devices':
        session.next.devices = [first, ...rest].filter(Boolean);
        break;
      case 'target':
        session.pointer = [first, ...rest].join(' ');
        break;
      case 'skip':
        session.unseen = Number(first);
        break;
      case 'pointer':
        session.pointer = [Number(first), Number(rest[0])];
        break;
      case 'step':
        session.hold(rest.filter(Boolean));
        for (let ticks = Number(first); ticks > 0; ticks--) {
          pipe.writeRow(session.step());
          if (++rows % TICKS_BETWEEN_TURNS === 0 || collectIfDue()) yield;
          // The first ticks are slow, and the host has nothing else to do.
          if (rows < 2 * TICKS_BETWEEN_TURNS && rows % 8 === 0) pipe.flush();
        }
        break;
      case 'list':
        pipe.writeLine(`@values ${session.list()}`);
        break;
      case 'draw':
        session.draw();
        pipe.writeLine('@frame\n');
        break;
      case 'reset':
        if (rows++ > 0) yield;
        pipe.writeRow(session.reset(Number(first)));
        break;
      default:
        throw new Failure(`the web adapter does not know the request '${request}'`);
    }
  }
  pipe.catchUp();
  session.close();
}

/** @param {Config} config @param {import('./boot.js').Adapter} adapter @param {Buffer} unread */
function main(config, adapter, unread) {
  process.env.TZ = 'UTC';
  // Node makes a warning, stack and all, even if it is not to print it.
  process.emitWarning = () => {};
  const pipe = new Pipe(unread);
  const server = serve(config, adapter, pipe);
  (function resume() {
    try {
      if (!server.next().done) return void setImmediate(resume);
    } catch (error) {
      pipe.writeError(error instanceof Failure ? error.message : String(Object(error).stack));
    }
    pipe.flush();
    process.exit();
  })();
}

module.exports = { main };
