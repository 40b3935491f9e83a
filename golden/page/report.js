// Turns each case's list of frames into a viewer. The page is complete without it.

/** 0 fits the picture to its pane; the rest are whole numbers, so that pixels stay square. */
const zooms = [0, 1, 2, 4, 8, 16, 32];

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement[]} */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

class Viewer {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.frames = all(root, ".frame");
    this.index = 0;
    this.zoom = 0;
    this.slider = /** @type {HTMLInputElement} */ (root.querySelector("input"));
    Object.assign(root.dataset, { mode: "side", showing: "expected" });

    all(root, ".toolbar")[0].hidden = false;
    for (const button of all(root, "button")) button.onclick = () => this.act(button.dataset.do ?? "");
    this.slider.oninput = () => this.show();
    for (const pane of all(root, ".pane")) {
      pane.onscroll = () => this.scrollAllTo(pane.scrollLeft, pane.scrollTop);
      pane.onpointermove = (event) => this.slideTo(event, pane);
    }
    this.show();
  }

  /** @param {string} action */
  act(action) {
    const { dataset } = this.root;
    if (action === "previous") this.index = Math.max(this.index - 1, 0);
    else if (action === "next") this.index = Math.min(this.index + 1, this.frames.length - 1);
    else if (action === "out") this.zoom = Math.max(this.zoom - 1, 0);
    else if (action === "in") this.zoom = Math.min(this.zoom + 1, zooms.length - 1);
    else if (action === "flip" && dataset.mode === "flip") dataset.showing = dataset.showing === "actual" ? "expected" : "actual";
    else dataset.mode = action;
    this.show();
    if (action !== "flip") this.centreOnDifference();
  }

  show() {
    const { root } = this;
    const zoom = zooms[this.zoom];
    this.frames.forEach((frame, index) => (frame.hidden = index !== this.index));
    root.toggleAttribute("data-zoomed", zoom > 0);
    root.style.setProperty("--split", `${this.slider.value}%`);
    for (const image of this.frames[this.index].querySelectorAll("img")) {
      image.style.width = zoom > 0 ? `${image.naturalWidth * zoom}px` : "";
    }
    for (const button of all(root, "button")) button.ariaPressed = `${button.dataset.do === root.dataset.mode}`;
    all(root, ".position")[0].textContent = `${this.frames[this.index].dataset.label} (${this.index + 1} of ${this.frames.length})`;
    all(root, ".zoom")[0].textContent = zoom > 0 ? `${zoom}×` : "fit";
  }

  centreOnDifference() {
    const frame = this.frames[this.index];
    const pane = all(frame, ".actual .pane")[0];
    const zoom = zooms[this.zoom];
    this.scrollAllTo(Number(frame.dataset.x) * zoom - pane.clientWidth / 2, Number(frame.dataset.y) * zoom - pane.clientHeight / 2);
  }

  /** @param {number} left @param {number} top */
  scrollAllTo(left, top) {
    for (const pane of all(this.frames[this.index], ".pane")) pane.scrollTo(left, top);
  }

  /** @param {PointerEvent} event @param {HTMLElement} pane */
  slideTo(event, pane) {
    if (this.root.dataset.mode !== "slider" || pane.closest(".difference")) return;
    const box = pane.getBoundingClientRect();
    this.slider.value = `${(100 * (event.clientX - box.left)) / box.width}`;
    this.show();
  }
}

const viewers = all(document, ".viewer").map((root) => new Viewer(root));

/** @type {Record<string, string>} */
const actionsByKey = { arrowleft: "previous", arrowright: "next", 1: "side", 2: "slider", f: "flip", "+": "in", "=": "in", "-": "out" };

// Keys go to the viewer that has the focus, or else to the first one in sight.
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const onSlider = event.target instanceof HTMLInputElement && key.startsWith("arrow");
  if (event.ctrlKey || event.metaKey || event.altKey || onSlider) return;
  const viewer =
    viewers.find(({ root }) => root.contains(document.activeElement)) ??
    viewers.find(({ root }) => root.getBoundingClientRect().bottom > 0);
  if (!viewer) return;
  if (key === "j" || key === "k") {
    const { root } = viewers[viewers.indexOf(viewer) + (key === "j" ? 1 : -1)] ?? viewer;
    root.focus({ preventScroll: true });
    root.closest("section")?.scrollIntoView();
  } else if (Object.hasOwn(actionsByKey, key)) {
    event.preventDefault();
    viewer.act(actionsByKey[key]);
  }
});
