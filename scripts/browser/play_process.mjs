// Starts `hazumi play`, for the tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

/**
 * @param {string[]} words @param {string} [cwd]
 * @returns {Promise<{address: string, stop: () => Promise<string>}>} `stop` presses Ctrl-C, and gives its stdout
 */
export async function startPlay(words, cwd) {
  const child = spawn(resolve("build/hazumi"), ["play", "--no-open", ...words], { cwd });
  process.on("exit", () => child.kill());
  const closed = once(child, "close");
  let [printed, said] = ["", ""];
  child.stdout.on("data", (bytes) => (printed += bytes));
  const address = await new Promise((found, fail) => {
    child.stderr.on("data", (bytes) => /http:\S+/.exec((said += bytes))?.forEach(found));
    closed.then(() => fail(new Error(said)));
  });
  return { address, stop: () => (child.kill("SIGINT"), closed.then(() => printed)) };
}
