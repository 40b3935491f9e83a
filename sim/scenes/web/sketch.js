// A ball that squashes as it lands. A sketch is given a 2D context, and returns the function that makes a frame.
export default function (context) {
  const { width, height } = context.canvas;
  const radius = height / 12;
  const ground = height * 0.85;
  const gravity = height / 900;
  const launch = Math.sqrt(2 * gravity * height * 0.55);
  // x and y are where it touches the ground.
  const ball = { x: width * 0.2, y: height * 0.3, vx: width / 300, vy: 0, squash: 0, on_ground: false };

  function move() {
    ball.x += ball.vx;
    if (ball.x < radius || ball.x > width - radius) ball.vx = -ball.vx;
    ball.vy += gravity;
    ball.y = Math.min(ball.y + ball.vy, ground);
    ball.squash *= 0.8;
    ball.on_ground = ball.y === ground;
    if (ball.on_ground) {
      const impact = Math.min(ball.vy / launch, 1);
      ball.squash = impact * 0.6;
      ball.vy = -launch;
    }
  }

  function draw() {
    context.fillStyle = colors.paper;
    context.fillRect(0, 0, width, height);
    context.fillStyle = colors.tint(200);
    context.fillRect(0, ground, width, 2);

    // It keeps its area: what it loses in height, it gains in width.
    const scale = Math.max(1 - ball.squash, 0.1);
    context.fillStyle = colors.ink;
    context.beginPath();
    context.ellipse(ball.x, ball.y - radius * scale, radius / scale, radius * scale, 0, 0, 2 * Math.PI);
    context.fill();
  }

  draw();
  return function frame() {
    move();
    draw();
  };
}
