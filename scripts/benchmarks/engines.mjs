// Godot and Chromium through hazumi, beside their own headless loops.
import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { hazumi, heading, inScratch, peers, row, run, target, time } from "./harness.mjs";

/** A runtime that notes each of its starts. @param {string} program @returns {{path: string, starts: () => number}} */
function counting(program) {
  const [path, tally] = [inScratch(`counting-${program}`), inScratch(`starts-${program}`)];
  writeFileSync(path, `#!/bin/sh\nprintf x >>'${tally}'\nexec ${program} "$@"\n`);
  chmodSync(path, 0o755);
  return { path, starts: () => readFileSync(tally).length };
}

/** @param {string} name @param {string} program @param {string[]} game @param {string[]} alone @param {number} ticks */
function compare(name, program, game, alone, ticks) {
  const table = inScratch("engine.csv");
  heading(`${ticks.toLocaleString("en")} ticks of ${name}, with no picture`);
  const runtime = counting(program);
  const scene = [...game, "--set", `game.runtime=${runtime.path}`, "-q", "-o", table];
  const ours = row("trace", time([hazumi, "trace", ...scene, "--ticks", `${ticks}`], { runs: 3 }), table);
  const own = row("its own loop", time(alone, { runs: 3 }));
  console.log();
  target("of the speed of its own loop", own.seconds / ours.seconds, { least: 0.5 });
  const before = runtime.starts();
  run([hazumi, "sweep", ...scene, "-j", "2", "--ticks", "60", "--vary", "g=1:100:1", "--metric", "max(y)"]);
  target("processes for a sweep of 100 values on two cores", runtime.starts() - before, { most: 5 });
}

export function engines() {
  const ticks = 20_000;
  for (const [version, program, ...headless] of [["3", "godot3-server"], ["4", "godot", "--headless"]]) {
    const project = inScratch(`godot${version}`);
    cpSync(`${peers}/godot`, project, { recursive: true });
    writeFileSync(`${project}/project.godot`, `config_version=${Number(version) + 1}\n${readFileSync(`${project}/project.godot`)}`);
    const game = [`${project}/project.godot`, "--probe", "y=get_child(0).position.y", "--param", "g=GRAVITY = {}"];
    const alone = ["env", `HOPPERS_TICKS=${ticks}`, program, ...headless, "--path", project, "--fixed-fps", "60", "--disable-render-loop"];
    compare(`ten bodies under Godot ${version}`, program, game, alone, ticks);
  }
  const level = [`${peers}/level.html`, "--browser", "--probe", "y=player.y", "--param", "g=body.vy + {},", "--set", "game.scope=bodies.forEach"];
  compare("a page under Chromium", "chromium", level, ["node", `${peers}/play_sketch.mjs`, "unseen", `${peers}/level.mjs`, "2048x1536", "6000"], 6000);
}
