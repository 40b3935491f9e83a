// Shows the game's picture, its columns, and the player's paths over it.
import { byId, clearedContext, make, roughly } from './dom.js';
import { latest, on, send } from './link.js';

/** @typedef {import('./link.js').Topics['picture']} Picture */

/** The paths lie over the game's own picture, so they do not follow the page's theme. */
const INKS = { before: '#fff', now: '#ff2d7a' };

const [screen, frame] = [byId('screen'), byId('frame')];
const [picture, overlay] = /** @type {HTMLCanvasElement[]} */ ([byId('picture'), byId('paths')]);
/** @type {Picture | undefined} */
let shown;
/** Pictures are decoded side by side, and shown in order. */
let showing = Promise.resolve();

/** Whole multiples keep pixel art even, as long as they do not waste much of the room. */
function fit() {
  const most = Math.min(screen.clientWidth / picture.width, screen.clientHeight / picture.height) * devicePixelRatio;
  const scale = (Math.floor(most) >= 0.8 * most ? Math.floor(most) : most) / devicePixelRatio;
  Object.assign(frame.style, { width: `${picture.width * scale}px`, height: `${picture.height * scale}px` });
  picture.classList.toggle('enlarged', most >= 1);
  drawPaths();
}

/** @param {CanvasRenderingContext2D} context @param {(number | null)[]} points @param {keyof INKS} kind */
function drawPath(context, points, kind) {
  if (!shown) return;
  const { corner, zoom, tick } = shown;
  const scale = frame.clientWidth / picture.width;
  /** @param {number} at A tick. */
  const placeAt = (at) => {
    const [x, y] = points.slice(2 * at, 2 * at + 2);
    return typeof x === 'number' && typeof y === 'number' ? [(x * zoom - corner[0]) * scale, (y * zoom - corner[1]) * scale] : null;
  };
  const line = new Path2D();
  for (let at = 0, last = placeAt(0); 2 * at < points.length; at++) {
    const place = placeAt(at);
    const isTeleport = !place || !last || Math.hypot(place[0] - last[0], place[1] - last[1]) > frame.clientWidth / 5;
    if (place) line[isTeleport ? 'moveTo' : 'lineTo'](place[0], place[1]);
    last = place;
  }
  const dot = new Path2D();
  const [x, y] = placeAt(tick) ?? [NaN, NaN];
  dot.arc(x, y, 2.5, 0, 2 * Math.PI);
  // A casing keeps each line clear on any picture.
  for (const [strokeStyle, lineWidth] of [[kind === 'now' ? '#fff' : '#000c', 4.5], [INKS[kind], 2.5]]) {
    Object.assign(context, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' });
    context.setLineDash(kind === 'now' ? [] : [0.5, 7]);
    context.stroke(line);
    context.setLineDash([]);
    context.stroke(dot);
  }
}

function drawPaths() {
  overlay.hidden = latest.state?.mode !== 'paused';
  if (overlay.hidden) return;
  const context = clearedContext(overlay);
  for (const kind of /** @type {const} */ (['before', 'now'])) drawPath(context, latest.paths?.[kind]?.points ?? [], kind);
}

/** @param {Picture} fields @param {ImageBitmap} bitmap */
function show(fields, bitmap) {
  shown = fields;
  if (picture.width !== bitmap.width || picture.height !== bitmap.height || !frame.style.width) {
    Object.assign(picture, { width: bitmap.width, height: bitmap.height });
    fit();
  }
  picture.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  picture.dataset.tick = String(fields.tick);
  byId('columns').replaceChildren(...fields.columns.flatMap(([name, value]) =>
    [make('dt', {}, name), make('dd', {}, typeof value === 'number' ? roughly(value) : value)]));
  drawPaths();
}

on('picture', (fields, bytes) => {
  const decoding = createImageBitmap(new Blob([bytes]));
  showing = showing.then(async () => show(fields, await decoding)).catch(reportError).finally(() => send('shown'));
});
on('paths', drawPaths);
on('state', drawPaths);
new ResizeObserver(fit).observe(screen);
