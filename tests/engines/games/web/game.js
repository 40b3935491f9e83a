(() => {
  const SPEED = 2;
  const FAIL_AT = -1;
  const NAME = "square";

  const context = document.querySelector("canvas").getContext("2d");
  const state = { x: 10, ticks: 0, held: false, presses: 0, releases: 0, clicked: "", name: NAME };
  localStorage.loads = state.loads = Number(localStorage.loads ?? 0) + 1;

  addEventListener("keydown", ({ code }) => (state.presses += state.held = code === "ArrowRight"));
  addEventListener("keyup", () => ((state.held = false), state.releases++));
  addEventListener("mousedown", ({ offsetX, offsetY }) => (state.clicked = `${offsetX}:${offsetY}`));

  Object.assign(state, { heard: "", touched: "", typed: 0 });
  const hear = (action, { button, offsetX }) => (state.heard += `${action}${[1, 3, 2][button]}@${offsetX} `);
  addEventListener("mousedown", (event) => hear(event.detail === 2 ? "double down" : "down", event));
  addEventListener("mouseup", (event) => hear("up", event));
  addEventListener("wheel", ({ deltaY }) => (state.heard += `wheel${Math.sign(deltaY)} `));
  addEventListener("keydown", () => state.typed++);
  for (const action of ["start", "move", "end"]) {
    context.canvas[`ontouch${action}`] = ({ changedTouches }) => void (state.touched += `${action}${changedTouches[0].clientX} `);
  }

  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    if (++state.ticks === FAIL_AT) state.nothing(); // fails here
    if (state.ticks === 2) console.log("@hello from tick 2");
    if (state.ticks === 3) state.late = { value: 7 };
    if (state.held) state.x += SPEED;
    state.dice = Math.random();
    context.clearRect(0, 0, 64, 48);
    context.fillRect(state.x - 4, 16, 8, 8);
  });
})();
