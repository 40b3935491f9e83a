// Keeps every core busy with Skia's asynchronous PNG encoder.
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";

/**
 * @param {number} count
 * @param {string} folder
 * @param {() => (index: number) => Promise<Buffer>} makeEncoder called once for each lane
 */
export async function writeFrames(count, folder, makeEncoder) {
  process.env.UV_THREADPOOL_SIZE = `${availableParallelism()}`;
  mkdirSync(folder, { recursive: true });
  let next = 0;
  const lane = async () => {
    const encode = makeEncoder();
    for (let index = next++; index < count; index = next++) {
      writeFileSync(`${folder}/${String(index + 1).padStart(5, "0")}.png`, await encode(index));
    }
  };
  await Promise.all(Array.from({ length: 2 * availableParallelism() }, lane));
}
