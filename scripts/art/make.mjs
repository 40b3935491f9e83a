// Writes sim/scenes/NAME.png for each source, or with --check fails if one is out of date.
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { backdrops } from "./backdrop.mjs";
import { buildSheet } from "./sheet.mjs";

const folder = "sim/scenes";
const pictures = readdirSync(`${folder}/art`)
  .filter((name) => name.endsWith(".art"))
  .map((name) => ({ name: name.slice(0, -4), picture: buildSheet(readFileSync(`${folder}/art/${name}`, "utf8")) }));

for (const { name, picture } of [...pictures, ...backdrops]) {
  const path = `${folder}/${name}.png`;
  if (existsSync(path) && picture.isIn(readFileSync(path))) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is out of date: run scripts/make-art`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, picture.png());
    console.error(`wrote ${path}`);
  }
}
