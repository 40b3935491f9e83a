// A sketch of 2,000 calls a frame: 500 discs, all moving.
/** @param {CanvasRenderingContext2D} context */
export default function (context) {
  const { width, height } = context.canvas;
  const inks = ["#d55e00", "#0072b2", "#009e73", "#cc79a7"];
  const discs = Array.from({ length: 500 }, (_, i) => ({ x: (i * 97) % width, y: (i * 61) % height, vx: ((i % 7) - 3.3) * 0.7, vy: 0 }));
  const ball = discs[0];
  return function frame() {
    context.fillStyle = "#f6f3ec";
    context.fillRect(0, 0, width, height);
    discs.forEach((disc, i) => {
      disc.vy += 0.1;
      disc.x = (disc.x + disc.vx + width) % width;
      disc.y += disc.vy;
      if (disc.y > height) disc.vy = -Math.abs(disc.vy);
      context.fillStyle = inks[i % inks.length];
      context.beginPath();
      context.arc(disc.x, disc.y, 3 + (i % 3), 0, 2 * Math.PI);
      context.fill();
    });
    return ball.y;
  };
}
