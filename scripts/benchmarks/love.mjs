// A LÖVE game, beside the same game in a loop of its own with no window, no drawing and no protocol.
import { readFileSync, writeFileSync } from "node:fs";
import { cores, hazumi, heading, inScratch, peers, quote, row, run, target, time } from "./harness.mjs";

export function love() {
  const [table, counter, starts] = ["love.csv", "counted-love", "love-starts"].map(inScratch);
  const level = `${peers}/love`;
  const game = [`${level}/main.lua`, "--probe", "player.x,player.y", "-q", "-o", table];
  const ticks = 60_000;

  heading(`${ticks.toLocaleString("en")} ticks of a LÖVE level, with no picture`);
  const traced = row("trace", time([hazumi, "trace", ...game, "--ticks", `${ticks}`], { runs: 5 }), table);
  const alone = row("its own loop, which never calls love.draw", time(["love", level, `${ticks}`], { runs: 5 }));
  const sweep = [hazumi, "sweep", ...game, "--param", "g=GRAVITY = {}", "--vary", "g=801:900:1", "--metric", "min(player.y)", "--ticks", "600"];
  row("the same ticks as a sweep of 100 values, -j 1", time([...sweep, "-j", "1"], { runs: 3 }), table);

  writeFileSync(counter, `#!/bin/sh\necho >>${quote(starts)}\nexec love "$@"\n`, { mode: 0o755 });
  run([...sweep, "--set", `game.runtime=${counter}`]);
  console.log();
  target("of the speed of its own loop", alone.seconds / traced.seconds, { least: 0.5 });
  // Each core has one process, whose last run is checked in a second.
  target(`process starts in that sweep on ${cores} cores`, readFileSync(starts).length, { most: 2 * cores });
}
