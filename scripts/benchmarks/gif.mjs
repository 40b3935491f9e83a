// A scene to an animation, beside encoders that work from ready frames.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { hazumi, heading, inScratch, memory, row, run, target, time, weigh } from "./harness.mjs";

const [frames, ours, theirs] = ["frames", "ours.gif", "theirs.gif"].map(inScratch);

/** @param {string[]} scene @param {string} out */
const render = (scene, out) => [hazumi, "render", ...scene, "--set", "scene.fps=50", "-q", "-o", out];

/** @param {string[]} rest */
const ffmpeg = (...rest) => ["ffmpeg", "-v", "error", "-y", "-framerate", "50", "-i", `${frames}/%05d.png`, ...rest];

/** Leaves the scene's frames, and ffmpeg's GIF. @param {string[]} scene @param {{least: number, runs: number, gifski?: boolean}} how */
function race(scene, { least, runs, gifski = true }) {
  heading(`${scene.join(" ")} at 50 fps to a GIF`);
  run([...render(scene, frames), "--clean"]);
  const a = row("hazumi, from the scene", time(render(scene, ours), { runs: 5 * runs, fresh: ours }), ours);
  if (gifski) {
    const files = readdirSync(frames).sort().map((name) => `${frames}/${name}`);
    const command = [resolve("scripts/node_modules/gifski/bin/debian/gifski"), "--fast", "--quiet", "--fps", "50", "-o", theirs, ...files];
    row("gifski --fast, from ready frames", time(command, { runs: 1, fresh: theirs }), theirs);
  }
  // No dithering and only the changed rectangle: its fastest settings, and its smallest.
  const filter = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";
  const b = row("ffmpeg, from ready frames", time(ffmpeg("-filter_complex", filter, theirs), { runs }), theirs);
  console.log();
  target("times faster than ffmpeg", b.seconds / a.seconds, { least });
  target("times ffmpeg's bytes", a.bytes / b.bytes, { most: 1 });
  return a;
}

export function gif() {
  const ball = race(["ball", "--ticks", "600"], { least: 20, runs: 3 });
  const optimised = inScratch("gifsicle.gif");
  run(["gifsicle", "-O3", theirs, "-o", optimised]);
  target("times the bytes that gifsicle -O3 makes of ffmpeg's", ball.bytes / weigh(optimised).bytes, { most: 1.05 });
  /** @param {number} ticks */
  const peak = (ticks) => memory(render(["ball", "--ticks", `${ticks}`, "--set", "ball.restitution=1"], ours));
  target("times the memory, at 100 times the ticks", peak(60_000) / peak(600), { most: 1.15 });

  race(["showcase"], { least: 10, runs: 3 });
  race(["showcase", "--scale", "3"], { least: 12, runs: 1, gifski: false });
  run(["rm", "-r", frames]);
}

export function lossless() {
  heading("showcase at 50 fps to APNG and WebP");
  const [apng, webp] = ["ours.apng", "ours.webp"].map(inScratch);
  /** @param {string} what @param {string} out */
  const measure = (what, out) => row(what, time(render(["showcase"], out), { runs: 9, fresh: out }), out);
  const files = measure("hazumi, PNG files", frames);
  const a = measure("hazumi, APNG", apng);
  const b = measure("hazumi, WebP", webp);
  const gifBytes = measure("hazumi, GIF", ours).bytes;
  const c = row("ffmpeg, WebP from ready frames", time(ffmpeg("-c:v", "libwebp_anim", "-lossless", "1", "-pix_fmt", "bgra", webp), { runs: 1 }), webp);
  const fastest = ["-c:v", "libwebp", "-lossless", "1", "-pix_fmt", "bgra", "-compression_level", "0", "-quality", "0", webp];
  const d = row("the same, at its least effort", time(ffmpeg(...fastest), { runs: 1 }), webp);
  console.log();
  target("times the time of the PNG files, for APNG", a.seconds / files.seconds, { most: 1.3 });
  target("times the GIF's bytes, for WebP", b.bytes / gifBytes, { most: 0.5 });
  target("times faster than ffmpeg's WebP", c.seconds / b.seconds, { least: 3 });
  console.log(`- at its least effort, ffmpeg takes ${(d.seconds / b.seconds).toPrecision(2)} times as long, for ${(d.bytes / b.bytes).toPrecision(2)} times the bytes`);
  run(["rm", "-r", frames]);
}
