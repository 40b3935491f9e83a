// A busy scrolling scene, and how the cost grows with the level and the crowd.
import { writeFileSync } from "node:fs";
import { hazumi, heading, inScratch, peers, row, run, target, time } from "./harness.mjs";
import { crowdScene, level } from "./scenes.mjs";

export function showcase() {
  heading("300 ticks of showcase to PNG files");
  const [out, skiaOut] = ["showcase", "showcase-skia"].map(inScratch);
  const command = [hazumi, "render", "showcase", "--ticks", "300", "-q", "-o", out];
  const ours = row("hazumi, everything counted", time(command, { runs: 20, fresh: out }), out);
  const times = [1, 2, 3].map(() => Number(run(["node", `${peers}/skia_encode.mjs`, out, skiaOut])));
  const skia = row("Skia, only encoding", times.sort((a, b) => a - b)[1], skiaOut);
  console.log();
  target("times faster than Skia", skia.seconds / ours.seconds, { least: 15 });
  target("times Skia's bytes", ours.bytes / skia.bytes, { most: 1 });
}

/** The time that `ticks` more ticks add, which leaves loading out. @param {string[]} command @param {number} ticks */
function timeOfTicks(command, ticks) {
  const [short, long] = [1, 1 + ticks].map((length) => time([...command, "--ticks", `${length}`], { runs: 7 }));
  return long - short;
}

export function crowd() {
  heading("Growth with the crowd and with the level");
  const scene = inScratch("crowd.toml");
  const [few, many] = [100, 1000].map((actors) => {
    writeFileSync(scene, crowdScene(actors));
    return row(`3,000 ticks of ${actors} tree-driven actors`, timeOfTicks([hazumi, "trace", scene, "--columns", "tick"], 3000));
  });
  const [small, large] = [200, 200_000].map((columns) => {
    const player = '[actors.player]\nkind = "platformer"\nx = 400\nkeys = "repeat 99; 55 R J; 1 R; end"\n';
    writeFileSync(scene, `camera.follow = "player"\n${level(columns)}${player}`);
    const command = [hazumi, "render", scene, "-q", "--clean", "-o", inScratch("level")];
    return row(`600 frames of a level ${columns.toLocaleString("en")} tiles wide`, timeOfTicks(command, 600));
  });
  console.log();
  target("times the time, for 10 times the actors", many.seconds / few.seconds, { most: 15 });
  target("times the time, for 1,000 times the level", large.seconds / small.seconds, { most: 1.5 });
}
