// The connection to hazumi, and the latest that it has said on each topic.

/**
 * @typedef {object} State
 * @property {'paused' | 'replaying' | 'recording'} mode
 * @property {number} playhead
 * @property {number} length
 * @property {number} speed
 * @property {number | null} from The first tick that is marked.
 * @property {number | null} to
 * @property {Record<string, string>} values Of the parameters that have been changed.
 * @property {boolean} can_undo
 * @property {string} error
 */
/** @typedef {{name: string, value: number | string | null, unit?: string, help?: string, range?: number[], is_whole?: boolean}} Parameter */
/** @typedef {{points: (number | null)[], metrics: {name: string, unit: string, value: number | null}[]}} Path Its points are x and y in turn, from tick 0. */
/**
 * @typedef {object} Topics
 * @property {State} state
 * @property {{parameters: Parameter[], fps: number, has_player: boolean}} game
 * @property {{tick: number, corner: number[], zoom: number, columns: [string, number | string][]}} picture
 * @property {{lanes: {name: string, edges: number[]}[]}} presses
 * @property {{now?: Path | null, before?: Path | null, error?: string, values: State['values']}} paths
 * @property {{flags: string, patch: string}} change
 * @property {{file: string, is_saved: boolean, command: string}} exports
 * @property {{name: string, error?: string}} download
 * @property {{text: string}} notice
 * @property {object} closed
 */

/** @type {Partial<Topics>} */
export const latest = {};
const listeners = new EventTarget();
const socket = new WebSocket(new URL('socket', location.href.replace(/^http/, 'ws')));
socket.binaryType = 'arraybuffer';

socket.onmessage = (/** @type {MessageEvent} */ { data }) => {
  const bytes = new Uint8Array(data);
  const end = bytes.indexOf(10);
  const fields = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  Object.assign(latest, { [fields.topic]: fields });
  listeners.dispatchEvent(new CustomEvent(fields.topic, { detail: [fields, bytes.subarray(end + 1)] }));
};
socket.onclose = () => listeners.dispatchEvent(new CustomEvent('closed', { detail: [{}] }));

/** @template {keyof Topics} T @param {T} topic @param {(fields: Topics[T], bytes: Uint8Array<ArrayBuffer>) => void} listener */
export function on(topic, listener) {
  listeners.addEventListener(topic, (event) => {
    const [fields, bytes] = /** @type {CustomEvent} */ (event).detail;
    listener(fields, bytes);
  });
}

/** @param {string} verb @param {object} [fields] */
export function send(verb, fields) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: verb, ...fields }));
}
