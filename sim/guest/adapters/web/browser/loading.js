// Keeps count of what a real browser does in its own time, so that a file arrives in the tick that asks for it.
'use strict';

/** @type {any} */
const window = globalThis;
const { setTimeout, MessageChannel } = window;

/** A worker may well not answer a message, and nothing else should take so long. */
const MILLISECONDS_FOR_A_WORKER = 1000;
const MILLISECONDS_FOR_A_FILE = 10_000;
const MILLISECONDS_OF_REST = 10;

const PROMISING = `fetch createImageBitmap Response.prototype.arrayBuffer Response.prototype.blob Response.prototype.json
  Response.prototype.text Blob.prototype.arrayBuffer Blob.prototype.text HTMLImageElement.prototype.decode
  FontFace.prototype.load BaseAudioContext.prototype.decodeAudioData WebAssembly.compile WebAssembly.instantiate
  WebAssembly.compileStreaming WebAssembly.instantiateStreaming`;

/** @type {Set<Promise<unknown>>} */
const pending = new Set();
/** @type {WeakSet<object>} Workers that have once left a message unanswered. */
const silent = new WeakSet();

/** @param {Promise<unknown>} work @param {number} patience @returns {Promise<boolean>} whether it was done in time */
function waitFor(work, patience = MILLISECONDS_FOR_A_FILE) {
  const done = new Promise((resolve) => {
    work.then(() => resolve(true), () => resolve(true));
    setTimeout(resolve, patience, false);
  });
  pending.add(done);
  return done.finally(() => pending.delete(done));
}

/** @param {any} target @param {string[]} types */
const firstOf = (target, ...types) =>
  new Promise((resolve) => types.forEach((type) => target.addEventListener(type, resolve, { once: true })));

/** @param {any} owner @param {string} name Of a method or a setter. @param {(self: any, result: any) => unknown} after */
function follow(owner, name, after) {
  const descriptor = /** @type {any} */ (Object.getOwnPropertyDescriptor(owner, name));
  const part = descriptor.set ? 'set' : 'value';
  descriptor[part] = new Proxy(descriptor[part], {
    apply(original, self, values) {
      const result = Reflect.apply(original, self, values);
      after(self, result);
      return result;
    },
  });
  Object.defineProperty(owner, name, descriptor);
}

for (const path of PROMISING.split(/\s+/).map((each) => each.split('.'))) {
  const name = String(path.pop());
  follow(path.reduce((owner, part) => owner[part], window), name, (_, result) => waitFor(result));
}
follow(window.XMLHttpRequest.prototype, 'send', (request) => request.readyState < 4 && waitFor(firstOf(request, 'loadend')));
follow(window.HTMLImageElement.prototype, 'src', (image) => image.loading !== 'lazy' && waitFor(firstOf(image, 'load', 'error')));
for (const name of ['readAsArrayBuffer', 'readAsDataURL', 'readAsText']) {
  follow(window.FileReader.prototype, name, (reader) => waitFor(firstOf(reader, 'loadend')));
}
follow(window.Worker.prototype, 'postMessage', async (worker) => {
  if (!silent.has(worker) && !(await waitFor(firstOf(worker, 'message', 'error'), MILLISECONDS_FOR_A_WORKER))) silent.add(worker);
});
new window.MutationObserver((/** @type {any[]} */ changes) => {
  if (window.document.readyState === 'loading') return;
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (node.localName === 'script' && node.src) waitFor(firstOf(node, 'load', 'error'));
  }
}).observe(window.document, { childList: true, subtree: true });

const channel = new MessageChannel();
/** Resolves once every promise callback that is due has run. */
const nextTask = () => new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));

async function untilLoaded() {
  for (await nextTask(); pending.size > 0; await nextTask()) await Promise.all(pending);
}

/** Gives what has not been counted a moment to show itself. */
async function rest() {
  await untilLoaded();
  await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_OF_REST));
}

module.exports = { nextTask, rest, untilLoaded };
