// The strip that shows each button's presses, along which the playhead is dragged.
import { byId, clearedContext, color } from './dom.js';
import { latest, on, send } from './link.js';

/** In CSS pixels. */
const [NAMES_WIDTH, MARGIN, RULER_HEIGHT, TALLEST_LANE] = [92, 12, 20, 18];
const FEWEST_SECONDS = 4;

const strip = /** @type {HTMLCanvasElement} */ (byId('strip'));
let isDrawDue = false;

const pixelsInATick = () =>
  (strip.clientWidth - NAMES_WIDTH - MARGIN) / Math.max(latest.state?.length ?? 0, FEWEST_SECONDS * (latest.game?.fps ?? 1));

function draw() {
  isDrawDue = false;
  const { state, game, presses } = latest;
  if (!state || !game) return;
  const context = clearedContext(strip);
  const [scale, height] = [pixelsInATick(), strip.clientHeight];
  const [stage, field, line, quiet, accent, ink, live] = ['stage', 'field', 'line', 'quiet', 'accent', 'ink', 'live'].map(color);
  /** @param {string} fillStyle @param {number} from @param {number} to */
  const fillTicks = (fillStyle, from, to, top = RULER_HEIGHT, tall = height, radius = 0) => {
    context.fillStyle = fillStyle;
    context.beginPath();
    context.roundRect(NAMES_WIDTH + from * scale, top, Math.max((to - from) * scale, 1), tall, radius);
    context.fill();
  };
  fillTicks(stage, -NAMES_WIDTH / scale, strip.clientWidth / scale, 0);
  fillTicks(field, 0, state.length);
  if (state.from !== null || state.to !== null) {
    const [from, to] = [Math.max((state.from ?? 1) - 1, 0), state.to ?? state.length];
    fillTicks(accent, from, to, RULER_HEIGHT - 3, 3);
    fillTicks(`color-mix(in srgb, ${accent} 14%, transparent)`, from, to);
  }

  Object.assign(context, { font: '11px system-ui, sans-serif', textBaseline: 'middle' });
  const seconds = [1, 2, 5, 10, 30, 60, 300].find((each) => each * game.fps * scale >= 70) ?? 1800;
  for (let tick = 0; NAMES_WIDTH + tick * scale + 2 * MARGIN < strip.clientWidth; tick += seconds * game.fps) {
    fillTicks(line, tick, tick, 4);
    context.fillStyle = quiet;
    context.fillText(`${tick / game.fps} s`, NAMES_WIDTH + tick * scale + 5, RULER_HEIGHT / 2);
  }

  const lanes = presses?.lanes ?? [];
  const lane = Math.min(TALLEST_LANE, (height - RULER_HEIGHT - 6) / lanes.length);
  Object.assign(context, { font: `${Math.min(12, lane)}px system-ui, sans-serif`, textAlign: 'right' });
  for (const [index, { name, edges }] of lanes.entries()) {
    const top = RULER_HEIGHT + 4 + index * lane;
    context.fillStyle = ink;
    context.fillText(name, NAMES_WIDTH - 10, top + lane / 2, NAMES_WIDTH - 14);
    for (let i = 0; i < edges.length; i += 2) fillTicks(accent, edges[i], edges[i + 1] ?? state.length, top + 0.15 * lane, 0.7 * lane, 3);
  }

  const head = state.mode === 'recording' ? live : ink;
  fillTicks(head, state.playhead - 1 / scale, state.playhead + 1 / scale, 2);
  fillTicks(head, state.playhead - 5 / scale, state.playhead + 5 / scale, 2, 10, 3);
  Object.assign(strip, { ariaValueMax: state.length, ariaValueNow: state.playhead });
}

function drawSoon() {
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
}

strip.onpointerdown = strip.onpointermove = (/** @type {PointerEvent} */ event) => {
  if (event.type === 'pointerdown') strip.setPointerCapture(event.pointerId);
  if (strip.hasPointerCapture(event.pointerId)) send('seek', { tick: Math.round((event.offsetX - NAMES_WIDTH) / pixelsInATick()) });
};

for (const topic of /** @type {const} */ (['state', 'presses', 'game'])) on(topic, drawSoon);
new ResizeObserver(drawSoon).observe(strip);
matchMedia('(prefers-color-scheme: dark)').onchange = drawSoon;
