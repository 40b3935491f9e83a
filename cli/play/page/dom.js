// Small helpers for the page's elements. Text only ever goes in as text.

/** @template {HTMLElement} [T=HTMLButtonElement] @param {string} id @returns {T} */
export const byId = (id) => /** @type {T} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {(Node | string)[]} children @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** Gives a canvas a pixel for each of the display's, and clears it. @param {HTMLCanvasElement} canvas @returns a context that draws in CSS pixels */
export function clearedContext(canvas) {
  Object.assign(canvas, { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** @param {string} name Of a colour in play.css. */
export const color = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** @param {number} number */
export const roughly = (number) => String(Number(number.toFixed(2)));

let noticeTimer = 0;

/** Shows some text for as long as it takes to read. @param {string} text */
export function notify(text) {
  Object.assign(byId('notice'), { textContent: text, hidden: false });
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => (byId('notice').hidden = true), 1500 + 50 * text.length);
}

/** @param {string} id Of a button. @param {() => string | undefined} text */
export function copyOnClick(id, text) {
  byId(id).onclick = () => navigator.clipboard.writeText(text() ?? '').then(() => notify('Copied'), (error) => notify(error.message));
}
