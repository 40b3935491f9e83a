// Keeps every core busy with Skia's asynchronous PNG encoder. The harness sizes Node's thread pool.
import { availableParallelism } from "node:os";

/** @param {number} index @returns {string} */
export const frameName = (index) => `${String(index + 1).padStart(5, "0")}.png`;

/** @param {number} count @param {() => (index: number) => Promise<void>} makeWorker called once for each lane */
export async function onAllCores(count, makeWorker) {
  let next = 0;
  const lane = async () => {
    const work = makeWorker();
    for (let index = next++; index < count; index = next++) await work(index);
  };
  await Promise.all(Array.from({ length: 2 * availableParallelism() }, lane));
}
