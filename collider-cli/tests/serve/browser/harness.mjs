// A served copy of the project's art, and a browser to look at it with. `.ci/page` sets the environment.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

const { chromium } = createRequire(import.meta.url)("playwright-core");
const PATIENCE = 60_000;

export const launch = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });

/** What the command gives for a file. */
export const baked = (folder, name) => JSON.parse(execFileSync(process.env.COLLIDER, [join(folder, name), "--output", "-"]));

/** Opens the page on a sprite. The test fails if the page throws, or asks any other server for anything. */
export async function visit(test, browser, sprite, files = {}, { command = "serve", ...device } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "collider-page-"));
  const save = (name, bytes) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  };
  cpSync("assets/sprites", folder, { recursive: true });
  Object.entries(files).forEach(([name, bytes]) => save(name, bytes));

  const server = spawn(process.env.COLLIDER, [command, folder, "--port", "0"]);
  const faults = [];
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...device });
  test.after(async () => {
    await context.close();
    server.kill();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);

  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    if (![address, "data:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  await page.goto(`${address}/#${new URLSearchParams({ sprite })}`);
  await shows(page, "#name", sprite.split("/").at(-1));
  return { page, folder, save, server, address, text: () => readFileSync(join(folder, "colliders.toml"), "utf8") };
}

/** Waits until `read` gives the expected value, or text that fits the expected pattern. */
export async function eventually(read, expected) {
  const isPattern = expected instanceof RegExp;
  const fits = (value) => (isPattern ? expected.test(value) : isDeepStrictEqual(value, expected));
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(25)) {
    if (fits(await read())) return;
  }
  (isPattern ? assert.match : assert.deepEqual)(await read(), expected);
}

export const shows = (page, selector, expected) => eventually(() => page.textContent(selector), expected);

/** Waits for the facts of a shape in the stage's legend, or with `null` for it to have none. */
export const counts = (page, name, expected) =>
  eventually(() => page.evaluate((name) => document.querySelector(`#counts [aria-label="${name}"]`)?.textContent ?? null, name), expected);

export const settled = (page) => page.waitForSelector("#stage[aria-busy=false]");
export const open = (page, name) => page.locator("#list").getByText(name, { exact: true }).click().then(() => shows(page, "#name", name));

/** Waits for the list of unsaved changes to be these. */
export const changes = (page, expected) => eventually(() => page.locator("#changes li > span").allTextContents(), expected);

/** Opens the review, and waits for it to be whole. */
export async function review(page) {
  await page.click("#save");
  await page.waitForSelector("#review[open][aria-busy=false]");
}

/** Saves, or copies, by way of the review. */
export async function keep(page) {
  if (await page.isHidden("#review")) await review(page);
  await page.click("#confirm");
  await page.waitForSelector("#review", { state: "hidden" });
  await settled(page);
}

export const toggle = (page, name) => page.locator("#toggles").getByText(name, { exact: true }).click();
export const slide = (page, name, value) => page.getByRole("slider", { name, exact: true }).fill(value);
export const listed = (page) => page.locator("#list button").allTextContents();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Types an option's value key by key, wherever its box is. */
export async function type(page, name, value, ending = "\n") {
  await page.$eval(`#${name}`, (box) => (box.closest("details").open = true));
  await page.locator(`#${name}`).selectText();
  await page.keyboard.type(value + ending);
}

/** The left, top, right and bottom of the canvas's pixels of one colour, or null if it has none. */
export const extent = (page, rgb) =>
  page.$eval(
    "#stage canvas",
    (canvas, rgb) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let box = null;
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] !== rgb[0] || data[at + 1] !== rgb[1] || data[at + 2] !== rgb[2]) continue;
        const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
        box = box ? [Math.min(box[0], x), box[1], Math.max(box[2], x), y] : [x, y, x, y];
      }
      return box;
    },
    rgb,
  );

/** A PNG of `[colour, x, y, width, height]` rectangles. */
export async function painted(page, size, rectangles) {
  const url = await page.evaluate(
    ([[width, height], rectangles]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      for (const [fillStyle, ...area] of rectangles) {
        Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(...area);
      }
      return canvas.toDataURL();
    },
    [size, rectangles],
  );
  return Buffer.from(url.split(",")[1], "base64");
}
