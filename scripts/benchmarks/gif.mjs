// A scene to a GIF, beside ffmpeg working from ready frames.
import { hazumi, heading, inScratch, memory, row, run, target, time } from "./harness.mjs";

export function gif() {
  heading("600 ticks of ball at 50 fps to a GIF");
  const [frames, ours, theirs, optimised] = ["frames", "ours.gif", "ffmpeg.gif", "gifsicle.gif"].map(inScratch);
  /** @param {number} ticks @param {string} out @param {string[]} more */
  const render = (ticks, out, ...more) =>
    [hazumi, "render", "ball", "--set", "scene.fps=50", "--ticks", `${ticks}`, "-q", "-o", out, ...more];
  run(render(600, frames));

  // No dithering and only the changed rectangle: its fastest settings, and its smallest.
  const filter = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";
  const ffmpeg = ["ffmpeg", "-v", "error", "-y", "-framerate", "50", "-i", `${frames}/%05d.png`, "-filter_complex", filter, theirs];
  const a = row("hazumi, from the scene", time(render(600, ours), { runs: 30, fresh: ours }), ours);
  const b = row("ffmpeg, from ready frames", time(ffmpeg, { runs: 3 }), theirs);
  const c = row("gifsicle -O3, from ffmpeg's GIF", time(["gifsicle", "-O3", theirs, "-o", optimised], { runs: 3 }), optimised);
  console.log();
  target("times faster than ffmpeg", b.seconds / a.seconds, { least: 20 });
  target("times gifsicle's bytes", a.bytes / c.bytes, { most: 1.05 });
  /** @param {number} ticks */
  const peak = (ticks) => memory(render(ticks, ours, "--set", "ball.restitution=1"));
  target("times the memory, at 100 times the ticks", peak(60_000) / peak(600), { most: 1.15 });
  run(["rm", "-r", frames]);
}
