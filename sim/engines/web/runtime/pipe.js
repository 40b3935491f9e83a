// Blocking input and batched output on the standard descriptors. Node's streams would need its event loop, and a
// game that asks for pixels needs the answer before its call returns.
'use strict';

const fs = require('fs');

const BATCH_BYTES = 1 << 16;
/** A slow game must not look like a silent one. */
const BATCH_MILLISECONDS = 50;
const MESSAGE_BYTES = 900;

/** @param {() => number} transfer Tried again while a descriptor that does not block is not ready. */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      // On Windows, a closed pipe may give either of these codes.
      if (code === 'EPIPE' || code === 'EOF') process.exit();
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** @param {number} descriptor @param {Uint8Array} bytes */
function writeAll(descriptor, bytes) {
  for (let done = 0; done < bytes.length; ) done += patiently(() => fs.writeSync(descriptor, bytes, done));
}

/** @param {string} text @returns {string} a CSV cell that stays on its line */
const quote = (text) => `"${text.replace(/[\r\n\t]+/g, ' ').replaceAll('"', '""')}"`;

class Pipe {
  #input;
  /** @type {string[]} Requests that the host wrote ahead of an answer. */
  #waiting = [];
  #output = Buffer.allocUnsafe(2 * BATCH_BYTES);
  #used = 0;
  /** Lines that come after what is in #output. */
  #lines = '';
  /** @type {(() => void) | null} Writes what comes between #output and #lines. */
  #late = null;
  #flushedAt = 0;

  /** @param {Buffer} unread */
  constructor(unread) {
    this.#input = unread;
  }

  /** @returns {string | null} null at the end of the input */
  readLine() {
    return this.#waiting.shift() ?? this.#nextLine();
  }

  /** @param {string} line */
  writeLine(line) {
    this.#lines += `${line}\n`;
  }

  /** @param {string} cells */
  writeRow(cells) {
    this.#lines += cells ? `@row ${cells}\n` : '@row\n';
    if (this.#lines.length > BATCH_BYTES || Date.now() - this.#flushedAt > BATCH_MILLISECONDS) this.flush();
  }

  /** @param {'@error' | '@warning' | '@blank' | '@aside'} kind @param {string} text */
  writeMessage(kind, text) {
    const line = Buffer.from(text.replace(/\s*[\r\n]\s*/g, ' '));
    this.writeLine(`${kind} ${line.toString('utf8', 0, MESSAGE_BYTES)}`);
  }

  /** @param {'@calls' | '@ask' | '@source'} kind @param {Uint8Array} bytes */
  writeBlock(kind, bytes) {
    this.writeLine(`${kind} ${bytes.length}`);
    this.#appendLines();
    this.#append(bytes);
    this.#lines = '\n';
    if (this.#used > BATCH_BYTES) this.flush();
  }

  /** Keeps a place in the output for something that is not ready yet. @param {() => void} write Waits for it, and writes it. */
  writeLater(write) {
    this.#appendLines();
    this.#late = write;
  }

  /** Fills the place that `writeLater` has kept. If that fails, the lines that were to follow are dropped. */
  catchUp() {
    const [write, after] = [this.#late, this.#lines];
    if (!write) return;
    [this.#late, this.#lines] = [null, ''];
    write();
    this.#lines += after;
  }

  /** Ends the output with an error. Anything that is still waited for may never come. @param {string} text */
  writeError(text) {
    if (this.#late) [this.#late, this.#lines] = [null, ''];
    this.writeMessage('@error', text);
  }

  /** @param {Uint8Array} question @param {'@ask' | '@source'} kind @returns {Uint8Array} */
  ask(question, kind = '@ask') {
    this.writeBlock(kind, question);
    let line;
    while (!(line = this.#nextLine() ?? process.exit()).startsWith('answer ')) this.#waiting.push(line);
    const answer = new Uint8Array(Number(line.slice('answer '.length)));
    let done = this.#input.copy(answer);
    this.#input = this.#input.subarray(done);
    while (done < answer.length) done += this.#read(answer.subarray(done)) || process.exit();
    this.#nextLine();
    return answer;
  }

  flush() {
    this.#appendLines();
    this.#drain();
    this.#flushedAt = Date.now();
  }

  #appendLines() {
    this.catchUp();
    const fits = this.#used + 3 * this.#lines.length <= this.#output.length;
    if (fits) this.#used += this.#output.write(this.#lines, this.#used);
    else this.#append(Buffer.from(this.#lines));
    this.#lines = '';
  }

  /** @param {Uint8Array} bytes */
  #append(bytes) {
    if (this.#used + bytes.length > this.#output.length) this.#drain();
    if (bytes.length > this.#output.length) return writeAll(1, bytes);
    this.#output.set(bytes, this.#used);
    this.#used += bytes.length;
  }

  #drain() {
    writeAll(1, this.#output.subarray(0, this.#used));
    this.#used = 0;
  }

  /** @param {Uint8Array} into */
  #read(into) {
    this.flush();
    return patiently(() => fs.readSync(0, into, 0, into.length, null));
  }

  #nextLine() {
    let end;
    while ((end = this.#input.indexOf('\n')) < 0) {
      const chunk = Buffer.allocUnsafe(4000);
      const size = this.#read(chunk);
      if (size === 0) return null;
      this.#input = Buffer.concat([this.#input, chunk.subarray(0, size)]);
    }
    const line = this.#input.toString('utf8', 0, end);
    this.#input = this.#input.subarray(end + 1);
    return line;
  }
}

module.exports = { Pipe, quote, writeAll };
