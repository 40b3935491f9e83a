// A slider and a field for each parameter, and the metrics that they change.
import { byId, copyOnClick, make, roughly } from './dom.js';
import { latest, on, send } from './link.js';

const STEPS_OF_A_SLIDER = 200;

const filter = /** @type {HTMLInputElement} */ (byId('filter'));
/** @type {{row: HTMLElement, inputs: HTMLInputElement[], parameter: import('./link.js').Parameter}[]} */
let controls = [];

/** @param {string} name @param {string | null} text Null for the value that the game has. */
function set(name, text) {
  const values = { ...latest.state?.values, [name]: text };
  if (text === null) delete values[name];
  send('set', { values });
}

/** A slider goes from nothing to about twice the value. The field takes any other. @param {import('./link.js').Parameter} parameter */
function sliderFor({ value, range: [least, most] = [-Infinity, Infinity], is_whole }) {
  const number = Number(value);
  const far = number !== 0 ? 2 * number : most <= 1 ? most : 10;
  const [min, max] = [Math.max(Math.min(0, far), least), Math.min(Math.max(0, far), most)];
  const step = Math.max(10 ** Math.floor(Math.log10((max - min) / STEPS_OF_A_SLIDER) + 0.5), is_whole ? 1 : 0);
  return make('input', { type: 'range', min: String(Math.ceil(min / step) * step), max: String(max), step: String(step) });
}

/** @param {import('./link.js').Parameter} parameter @param {number} index */
function controlFor(parameter, index) {
  const { name, value, unit, help } = parameter;
  const field = make('input', { id: `parameter-${index}`, className: 'field', name, spellcheck: false });
  const sliders = typeof value === 'number' ? [Object.assign(sliderFor(parameter), { ariaLabel: name })] : [];
  const take = (/** @type {string} */ text) => set(name, text === '' || text === String(value) ? null : text);
  field.onchange = () => take(field.value.trim());
  for (const slider of sliders) slider.oninput = () => take((field.value = slider.value));
  const label = make('label', { htmlFor: field.id, title: help ?? name }, name, make('small', {}, unit ?? ''));
  return { row: make('div', { className: 'parameter' }, label, ...sliders, field), inputs: [...sliders, field], parameter };
}

/** The values that the controls show, as JSON. */
let shownValues = '';

function showValues() {
  const values = latest.state?.values ?? {};
  if (shownValues === (shownValues = JSON.stringify(values))) return;
  for (const { row, inputs, parameter: { name, value } } of controls) {
    const isChanged = Object.hasOwn(values, name);
    row.classList.toggle('changed', isChanged);
    // A slider that is being dragged is ahead of hazumi.
    if (!inputs[0].matches(':active')) for (const input of inputs) input.value = isChanged ? values[name] : String(value ?? '');
  }
  byId('copy-flags').disabled = byId('reset').disabled = Object.keys(values).length === 0;
}

function showMetrics() {
  const { now, before, error, values } = latest.paths ?? {};
  const cell = (/** @type {number | null | undefined} */ value) => (typeof value === 'number' ? roughly(value) : '–');
  const rows = (now?.metrics ?? []).flatMap(({ name, unit, value }, index) => {
    const old = before?.metrics[index].value;
    const title = make('th', { scope: 'row' }, name.slice(name.lastIndexOf('.') + 1).replaceAll('_', ' '), make('small', {}, unit));
    const className = before && cell(old) !== cell(value) ? 'changed' : '';
    return (value ?? old ?? null) === null ? [] : make('tr', {}, title, make('td', { className: 'before' }, cell(old)), make('td', { className }, cell(value)));
  });
  const table = /** @type {HTMLTableElement} */ (byId('metrics'));
  table.tBodies[0].replaceChildren(...rows);
  table.classList.toggle('compared', Boolean(before));
  table.dataset.values = JSON.stringify(values);
  table.hidden = rows.length === 0;
  const advice = latest.game?.has_player
    ? 'Play a little, pause, and move a slider to see the path bend.'
    : 'A path needs the probes player.x and player.y. hazumi init --game finds them.';
  byId('no-metrics').textContent = error ?? (table.hidden ? advice : '');
}

function applyFilter() {
  for (const { row, parameter } of controls) row.hidden = !parameter.name.toLowerCase().includes(filter.value.toLowerCase());
}

on('game', ({ parameters }) => {
  controls = parameters.map(controlFor);
  byId('parameters').replaceChildren(...controls.map(({ row }) => row));
  byId('no-parameters').hidden = parameters.length > 0;
  filter.hidden = parameters.length < 8;
  shownValues = '';
  showValues();
  showMetrics();
  applyFilter();
});
on('state', showValues);
on('paths', showMetrics);
on('change', ({ patch }) => (byId('copy-patch').disabled = !patch));
filter.oninput = applyFilter;
byId('reset').onclick = () => send('set', { values: {} });
copyOnClick('copy-flags', () => latest.change?.flags);
copyOnClick('copy-patch', () => latest.change?.patch);
