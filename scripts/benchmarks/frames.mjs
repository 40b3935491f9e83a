// A scene to PNG frames, and to a trace.
import { resolve } from "node:path";
import { hazumi, heading, inScratch, memory, peers, row, run, target, time } from "./harness.mjs";

/** @returns {string} the path of the program */
function buildNativePeer() {
  const program = resolve("build/ball_peer");
  const cairo = run(["pkg-config", "--cflags", "--libs", "cairo"]).trim().split(/\s+/);
  const flags = ["-std=c++20", "-O3", "-march=native", "-pthread", "-I/usr/include/stb"];
  run(["g++", ...flags, `${peers}/ball_peer.cpp`, "-o", program, ...cairo]);
  return program;
}

export function frames() {
  heading("600 ticks of ball-classic to PNG files");
  const out = inScratch("frames");
  const poses = inScratch("poses.csv");
  const columns = "ball.draw_x,ball.draw_y,ball.scale_x,ball.scale_y";
  run([hazumi, "trace", "ball-classic", "--ticks", "600", "--columns", columns, "--no-header", "-o", poses]);
  const native = buildNativePeer();
  /** @param {number} ticks */
  const render = (ticks) => [hazumi, "render", "ball-classic", "--ticks", `${ticks}`, "-q", "-o", out];
  /** @param {string} what @param {string[]} command @param {number} runs */
  const measure = (what, command, runs) => row(what, time(command, { runs, fresh: out }), out);

  const ours = measure("hazumi", render(600), 30);
  const skia = measure("Skia (@napi-rs/canvas)", ["node", `${peers}/skia_ball.mjs`, poses, out], 3);
  measure("Cairo", [native, "cairo", poses, out], 3);
  measure("Cairo, with stb_image_write unhooked", [native, "stb", poses, out], 3);
  console.log();
  target("times faster than Skia", skia.seconds / ours.seconds, { least: 50 });
  target("times Skia's bytes", ours.bytes / skia.bytes, { most: 2 });
  const peak = memory(render(600));
  target("MB of memory", peak, { most: 32 });
  target("times that memory, at 60,000 ticks", memory(render(60_000)) / peak, { most: 1.15 });
  run(["rm", "-r", out]);
}

export function trace() {
  heading("A million rows of trace, with every column");
  const out = inScratch("trace.csv");
  const scenes = [
    ["ball", "--set", "ball.restitution=1"], // never rests, so no number repeats
    ["player", "--keys", "repeat 10000; 50 right jump; 50 left; end"],
  ];
  const times = scenes.map((scene) => {
    const command = [hazumi, "trace", ...scene, "--ticks", "1000000", "-o", out];
    return row(scene[0], time(command, { runs: 5, fresh: out }), out).seconds;
  });
  console.log();
  target("million rows a second, the slower", 1 / Math.max(...times), { least: 1 });
  run(["rm", out]);
}
