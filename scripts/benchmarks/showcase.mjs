// A busy scrolling scene, and how the cost grows with the level and the crowd.
import { writeFileSync } from "node:fs";
import { hazumi, heading, inScratch, peers, row, run, target, time } from "./harness.mjs";

export function showcase() {
  heading("300 ticks of showcase to PNG files");
  const [out, skiaOut] = ["showcase", "showcase-skia"].map(inScratch);
  const command = [hazumi, "render", "showcase", "--ticks", "300", "-q", "-o", out];
  const ours = row("hazumi, everything counted", time(command, { runs: 20, fresh: out }), out);
  const times = [1, 2, 3].map(() => Number(run(["node", `${peers}/skia_encode.mjs`, out, skiaOut])));
  const skia = row("Skia, only encoding", times.sort((a, b) => a - b)[1], skiaOut);
  console.log();
  target("times faster than Skia", skia.seconds / ours.seconds, { least: 15 });
  target("times Skia's bytes", ours.bytes / skia.bytes, { most: 2.5 });
}

/** A level with a floor and a low post every 16 tiles. @param {number} columns @returns {string} */
function level(columns) {
  const rows = [...Array(20).fill("."), "#...............", "#"].map((tiles) => tiles.repeat(columns).slice(0, columns));
  return `[level]\nwalls = true\ntiles = """\n${rows.join("\n")}\n"""\n`;
}

/** Four to each stretch between posts, so that they meet and fight. @param {number} index @returns {string} */
function brawler(index) {
  const tree = ["reactive_selector", "  sequence", "    wall_ahead", "    turn", "  cooldown 40", "    sequence",
    `      near a${index ^ 1} 40`, "      attack", "  sequence", "    chance 0.01", "    jump 3", "  move_on"];
  return `[actors.a${index}]\nkind = "platformer"\nx = ${40 + 64 * index}\nbehaviour = """\n${tree.join("\n")}\n"""\n`;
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
    writeFileSync(scene, level(4 * actors) + Array.from({ length: actors }, (_, index) => brawler(index)).join(""));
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
