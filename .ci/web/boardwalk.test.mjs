// Run by .ci/wasm, which leaves the page and playwright-core in $WEB.
// The game logs each stage and each death. Waiting for those keeps a slow machine from mattering.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { after, test } from "node:test";

const { WEB, CHROMIUM } = process.env;
const { chromium } = createRequire(`${WEB}/`)("playwright-core");

const FILES = {
  "/index.html": "text/html",
  "/gl.js": "text/javascript",
  "/page.js": "text/javascript",
  "/boardwalk.wasm": "application/wasm",
};

// At this size the board is drawn at half scale, under the page's bar and two lines of help.
const WIDE = { width: 640, height: 460 };
const onBoard = (x, y) => ({ x: x / 2, y: 100 + y / 2 });
const [LEFT, RIGHT, DASH, JUMP] = [54, 150, 490, 586].map((x) => ({ x, y: 406 }));
const [RETRY, NEW] = [507, 586].map((x) => ({ x, y: 142 }));

const server = createServer(async ({ url }, response) => {
  if (!Object.hasOwn(FILES, url)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": FILES[url] }).end(await readFile(`${WEB}/boardwalk${url}`));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const args = ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader"];
const browser = await chromium.launch({ executablePath: CHROMIUM, args });
after(() => browser.close().then(() => server.close()));

/** Opens the game on a touch screen. The test fails if the page throws. */
async function open(t, viewport) {
  const page = await browser.newPage({ viewport, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });
  page.setDefaultTimeout(120_000);
  const [errors, log] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => line.type() === "info" && log.push(line.text()));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));

  const screen = await page.context().newCDPSession(page);
  const frames = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const touch = (type, fingers) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((finger, id) => ({ ...finger, id })) });
  let isTouching = false;
  async function press(...fingers) {
    isTouching = true;
    await touch("touchStart", fingers);
  }
  async function lift() {
    if (isTouching) await touch("touchEnd", []);
    isTouching = false;
    await frames();
  }
  const tap = (finger) => press(finger).then(lift);
  const expect = (line, action) => Promise.all([page.waitForEvent("console", (log) => log.text() === line), action()]);

  /** Places the markers, plays until the game logs `outcome`, and lets go. */
  async function attempt(start, goal, outcome, play) {
    await expect("PlaceGoal", () => tap(start));
    await expect("Play", () => tap(goal));
    await frames();
    await expect(outcome, play);
    await lift();
  }

  await expect("PlaceStart", () => page.goto(`http://127.0.0.1:${server.address().port}/index.html`));
  return { page, log, press, tap, expect, attempt };
}

/** A JPEG of dull paper with black `[x, y, width, height]` strokes. */
async function photo(page, size, strokes) {
  const url = await page.evaluate(([[width, height], strokes]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    Object.assign(context, { fillStyle: "#c8bea0" }).fillRect(0, 0, width, height);
    strokes.forEach((stroke) => Object.assign(context, { fillStyle: "#282420" }).fillRect(...stroke));
    return canvas.toDataURL("image/jpeg");
  }, [size, strokes]);
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.from(url.split(",")[1], "base64") };
}

async function choose(page, button, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
  await chooser.setFiles(file);
}

test("boardwalk is played by touch", async (t) => {
  const { log, press, tap, expect, attempt } = await open(t, WIDE);
  const win = async (start, goal, ...fingers) => {
    await attempt(onBoard(...start), onBoard(...goal), "Won", () => press(...fingers));
    await expect("PlaceStart", () => tap(NEW));
  };
  await t.test("running left", () => win([260, 530], [60, 530], LEFT));
  await t.test("dashing", () => win([40, 540], [130, 530], DASH));
  await t.test("jumping", () => win([60, 540], [60, 450], JUMP));
  await t.test("running and jumping with two fingers", () => win([40, 540], [115, 430], RIGHT, JUMP));
  await t.test("a late touch keeps the win, and retry starts again", async () => {
    await attempt(onBoard(260, 530), onBoard(60, 530), "Won", () => press(LEFT));
    await tap(JUMP);
    assert.equal(log.at(-1), "Won");
    await expect("Play", () => tap(RETRY));
    await expect("PlaceStart", () => tap(NEW));
  });
  await t.test("running into red", () => attempt(onBoard(260, 530), onBoard(1190, 330), "Died", () => press(RIGHT)));
});

test("a photo becomes the level", async (t) => {
  const { page, press, expect, attempt } = await open(t, WIDE);
  await t.test("from the picker, and is won", async () => {
    // The baked level has no floor this high, so only the photo's leads to the goal.
    const file = await photo(page, [640, 360], [[20, 100, 400, 8]]);
    await expect("PlaceStart", () => choose(page, "#choose", file));
    await attempt(onBoard(80, 180), onBoard(500, 180), "Won", () => press(RIGHT));
    await page.screenshot({ path: `${WEB}/boardwalk.png` });
  });

  const small = await photo(page, [160, 90], [[10, 50, 140, 6]]);
  await t.test("from the camera", () => expect("PlaceStart", () => choose(page, "#take", small)));
  await t.test("by drop", async () => {
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "планета.jpg"));
      return transfer;
    }, [...small.buffer]);
    await expect("PlaceStart", () => page.dispatchEvent("canvas", "drop", { dataTransfer }));
  });
  await t.test("by paste", async () => {
    await page.evaluate(async () => {
      const canvas = new OffscreenCanvas(160, 90);
      canvas.getContext("2d").fillRect(10, 50, 140, 6);
      await navigator.clipboard.write([new ClipboardItem({ "image/png": await canvas.convertToBlob() })]);
    });
    await expect("PlaceStart", () => page.keyboard.press("ControlOrMeta+V"));
  });
  await t.test("but not a blank page or a text", async () => {
    await expect("Refused", async () => choose(page, "#choose", await photo(page, [160, 90], [])));
    await choose(page, "#choose", { ...small, buffer: Buffer.from("some words") });
    await page.getByText("photo.jpg is no picture").waitFor();
  });
});

test("the keys work after a click on the bar and after a refused file", async (t) => {
  const text = { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("some words") };
  const distractions = [(page) => page.click("header", { position: { x: 600, y: 20 } }), (page) => choose(page, "#choose", text)];
  for (const distract of distractions) {
    const { page, attempt } = await open(t, WIDE);
    await attempt(onBoard(260, 530), onBoard(60, 530), "Won", () => distract(page).then(() => page.keyboard.down("ArrowLeft")));
  }
});

test("a browser with no WebGL is told so", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  await page.getByText("has no WebGL").waitFor();
});

test("the help can be read on an upright phone", async (t) => {
  const { page } = await open(t, { width: 390, height: 700 });
  await page.screenshot({ path: `${WEB}/boardwalk-upright.png` });
  const png = await page.screenshot({ clip: { x: 0, y: 44, width: 390, height: 120 } });
  const rowsOfText = await page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(390, 120).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    const isLit = (y) => context.getImageData(0, y, 390, 1).data.some((value, at) => at % 4 === 0 && value > 160);
    return [...Array(120).keys()].filter(isLit).length;
  }, [...png]);
  assert.ok(rowsOfText >= 30, `${rowsOfText} rows of text`);
});
