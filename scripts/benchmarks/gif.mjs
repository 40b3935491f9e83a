// A scene to an animation, beside encoders that work from ready frames.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { hazumi, heading, inScratch, memory, otherPages, peers, row, run, target, time, weigh } from "./harness.mjs";

const [frames, ours, theirs] = ["frames", "ours.gif", "theirs.gif"].map(inScratch);
const GIFSKI = resolve("scripts/node_modules/gifski/bin/debian/gifski");
/** No dithering and only the changed rectangle: ffmpeg's fastest settings, and its smallest. */
const PALETTE = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";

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
    const command = [GIFSKI, "--fast", "--quiet", "--fps", "50", "-o", theirs, ...files];
    row("gifski --fast, from ready frames", time(command, { runs: 1, fresh: theirs }), theirs);
  }
  const b = row("ffmpeg, from ready frames", time(ffmpeg("-filter_complex", PALETTE, theirs), { runs }), theirs);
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

/** The PSNR of a GIF against the frames, once both are averaged over blocks. @param {string} path @param {number} block */
function psnr(path, block) {
  const each = `format=gbrp,scale=iw/${block}:ih/${block}:flags=area`;
  const command = ffmpeg("-i", path, "-lavfi", `[0]${each}[a];[1]fps=50,${each}[b];[a][b]psnr=f=-`, "-f", "null", "-");
  const errors = [...run(command).matchAll(/mse_avg:(\S+)/g)].map(([, error]) => Number(error));
  return 10 * Math.log10((255 * 255 * errors.length) / errors.reduce((sum, error) => sum + error));
}

/** GIFs of many colours: a sketch, and any other pages. */
export function colors() {
  for (const game of [[`${peers}/dusk.mjs`], ...otherPages.map(([page, button]) => [page, "--keys", `150 ${button}`])]) {
    const scene = [...game, "--ticks", "150"];
    heading(`150 ticks of ${game[0].split("/").slice(-2).join("/")} at 50 fps to a GIF`);
    run([...render(scene, frames), "--clean"]);
    const files = readdirSync(frames).sort().map((name) => `${frames}/${name}`);
    /** @param {string} what @param {string[]} command @param {string} out @param {number} runs */
    function measure(what, command, out, runs) {
      const seconds = time(command, { runs, fresh: out });
      const [plain, averaged] = [psnr(out, 1), psnr(out, 4)];
      return { ...row(`${what}: ${plain.toFixed(1)} dB, and ${averaged.toFixed(1)} over 4x4 pixels`, seconds, out), plain, averaged };
    }
    const a = measure("hazumi, from the game", render(scene, ours), ours, 3);
    const b = measure("ffmpeg, from ready frames", ffmpeg("-filter_complex", PALETTE, theirs), theirs, 1);
    const c = measure("gifski --fast, likewise", [GIFSKI, "--fast", "--quiet", "--fps", "50", "-W", "9999", "-o", theirs, ...files], theirs, 1);
    console.log();
    target("times faster than ffmpeg", b.seconds / a.seconds, { least: 4 });
    target("dB over gifski", a.plain - c.plain, { least: 0 });
    target("dB over gifski, averaged", a.averaged - c.averaged, { least: 0 });
    target("times gifski's bytes", a.bytes / c.bytes, { most: 1 });
  }
  run(["rm", "-r", frames]);
}

/** Other pages to a lossy WebP, and to MP4. */
export function lossy() {
  const [webp, mp4] = ["ours.webp", "ours.mp4"].map(inScratch);
  for (const [page, button] of otherPages) {
    const to = [hazumi, "render", page, "--keys", `300 ${button}`, "--ticks", "300", "-q", "-o"];
    heading(`300 ticks of ${page} to WebP and MP4`);
    run([...to, frames, "--clean"]);
    const a = row("hazumi, WebP at --quality 75", time([...to, webp, "--quality", "75"], { runs: 3, fresh: webp }), webp);
    const b = row("ffmpeg at libwebp's 32, from ready frames", time(ffmpeg("-c:v", "libwebp", "-quality", "32", "-compression_level", "2", webp), { runs: 1 }), webp);
    row("hazumi, MP4", time([...to, mp4], { runs: 3, fresh: mp4 }), mp4);
    console.log();
    target("times faster than ffmpeg's WebP", b.seconds / a.seconds, { least: 1 });
    run(["rm", "-r", frames]);
  }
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
