// Each part draws in a cell of its own, 160 by 120.
const parts = {
  gradients(c) {
    const gradients = [c.createLinearGradient(5, 0, 55, 0), c.createRadialGradient(75, 40, 4, 80, 60, 45), c.createConicGradient(1, 130, 60)];
    gradients.forEach((gradient, i) => {
      gradient.addColorStop(0, "hotpink");
      gradient.addColorStop(1, "rgb(0 0 128 / 60%)");
      c.fillStyle = gradient;
      c.beginPath();
      c.roundRect(5 + 50 * i, 10, 48, 100, [4, 20]);
      c.fill();
    });
  },
  joins(c) {
    c.lineWidth = 12;
    c.strokeStyle = "rgba(0, 90, 160, 0.6)";
    [["miter", "butt"], ["round", "round"], ["bevel", "square"]].forEach(([lineJoin, lineCap], i) => {
      Object.assign(c, { lineJoin, lineCap }).stroke(new Path2D(`M15 ${35 + 35 * i}l30 -20 20 22c50 0 20 -35 75 -15`));
    });
  },
  dashes(c) {
    Object.assign(c, { lineWidth: 3, lineCap: "round" }).setLineDash([10, 6, 0, 6]);
    c.ellipse(80, 60, 65, 40, 0.4, 0, 7);
    c.stroke();
  },
  rules(c) {
    c.fillStyle = "teal";
    c.fill(new Path2D("M42 25l23 68-59-42h72l-59 42z"), "evenodd");
    c.fill(new Path2D("M118 25l23 68-59-42h72l-59 42z"));
  },
  shadows(c) {
    Object.assign(c, { shadowColor: "#0009", shadowBlur: 8, shadowOffsetX: 4, shadowOffsetY: 5, fillStyle: "orange", font: "bold 40px Arial" });
    c.fillText("AVäg", 20, 70);
  },
  text(c) {
    ["italic 20px serif", "14px monospace", "9px sans-serif"].forEach((font, i) => Object.assign(c, { font }).fillText("Waltz, fig 123", 10, 25 + 20 * i));
    Object.assign(c, { font: "36px sans-serif", textAlign: "right" }).strokeText("Out", 150, 105);
  },
  clips(c) {
    c.arc(80, 60, 50, 0, 7);
    c.clip();
    for (let i = 0; i < 12; i++) Object.assign(c, { fillStyle: `hsl(${i * 30} 80% 50%)` }).fillRect(20 + i * 10, 0, 10, 120);
  },
  blends(c) {
    ["multiply", "xor", "lighter", "difference", "hue", "soft-light"].forEach((mode, i) => {
      const [x, y] = [8 + (i % 3) * 50, 8 + Math.floor(i / 3) * 55];
      Object.assign(c, { globalCompositeOperation: "source-over", fillStyle: "#39c" }).fillRect(x, y, 30, 30);
      Object.assign(c, { globalCompositeOperation: mode, fillStyle: "#e63" }).fillRect(x + 14.5, y + 14.5, 30, 30);
    });
  },
  smooth(c) {
    c.transform(0.8, 0.3, -0.3, 0.8, 35, -5);
    c.drawImage(c.canvas, 0, 0, 160, 120, 0, 15, 140, 90);
  },
  sharp(c) {
    c.imageSmoothingEnabled = false;
    c.drawImage(c.canvas, 168, 128, 35, 25, 10, 10, 140, 100);
  },
  patterns(c) {
    const tile = new OffscreenCanvas(8, 8);
    tile.getContext("2d").fillRect(0, 0, 5, 3);
    c.fillStyle = c.createPattern(tile, "repeat");
    c.rotate(0.2);
    c.fillRect(30, 0, 120, 80);
  },
  curves(c) {
    c.moveTo(15, 105);
    c.arcTo(15, 15, 140, 30, 35);
    c.quadraticCurveTo(190, 30, 90, 105);
    c.stroke();
  },
};

export default (c) => () => {
  c.reset();
  Object.assign(c, { fillStyle: "white" }).fillRect(0, 0, 640, 360);
  Object.values(parts).forEach((part, i) => {
    c.save();
    c.translate((i % 4) * 160, Math.floor(i / 4) * 120);
    c.fillStyle = "black";
    c.beginPath();
    part(c);
    c.restore();
  });
};
