// The page's buttons and shortcuts, and what it says of the session as a whole.
import { byId, copyOnClick, make, notify } from './dom.js';
import { latest, on, send } from './link.js';
import './input.js';
import './screen.js';
import './strip.js';
import './tuning.js';

const STATUS = {
  paused: 'Paused',
  replaying: 'Replaying',
  recording: 'Recording. Esc pauses',
};

/** Whether this page has asked for a file. Any other that hazumi offers is another page's, or an old one. */
let wantsDownload = false;

/** @param {'from' | 'to'} end */
function mark(end) {
  const { from = null, to = null, playhead = 0 } = latest.state ?? {};
  send('mark', end === 'from'
    ? { from: playhead, to: to !== null && to >= playhead ? to : null }
    : { from: from !== null && from <= playhead ? from : null, to: playhead });
}

/** @type {Record<string, () => void>} By the id of a button. */
const actions = {
  back: () => send('step', { ticks: -1 }),
  forward: () => send('step', { ticks: 1 }),
  replay: () => send(latest.state?.mode === 'paused' ? 'replay' : 'pause'),
  record() {
    byId('screen').focus();
    send('record');
  },
  undo: () => send('undo'),
  'mark-from': () => mark('from'),
  'mark-to': () => mark('to'),
  unmark: () => send('mark', { from: null, to: null }),
  save() {
    wantsDownload ||= !latest.exports?.file;
    send('save');
  },
  export() {
    wantsDownload = true;
    byId('export').textContent = 'Rendering…';
    send('export');
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
// Taking the focus from the screen would pause the game before the click did.
byId('replay').onmousedown = () => latest.state?.mode !== 'recording';
byId('speed').onchange = () => send('speed', { speed: Number(byId('speed').value) });
copyOnClick('copy-command', () => latest.exports?.command);

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const stripKeys = {
  ArrowLeft: ({ shiftKey }) => send('step', { ticks: shiftKey ? -10 : -1 }),
  ArrowRight: ({ shiftKey }) => send('step', { ticks: shiftKey ? 10 : 1 }),
  Home: () => send('seek', { tick: 0 }),
  End: () => send('seek', { tick: latest.state?.length }),
  Enter: () => byId('screen').focus(),
  ' ': actions.replay, r: actions.record, i: actions['mark-from'], o: actions['mark-to'],
};

addEventListener('keydown', (event) => {
  const isChord = event.ctrlKey || event.metaKey;
  const chords = { s: actions.save, z: event.target instanceof HTMLInputElement ? undefined : actions.undo };
  const action = Reflect.get(isChord ? chords : event.target === byId('strip') ? stripKeys : {}, event.key);
  if (!action || event.defaultPrevented) return;
  event.preventDefault();
  action(event);
});

on('state', ({ mode, playhead, length, speed, can_undo, error, from, to }) => {
  document.body.dataset.mode = mode;
  const texts = {
    status: error ? 'Stopped by an error' : STATUS[mode],
    prompt: length === 0 && mode === 'paused' && !error ? 'Press a key or click to start' : '',
    replay: mode === 'paused' ? 'Replay' : 'Pause',
    clock: `Tick ${playhead} of ${length}`,
    error,
  };
  for (const [id, text] of Object.entries(texts)) if (byId(id).textContent !== text) byId(id).textContent = text;
  byId('error').hidden = !error;
  byId('speed').value = String(speed);
  byId('undo').disabled = !can_undo;
  byId('unmark').disabled = from === null && to === null;
  for (const id of ['save', 'export', 'mark-from', 'mark-to']) byId(id).disabled = length === 0;
});

on('exports', ({ file, is_saved, command }) => {
  byId('file').textContent = file && `${file}${is_saved ? '' : ' · not saved'}`;
  byId('command').value = command;
});

on('download', ({ name, error }, bytes) => {
  if (!wantsDownload) return;
  wantsDownload = false;
  byId('export').textContent = 'Export GIF';
  if (error) return notify(error);
  make('a', { href: URL.createObjectURL(new Blob([bytes])), download: name }).click();
});

on('notice', ({ text }) => notify(text));
on('closed', () => {
  document.body.dataset.mode = 'closed';
  byId('status').textContent = 'Not connected';
  byId('prompt').textContent = 'hazumi has stopped, or the connection is lost. Reload this page to try again.';
});
