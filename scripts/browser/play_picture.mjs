// Takes the manual's picture of `hazumi play`. Usage: play_picture.mjs FILE.png
import { chromium } from "playwright-core";
import { startPlay } from "./play_process.mjs";

const play = await startPlay([
  "tests/engines/lantern", "--keys", "10; 30 right; 30 right jump; 30 right; 20; 10 left jump; 40 left",
  "--probe", "player.x=$Player.position.x,player.y=$Player.position.y,player.on_ground=$Player.is_on_floor()",
  "--param", "gravity=GRAVITY: float = {}", "--param", "speed=const SPEED: float = {}",
]);
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium-headless-shell" });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(play.address);
await page.focus("#strip");
await page.locator("#clock", { hasText: "170" }).waitFor();
for (let tens = 0; tens < 6; tens++) await page.keyboard.press("Shift+ArrowLeft");
await page.locator('#picture[data-tick="110"]').waitFor();
await page.getByRole("slider", { name: "gravity" }).fill("500");
await page.locator('#metrics[data-values*="500"]').waitFor();
await page.locator("#columns", { hasText: "215.02" }).waitFor();
await page.locator(":focus").blur();
await page.screenshot({ path: process.argv[2] });
await browser.close();
await play.stop();
