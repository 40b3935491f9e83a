// `hazumi play` from end to end, with real presses of keys in a real browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { startPlay } from "./play_process.mjs";
import { folder, hazumi, page, screenshot } from "./setup.mjs";

const GAME = ["page.html", "--probe", "player.x,player.y,player.on_ground", "--param", "gravity=GRAVITY = {};"];

const read = (/** @type {string} */ name) => readFileSync(join(folder, name), "utf8");
const shell = (/** @type {string} */ script) =>
  execFileSync("sh", ["-ec", script], { cwd: folder, encoding: "utf8", env: { ...process.env, PATH: `${resolve("build")}:${process.env.PATH}` } });
const until = (/** @type {string} */ selector) => page.locator(selector).waitFor({ state: "attached" });
const untilText = (/** @type {string} */ id, /** @type {string} */ text) => page.locator(`#${id}`, { hasText: text }).waitFor();
const clock = async () => (await page.innerText("#clock")).match(/\d+/g)?.map(Number) ?? [];
const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

/** @param {import("node:test").TestContext} context @param {string[]} words */
async function open(context, words) {
  const play = await startPlay(words, folder);
  context.after(play.stop);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(play.address);
  await until("#picture[data-tick]");
  return play;
}

/** Holds keys until so many more ticks have been shown. @param {string[]} keys @param {number} ticks */
async function hold(keys, ticks) {
  const last = Number(await page.getAttribute("#picture", "data-tick")) + ticks;
  for (const key of keys) await page.keyboard.down(key);
  await page.waitForFunction((tick) => Number(document.getElementById("picture")?.dataset.tick) >= tick, last);
  for (const key of keys) await page.keyboard.up(key);
}

/** @returns {Promise<{tick: number, place: number[]}>} where the player is, once the picture has caught up */
async function pause() {
  await page.keyboard.press("Escape");
  await until("body[data-mode=paused]");
  const [tick] = await clock();
  await until(`#picture[data-tick="${tick}"]`);
  return { tick, place: (await page.locator("#columns dd").allInnerTexts()).slice(0, 2).map(Number) };
}

/** @param {string} game With its flags. @param {{tick: number, place: number[]}} seen */
function assertReplays(game, { tick, place }) {
  const row = shell(`hazumi trace ${game} -q --from ${tick} --to ${tick} --no-header --columns player.x,player.y`);
  assert.deepEqual(row.split(",").map((cell) => Number(Number(cell).toFixed(2))), place);
}

test.beforeEach(() => {
  shell("rm -rf ./*");
  assert.equal(hazumi("init", ".", "--from", "page"), 0);
});

test("play, rewind, tune, save, and replay what was saved", async (context) => {
  await open(context, [...GAME, "-o", "run.keys"]);
  await untilText("prompt", "Press a key");
  await hold(["ArrowRight"], 20);
  await hold(["ArrowRight", "Space"], 30);
  await hold(["KeyQ"], 30);
  const first = await pause();

  await page.keyboard.press("Home");
  for (let tens = 0; tens < 7; tens++) await page.keyboard.press("Shift+ArrowRight");
  await until('#picture[data-tick="70"]');
  await page.keyboard.press("Enter");
  await hold(["ArrowLeft"], 5);
  await pause();
  await page.keyboard.press("Control+z");
  await untilText("clock", `of ${first.tick}`);

  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await hold(["ArrowLeft"], 10);
  const second = await pause();
  await page.keyboard.press("Control+s");
  await page.locator("#file", { hasText: /^run.keys$/ }).waitFor();
  assert.match(read("run.keys"), /^\d+ right\n[^]* right jump\n[^]* q\n[^]* left\n/);
  const flags = "page.html --probe player.x,player.y -i run.keys";
  assertReplays(flags, first);
  assertReplays(flags, second);

  await page.getByRole("slider", { name: "gravity" }).fill("0.3");
  await until('#metrics[data-values*="0.3"]');
  const heights = await page.locator("#metrics tr", { hasText: "jump height" }).locator("td").allInnerTexts();
  const swept = shell(`hazumi sweep ${flags} -q --probe player.on_ground --param 'g=GRAVITY = {};' --vary g=0.4,0.3 ` +
    `--ticks ${second.tick} --metric player.jump_height --no-header | cut -d, -f3`);
  assert.deepEqual(heights.map(Number), swept.trim().split("\n").map((cell) => Number(Number(cell).toFixed(2))));
  await screenshot("play");

  await page.click("#copy-flags");
  assert.equal(await clipboard(), "--set gravity=0.3");
  await page.click("#copy-patch");
  writeFileSync(join(folder, "change.patch"), await clipboard());
  assert.match(read("page.html"), /GRAVITY = 0.4;/);
  shell("git apply change.patch");
  assert.match(read("page.html"), /GRAVITY = 0.3;/);
  await until("#reset:disabled");
  assert.deepEqual(await clock(), [second.tick, second.tick]);
});

test("a program is played too, and is sent only the buttons that it has", async (context) => {
  shell("hazumi manual hazumi.h >hazumi.h && hazumi manual hopper.c >hopper.c && cc hopper.c -o hopper");
  const play = await open(context, ["./hopper", "-o", "run.keys"]);
  await hold(["ArrowRight", "KeyQ", "Space"], 20);
  const seen = await pause();
  await play.stop();
  assert.match(read("run.keys"), /right jump\n/);
  assertReplays("./hopper -i run.keys", seen);
});

test("the exported GIF is the one that its command makes", async (context) => {
  await open(context, ["player", "--keys", "10 right; 20 right jump; 30"]);
  await page.getByRole("textbox", { name: "player.gravity" }).fill("0.25");
  await page.keyboard.press("Enter");
  await page.focus("#strip");
  await page.keyboard.press("Shift+ArrowLeft");
  await untilText("clock", "Tick 50");
  await page.keyboard.press("o");
  await until("#unmark:enabled");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  await download.saveAs(join(folder, "exported.gif"));
  const command = await page.inputValue("#command");
  assert.match(command, /player.gravity=0.25 .* --to 50 /);
  shell(`${command} -q && cmp run.gif exported.gif`);
});

test("the pointer and a gamepad are recorded, and a probe's text stays text", async (context) => {
  writeFileSync(join(folder, "aim.html"), `<body style="margin: 0"><canvas width="200" height="100"></canvas><script>
    const player = { x: 0, y: 0 }, label = "<img src=x>";
    document.querySelector("canvas").getContext("2d").fillRect(0, 0, 9, 9);
    oncontextmenu = ({ offsetX }) => (player.x = offsetX);
    setInterval(() => (player.y += navigator.getGamepads()[0]?.axes[0] ?? 0), 10);</script>`);
  const play = await open(context, ["aim.html", "--probe", "player.x,player.y,label"]);
  await page.click("#frame", { button: "right", position: { x: 0.752 * Number((await page.locator("#frame").boundingBox())?.width), y: 2 } });
  await page.evaluate(() => {
    const gamepad = { mapping: "standard", axes: [0.52, 0.03, 0, 0], buttons: Array(17).fill({ value: 0 }) };
    Object.assign(navigator, { getGamepads: () => [gamepad] });
    dispatchEvent(new Event("gamepadconnected"));
  });
  await page.waitForFunction(() => Number(document.querySelectorAll("#columns dd")[1].textContent) > 3);
  const seen = await pause();
  assert.equal(await page.innerText("#columns dd:last-child"), "<img src=x>");
  writeFileSync(join(folder, "aim.keys"), await play.stop());
  assert.match(read("aim.keys"), /right_click @150,0\n[^]*right=0.5\n/);
  assert.equal(seen.place[0], 150);
  assertReplays("aim.html --probe player.x,player.y -i aim.keys", seen);
});

test("a closed tab, a second tab and a crash of the game lose no recording", async (context) => {
  const play = await open(context, [...GAME, "-o", "run.keys"]);
  await hold(["ArrowRight"], 10);
  await page.goto("about:blank");
  const other = await page.context().browser()?.newPage();
  await other?.goto(play.address);
  await page.goto(play.address);
  await until("body[data-mode=paused]");
  const [, length] = await clock();
  assert.ok(length >= 10);
  assert.equal(await other?.locator("#clock", { hasText: "Tick" }).innerText(), `Tick ${length} of ${length}`);
  await other?.close();

  const source = read("page.html");
  writeFileSync(join(folder, "page.html"), source.replace("player.squash *= 0.8;", "if (player.x > 45) nothing();"));
  await untilText("error", "nothing is not defined");
  writeFileSync(join(folder, "page.html"), source);
  await page.locator("#error").waitFor({ state: "hidden" });
  await play.stop();
  assert.equal(read("run.keys").split("\n").reduce((sum, line) => sum + (parseInt(line) || 0), 0), length);
});

test("Ctrl-C writes no empty recording, and the server answers only its own page", async (context) => {
  const play = await open(context, ["player", "-o", "run.keys"]);
  const { origin, port } = new URL(play.address);
  /** @param {string} url @param {Record<string, string>} [headers] */
  const status = (url, headers, method = "GET") => new Promise((done) => {
    const answered = (/** @type {import("node:http").IncomingMessage} */ response) => (done(response.statusCode), response.socket.destroy());
    request(url, { headers, method }, answered).on("upgrade", answered).end();
  });
  const upgrade = { Connection: "Upgrade", Upgrade: "websocket", "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": btoa("0123456789abcdef") };
  assert.equal(await status(play.address, { Host: "localhost:1234" }), 200);
  assert.equal(await status(`${play.address}socket`, { ...upgrade, Origin: origin }), 101);
  assert.equal(await status(`${play.address}socket`, { ...upgrade, Origin: "http://example.com" }), 403);
  assert.equal(await status(`${origin}/socket`, upgrade), 403);
  assert.equal(await status(`${origin}/`), 403);
  assert.equal(await status(play.address, { Host: `example.com:${port}` }), 403);
  assert.equal(await status(`${play.address}page.html`), 404);
  assert.equal(await status(`${play.address}new.html`, {}, "PUT"), 405);
  assert.equal(hazumi("play", "player", "--no-open", "--port", port), 2);
  assert.equal(hazumi("play", "page.html", "--no-open", "-o", "page.html"), 2);
  assert.equal(hazumi("play", "ball", "--no-open"), 2);
  await play.stop();
  assert.ok(!existsSync(join(folder, "run.keys")));
});
