// Headless Chromium with one tab at a time, driven over its debugging pipe. Calls block, as all else in the adapter does.
'use strict';

const { spawn } = require('child_process');
const fs = require('fs');
const path = require('path');
const { Failure } = require('../runtime/failure.js');

/** Scripts are compiled on the main thread, and frames share its process, so that it is never idle before they are. */
const FLAGS = `--headless --remote-debugging-pipe --no-first-run --disable-background-networking --disable-sync
  --disable-component-update --disable-default-apps --disable-extensions --disable-breakpad --disable-quic
  --disable-background-timer-throttling --disable-renderer-backgrounding --disable-ipc-flooding-protection
  --no-proxy-server --force-webrtc-ip-handling-policy=disable_non_proxied_udp --password-store=basic
  --use-angle=swiftshader --enable-unsafe-swiftshader --force-color-profile=srgb --hide-scrollbars --lang=en-US
  --disable-accelerated-2d-canvas --disable-gpu-compositing --disable-gpu-rasterization --disable-gpu-watchdog
  --disable-threaded-animation --disable-threaded-scrolling --disable-smooth-scrolling --disable-checker-imaging
  --disable-image-animation-resync --disable-partial-raster --disable-site-isolation-trials --mute-audio
  --autoplay-policy=user-gesture-required --font-render-hinting=none --allow-pre-commit-input
  --disable-features=BackForwardCache,RenderDocument,ScriptStreaming,IsolateSandboxedIframes,PaintHolding`;
const SHELL_FLAGS = `--enable-begin-frame-control --run-all-compositor-stages-before-draw
  --disable-new-content-rendering-timeout --blink-settings=mainFrameClipsContent=false`;
const CHROME_FLAGS = '--disable-frame-rate-limit';
const READ_BYTES = 1 << 20;

/** @param {any} stream A child's pipe. @returns {number} its descriptor, taken out of the event loop's hands */
function blocking({ _handle: handle }) {
  handle.readStop();
  handle.setBlocking(true);
  return handle.fd;
}

class Chromium {
  /** @type {(method: string, params: any) => void} Is given each event of the tab. */
  onEvent = () => {};
  /** @type {(session: string) => void} */
  onWorkerPaused = () => {};
  /** @type {string | undefined} The session of the tab. */
  session;
  #log;
  #to = -1;
  #from = -1;
  /** @type {Buffer[]} The start of a message whose end has not come. */
  #pieces = [];
  #unread = Buffer.alloc(0);
  /** What is left of the buffer that messages are read into. Most are short, so many share one. */
  #room = Buffer.alloc(0);
  #lastId = 0;
  /** @type {Map<number, any>} The answers that are waited for, or null until they have come. */
  #answers = new Map();
  /** @type {string | undefined} */
  #context;

  /** @param {string[]} programs @returns {Chromium} the first that starts; a sandbox may be denied to some */
  static firstOf([program, ...others]) {
    try {
      return new Chromium(program);
    } catch (error) {
      if (others.length === 0) throw error;
      return Chromium.firstOf(others);
    }
  }

  /** @param {string} program */
  constructor(program) {
    // On Windows, Node gives no descriptor for a child's pipe.
    if (process.platform === 'win32') {
      throw new Failure('pages cannot be played in Chromium on Windows; run hazumi for Linux, under WSL');
    }
    /** Only Chromium's headless shell draws a frame on request. */
    this.isShell = /headless/.test(path.basename(program));
    const workspace = fs.mkdtempSync(`${process.env.HAZUMI_WORKSPACE}/chromium-`);
    this.#log = `${workspace}/log`;
    // No name resolves, nor any address, which also stops the sockets that the tab's own filter does not see.
    const flags = `${FLAGS} ${this.isShell ? SHELL_FLAGS : CHROME_FLAGS}`.split(/\s+/);
    flags.push(`--user-data-dir=${workspace}/profile`, '--host-resolver-rules=MAP * ~NOTFOUND');
    if (process.getuid?.() === 0) flags.push('--no-sandbox');
    const log = fs.openSync(this.#log, 'w');
    // Chromium makes a socket under TMPDIR, and a socket's path must be short.
    const env = { ...process.env, TMPDIR: '.' };
    const child = spawn(program, flags, { stdio: ['ignore', log, log, 'pipe', 'pipe'], env, cwd: workspace });
    child.on('error', () => {});
    if (!child.pid) throw new Failure(`cannot run '${program}'; install Chromium, or name it in game.runtime`);
    [this.#to, this.#from] = child.stdio.slice(3).map(blocking);
    /** @type {string} Such as "156.0.8078.73". */
    this.version = this.call('Browser.getVersion').product.replace(/.*\//, '');
  }

  /**
   * Closes the last tab, and opens one in a new browser context, which shares no storage or process with it.
   * @param {{width: number, height: number}} size
   */
  openTab({ width, height }) {
    [this.session, this.onEvent] = [undefined, () => {}];
    if (this.#context) this.post('Target.disposeBrowserContext', { browserContextId: this.#context });
    this.#context = this.call('Target.createBrowserContext').browserContextId;
    const frames = this.isShell && { enableBeginFrameControl: true, width, height };
    const { targetId } = this.call('Target.createTarget', { url: 'about:blank', browserContextId: this.#context, ...frames });
    this.session = this.call('Target.attachToTarget', { targetId, flatten: true }).sessionId;
  }

  /** Asks, and does not wait. @param {string} method @param {object} params */
  post(method, params = {}, sessionId = this.session) {
    const message = `${JSON.stringify({ id: ++this.#lastId, sessionId, method, params })}\0`;
    this.#orDie(() => fs.writeFileSync(this.#to, message));
    return this.#lastId;
  }

  /**
   * @param {string} method @param {object} [params]
   * @param {(hasCome: () => boolean) => void} [wait] How to wait, if the answer will not come by itself.
   * @returns {any}
   */
  call(method, params, wait = (hasCome) => this.until(hasCome)) {
    const { hasCome, result } = this.request(method, params);
    wait(hasCome);
    return result();
  }

  /** Asks, and leaves the waiting to `result`, which must be called once. @param {string} method @param {object} [params] */
  request(method, params) {
    const id = this.post(method, params);
    this.#answers.set(id, null);
    const hasCome = () => this.#answers.get(id) !== null;
    const result = () => {
      this.until(hasCome);
      const answer = this.#answers.get(id);
      this.#answers.delete(id);
      if (answer.error) throw new Failure(`Chromium refused ${method}: ${answer.error.message}`);
      return answer.result;
    };
    return { hasCome, result };
  }

  /** Takes messages until something is true. @param {() => boolean} isTrue */
  until(isTrue) {
    while (!isTrue()) {
      const message = this.#next();
      if (this.#answers.has(message.id)) this.#answers.set(message.id, message);
      if (message.method === 'Debugger.paused') this.onWorkerPaused(message.sessionId);
      if (!message.method || message.sessionId !== this.session) continue;
      if (message.method === 'Inspector.targetCrashed') throw new Failure('the page has crashed');
      this.onEvent(message.method, message.params);
    }
  }

  #next() {
    let end;
    while ((end = this.#unread.indexOf(0)) < 0) {
      this.#pieces.push(this.#unread);
      if (this.#room.length < READ_BYTES / 16) this.#room = Buffer.allocUnsafe(READ_BYTES);
      const size = this.#orDie(() => fs.readSync(this.#from, this.#room));
      if (size === 0) throw this.#death();
      [this.#unread, this.#room] = [this.#room.subarray(0, size), this.#room.subarray(size)];
    }
    const bytes = Buffer.concat([...this.#pieces.splice(0), this.#unread.subarray(0, end)]);
    this.#unread = this.#unread.subarray(end + 1);
    return JSON.parse(bytes.toString());
  }

  /** @template T @param {() => T} transfer @returns {T} */
  #orDie(transfer) {
    try {
      return transfer();
    } catch {
      throw this.#death();
    }
  }

  #death() {
    return new Failure(`Chromium has exited: ${fs.readFileSync(this.#log, 'utf8').slice(-600)}`);
  }
}

module.exports = { Chromium };
