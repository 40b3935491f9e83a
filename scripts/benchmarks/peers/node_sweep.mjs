// The benchmark's sweep as someone would write it for that one purpose, with only the arithmetic
// that the platformer needs. Usage: node_sweep.mjs KEYS air_ticks|jump_distance OUT.csv
import { writeFileSync } from "node:fs";

const wantsDistance = process.argv[3] === "jump_distance";
const [left, right, jump] = [1, 2, 4];
const buttons = Uint8Array.from(
  process.argv[2].split(";").flatMap((span) => {
    const held = (span.includes("L") ? left : 0) | (span.includes("R") ? right : 0) | (span.includes("J") ? jump : 0);
    return Array(parseInt(span)).fill(held);
  }),
);

/** @param {number} gravity @param {number} jumpSpeed @returns {string} the two metrics */
function play(gravity, jumpSpeed) {
  const floor = 270;
  const player = { x: 320, y: floor, vx: 0, vy: 0, onGround: true };
  let [before, height, stay, longest, takeOff] = [0, 0, 0, 0, player.x];
  for (const held of buttons) {
    if (held & ~before & jump && player.onGround) player.vy = -jumpSpeed;
    if (before & ~held & jump && player.vy < 0) player.vy *= 0.5;
    before = held;
    player.vy += gravity;
    player.y += player.vy;
    player.onGround = player.y > floor;
    if (player.onGround) {
      player.y = floor;
      player.vy = 0;
    }
    if ((held & (left | right)) === right) player.vx = Math.min(player.vx + 0.24, 4);
    if ((held & (left | right)) === left) player.vx = Math.max(player.vx - 0.24, -4);
    player.vx = Math.abs(player.vx) > 0.08 ? player.vx - Math.sign(player.vx) * 0.08 : 0;
    player.x += player.vx;

    height = Math.max(height, floor - player.y);
    if (wantsDistance && player.onGround) {
      if (stay > 0) longest = Math.max(longest, Math.abs(player.x - takeOff));
      takeOff = player.x;
    }
    stay = player.onGround ? 0 : stay + 1;
    if (!wantsDistance) longest = Math.max(longest, stay);
  }
  return `${height},${longest}`;
}

const rows = [`run,player.gravity,player.jump_speed,player.jump_height,player.${process.argv[3]}`];
for (let gravity = 201; gravity <= 600; gravity++) {
  for (let speed = 502; speed <= 1000; speed += 2) {
    rows.push(`${rows.length},${gravity / 1000},${speed / 100},${play(gravity / 1000, speed / 100)}`);
  }
}
writeFileSync(process.argv[4], rows.join("\n") + "\n");
