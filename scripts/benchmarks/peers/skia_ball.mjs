// Draws ball-classic with Skia, from ready-made poses. Usage: skia_ball.mjs POSES.csv FOLDER
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import { frameName, onAllCores } from "./skia_pool.mjs";

const poses = readFileSync(process.argv[2], "utf8").trim().split("\n").map((line) => line.split(",").map(Number));

mkdirSync(process.argv[3]);
await onAllCores(poses.length, () => {
  const canvas = createCanvas(640, 360);
  const context = canvas.getContext("2d");
  return async (index) => {
    const [x, y, scaleX, scaleY] = poses[index];
    context.clearRect(0, 0, 640, 360); // lets the canvas drop what it has recorded so far
    context.fillStyle = "#f6f3ec";
    context.fillRect(0, 0, 640, 360);
    context.fillStyle = "#969696";
    context.fillRect(0, 335, 640, 2);
    context.fillStyle = "#22252b";
    context.beginPath();
    context.ellipse(x, y, 18 * scaleX, 18 * scaleY, 0, 0, 2 * Math.PI);
    context.fill();
    writeFileSync(`${process.argv[3]}/${frameName(index)}`, await canvas.encode("png"));
  };
});
