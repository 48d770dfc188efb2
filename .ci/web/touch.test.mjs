// Run by .ci/wasm, which leaves the page and playwright-core in $WEB.
// The game logs each stage and each death. Waiting for those keeps a slow machine from mattering.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { test } from "node:test";

const { WEB, CHROMIUM } = process.env;
const { chromium } = createRequire(`${WEB}/`)("playwright-core");

const FILES = { "/index.html": "text/html", "/gl.js": "text/javascript", "/boardwalk.wasm": "application/wasm" };

// At this size the board is drawn at half scale, under a line of help.
const viewport = { width: 640, height: 396 };
const onBoard = (x, y) => ({ x: x / 2, y: 36 + y / 2 });
const [LEFT, RIGHT, DASH, JUMP] = [51, 143, 497, 589].map((x) => ({ x, y: 345 }));

async function serve(t) {
  const server = createServer(async ({ url }, response) => {
    if (!Object.hasOwn(FILES, url)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": FILES[url] }).end(await readFile(`${WEB}/boardwalk${url}`));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/index.html`;
}

test("boardwalk is played by touch", async (t) => {
  const args = ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader"];
  const browser = await chromium.launch({ executablePath: CHROMIUM, args });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport, hasTouch: true });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  const screen = await page.context().newCDPSession(page);
  const frames = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const press = async (...fingers) => {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  };
  const lift = async () => {
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await frames();
  };
  const tap = (finger) => press(finger).then(lift);
  const expect = (line, action) => Promise.all([page.waitForEvent("console", (log) => log.text() === line), action()]);

  /** Places the markers, plays until the game logs `outcome`, and lets go. */
  async function attempt(start, goal, outcome, play) {
    await expect("PlaceGoal", () => tap(start));
    await expect("Play", () => tap(goal));
    await frames();
    await expect(outcome, play);
    await lift();
    if (outcome === "Won") await expect("PlaceStart", () => tap(start));
  }

  const url = await serve(t);
  await expect("PlaceStart", () => page.goto(url));
  await t.test("running left", () => attempt(onBoard(260, 530), onBoard(60, 530), "Won", () => press(LEFT)));
  await t.test("dashing", () => attempt(onBoard(40, 540), onBoard(130, 530), "Won", () => press(DASH)));
  await t.test("jumping", () => attempt(onBoard(60, 540), onBoard(60, 450), "Won", () => press(JUMP)));
  await t.test("running and jumping with two fingers", () =>
    attempt(onBoard(40, 540), onBoard(115, 430), "Won", () => press(RIGHT, JUMP)));
  await t.test("running into red", () => attempt(onBoard(260, 530), onBoard(1190, 330), "Died", () => press(RIGHT)));
  await page.screenshot({ path: `${WEB}/boardwalk.png` });
  assert.deepEqual(errors, []);
});
