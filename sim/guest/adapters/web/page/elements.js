// Which class each tag has, and the small ones among those classes.
'use strict';

const { textOf } = require('./bytes.js');
const { HTMLCanvasElement } = require('./canvases.js');
const { setSheet } = require('./cascade.js');
const { later } = require('./clock.js');
const { Element, activated, reflect } = require('./element.js');
const { fire } = require('./events.js');
const host = require('./host.js');
const { parseFragment, serialize } = require('./html.js');
const { DocumentFragment, childrenChanged, connected } = require('./nodes.js');
const { HTMLScriptElement } = require('./scripts.js');
const { load, navigate, resolve } = require('./urls.js');

/** @param {string} css @param {string} base @returns {string} with its imports put in, and its URLs whole */
function selfContained(css, base, depth = 0) {
  return css
    .replace(/url\(\s*(["']?)(?!data:)([^"'()]+?)\1\s*\)/g, (_, __, name) => `url("${resolve(name, base)}")`)
    .replace(/@import\s*(?:url\(\s*)?["']?([^"')\s]+)[^\n]*?;(?=\s|$)/g, (_, name) => {
      const url = resolve(name, base);
      const resource = depth < 4 && load(url);
      return resource ? selfContained(textOf(resource.bytes), url, depth + 1) : '';
    });
}

/** @param {Element} owner @param {string} css @param {string} base */
function useSheet(owner, css, base) {
  const { fontFaces } = setSheet(owner, selfContained(css, base));
  if (fontFaces.length > 0) require('./fonts.js').declareFonts(fontFaces);
}

class HTMLStyleElement extends Element {
  sheet = {
    /** @type {{cssText: string}[]} */
    cssRules: [],
    insertRule: (/** @type {string} */ cssText) => {
      this.append(cssText);
      return this.sheet.cssRules.push({ cssText }) - 1;
    },
    deleteRule() {},
  };

  get innerHTML() { return this.textContent; }
  set innerHTML(text) { this.textContent = text; }

  [connected]() {
    super[connected]();
    this[childrenChanged]();
  }

  [childrenChanged]() {
    if (this.isConnected) useSheet(this, this.textContent, host.url);
  }
}

class HTMLLinkElement extends Element {
  [connected]() {
    super[connected]();
    if (!this.matches('[rel~=stylesheet][href]')) return;
    const url = resolve(this.getAttribute('href'));
    const resource = load(url);
    if (resource) useSheet(this, textOf(resource.bytes), url);
    later(() => fire(this, resource ? 'load' : 'error'));
  }
}

class HTMLTemplateElement extends Element {
  content = new DocumentFragment();

  get innerHTML() { return this.content.childNodes.map(serialize).join(''); }
  set innerHTML(html) { this.content.replaceChildren(parseFragment(html)); }
}

/** @param {object} holder @param {Element} control Becomes its property, by its name and by its id. */
function nameOn(holder, control) {
  for (const name of [control.getAttribute('name'), control.id]) {
    if (name && !(name in holder)) Reflect.set(holder, name, control);
  }
}

/** Any control of a form. Nobody types in it, so it holds what the page has put there. */
class HTMLInputElement extends Element {
  /** @type {string | undefined} */
  #value;

  /** @returns {string} */
  get value() { return this.#value ?? this.getAttribute('value') ?? this.textContent; }
  set value(value) { this.#value = String(value); }
  get valueAsNumber() { return parseFloat(this.value); }
  get checked() { return this.hasAttribute('checked'); }
  set checked(checked) { this.toggleAttribute('checked', Boolean(checked)); }
  get selected() { return this.hasAttribute('selected'); }
  set selected(selected) { this.toggleAttribute('selected', Boolean(selected)); }
  get disabled() { return this.hasAttribute('disabled'); }
  set disabled(disabled) { this.toggleAttribute('disabled', Boolean(disabled)); }
  get form() { return this.closest('form'); }
  select() {}

  [connected]() {
    super[connected]();
    const { form } = this;
    if (form) nameOn(form, this);
  }

  [activated]() {
    const type = this.getAttribute('type') ?? (this.localName === 'button' ? 'submit' : 'text');
    const { form } = this;
    if (type === 'checkbox' || type === 'radio') {
      this.checked = type === 'radio' || !this.checked;
      for (const change of ['input', 'change']) fire(this, change, { bubbles: true });
    } else if (type === 'submit' && form) {
      const goesOn = fire(form, 'submit', { bubbles: true, cancelable: true, submitter: this });
      if (goesOn && form.getAttribute('method') === 'dialog') Object(form.closest('dialog')).close?.();
    }
  }
}
reflect(HTMLInputElement, 'min', 'max', 'step');

class HTMLSelectElement extends HTMLInputElement {
  get options() { return /** @type {HTMLInputElement[]} */ ([...this.getElementsByTagName('option')]); }
  get selectedIndex() { return Math.max(0, this.options.findLastIndex(({ selected }) => selected)); }
  set selectedIndex(chosen) { this.options.forEach((option, index) => (option.selected = index === chosen)); }
  get value() { return this.options[this.selectedIndex]?.value ?? ''; }
  set value(value) { this.selectedIndex = this.options.findIndex((option) => option.value === String(value)); }
  add(/** @type {Element} */ option) { this.append(option); }
}

class HTMLFormElement extends Element {
  get elements() {
    const controls = this.querySelectorAll('button, input, output, select, textarea');
    for (const control of [...controls]) nameOn(controls, control);
    return controls;
  }

  reset() {}
}

class HTMLAnchorElement extends Element {
  [activated]() {
    if (!this.matches('[download], [target=_blank]')) navigate(this.getAttribute('href') ?? '');
  }
}

class HTMLDialogElement extends Element {
  get open() { return this.hasAttribute('open'); }
  showModal() { this.show(); }

  show() {
    this.setAttribute('open', '');
    (this.querySelector('[autofocus]') ?? this.querySelector('a[href], button, input'))?.focus();
  }

  close() {
    if (this.open) later(() => fire(this, 'close'));
    this.removeAttribute('open');
  }
}

class HTMLDivElement extends Element {}

/** @type {Map<string, typeof Element>} */
const CLASSES = new Map(Object.entries({
  a: HTMLAnchorElement,
  button: HTMLInputElement,
  canvas: HTMLCanvasElement,
  dialog: HTMLDialogElement,
  div: HTMLDivElement,
  form: HTMLFormElement,
  input: HTMLInputElement,
  link: HTMLLinkElement,
  option: HTMLInputElement,
  output: HTMLInputElement,
  script: HTMLScriptElement,
  select: HTMLSelectElement,
  style: HTMLStyleElement,
  template: HTMLTemplateElement,
  textarea: HTMLInputElement,
}));

/** @param {string} name @returns {Element} */
function createElement(name) {
  // These modules are loaded only for a page that uses them.
  if (name === 'img') return new (require('./images.js').HTMLImageElement)(name);
  if (name === 'audio') return new (require('./media.js').HTMLAudioElement)(name);
  if (name === 'video') return new (require('./media.js').HTMLVideoElement)(name);
  return new (CLASSES.get(name) ?? Element)(name);
}

const globals = Object.fromEntries([...CLASSES.values()].map((kind) => [kind.name, kind]));

module.exports = { createElement, globals };
