// A platformer that repaints its whole level of 64 by 48 tiles on every frame, which is 2,000 calls.
const [COLUMNS, ROWS] = [64, 48];
const INKS = ["#d55e00", "#0072b2", "#009e73", "#cc79a7"];

/** Walls, and floors with gaps. @param {number} x @param {number} y @returns {number} an ink, from 1; or 0 for air */
function tileAt(x, y) {
  const isWall = x < 2 || x >= COLUMNS - 2 || y < 2 || y >= ROWS - 2;
  const isFloor = y % 8 >= 6 && (x + 3 * (y >> 3)) % 16 > 1;
  return isWall || isFloor ? 1 + (((x >> 2) + (y >> 3)) % INKS.length) : 0;
}

/** @param {CanvasRenderingContext2D} context */
export default function (context) {
  const { width, height } = context.canvas;
  const side = width / COLUMNS;
  const tiles = Array.from({ length: COLUMNS * ROWS }, (_, i) => tileAt(i % COLUMNS, Math.floor(i / COLUMNS)));
  const isSolid = (/** @type {number} */ x, /** @type {number} */ y) => tiles[Math.floor(y) * COLUMNS + Math.floor(x)] > 0;
  const bodies = Array.from({ length: 9 }, (_, i) => ({ x: 5 + 6 * i, y: 3 + 8 * (i % 5), vx: 0.07 + 0.01 * i, vy: 0 }));
  const coins = Array.from({ length: 12 }, (_, i) => ({ x: 4 + ((i * 23) % 56), y: 4 + 8 * (i % 6) }));
  const player = bodies[0];
  let frames = 0;

  /** @param {typeof player} body */
  function move(body) {
    if (isSolid(body.x + body.vx + Number(body.vx > 0), body.y + 0.5)) body.vx = -body.vx;
    body.x += body.vx;
    body.vy = Math.min(body.vy + 0.02, 0.9);
    if (!isSolid(body.x + 0.5, body.y + body.vy + Number(body.vy > 0))) body.y += body.vy;
    else body.vy = body === player && body.vy > 0 ? -0.4 : 0;
  }

  return function frame() {
    bodies.forEach(move);
    context.clearRect(0, 0, width, height);
    for (let y = 0; y < ROWS; y++) {
      for (let x = 0; x < COLUMNS; x++) {
        const tile = tiles[y * COLUMNS + x];
        if (!tile) continue;
        context.fillStyle = INKS[tile - 1];
        context.fillRect(x * side, y * side, side, side);
      }
    }
    context.fillStyle = "#e69f00";
    context.globalAlpha = 0.25 + Math.abs((frames++ % 60) - 30) / 40;
    for (const coin of coins) context.fillRect(coin.x * side, coin.y * side, side, side / 2);
    context.globalAlpha = 1;
    context.fillStyle = "#22252b";
    for (const body of bodies) context.fillRect(body.x * side, body.y * side, side, side);
  };
}
