#!/usr/bin/env node
// Runs the binary that the package carries for this machine, and ends as it does.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

/** @param {string} cause @returns {never} */
function fail(cause) {
  console.error(`hazumi: error: ${cause}\n  hint: docs/installing.md says how to build it from source`);
  process.exit(2);
}

const isWindows = process.platform === "win32";
const platform = `${process.platform}-${process.arch}`;
const binary = fileURLToPath(new URL(`../../build/npm/${platform}/bin/hazumi${isWindows ? ".exe" : ""}`, import.meta.url));
if (!existsSync(binary)) fail(`this package has no binary for ${platform}`);

// A Windows console tells both processes, and to kill the child there would leave it no time to tidy.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => isWindows || child.kill(signal));
}

const child = spawn(binary, process.argv.slice(2), { stdio: "inherit" });
child.on("error", (error) => fail(`cannot run the binary for ${platform}: ${error.message}`));
child.on("exit", (status, signal) => {
  if (!signal) process.exit(status);
  // Node ignores some signals, so there is also the status that a shell would show.
  process.exitCode = 128 + constants.signals[signal];
  process.removeAllListeners(signal).kill(process.pid, signal);
});
