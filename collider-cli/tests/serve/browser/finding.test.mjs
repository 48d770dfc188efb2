// Finding one's way: the list, the keys, the view, and a small window.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { changes, clipboard, counts, eventually, extent, keep, launch, listed, open, painted, settled, shows, slide, toggle, type, visit } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const BALL = readFileSync("assets/sprites/ball.png");
const focused = (page) => page.evaluate(() => `${document.activeElement.type} ${document.activeElement.ariaLabel}`);

test("Copy takes a value that is still being typed, and says where the file goes", async (t) => {
  const { page, folder, save } = await visit(t, browser, "rock.png");
  await type(page, "tolerance", "2.5", "");
  await keep(page);
  await shows(page, "#outcome", `Copied. Save it as ${join(folder, "colliders.toml")}.`);
  assert.match(await clipboard(page), /tolerance = 2.5/);
  save("colliders.toml", "[[sprites]]\nfiles = 'assets/rock.png'");
  await shows(page, "#warnings", /"assets\/rock.png" fits nothing/);
});

test("Copy takes the changed lines where the server keeps the file to itself", async (t) => {
  const { page } = await visit(t, browser, "rock.png");
  await page.route("**/page/review", async (route) => {
    const review = await (await route.fetch()).json();
    await route.fulfill({ json: { ...review, text: null } });
  });
  await type(page, "tolerance", "2.5");
  await keep(page);
  await shows(page, "#outcome", /Make these changes in/);
  assert.match(await clipboard(page), /^\+tolerance = 2.5$/m);
});

test("a shape that is switched off is off for the sprites that were only looked at", async (t) => {
  const { page } = await visit(t, browser, "rock.png");
  await toggle(page, "mask");
  await open(page, "ball.png");
  await counts(page, "mask", /pixels/);
  await open(page, "rock.png");
  await toggle(page, "mask");
  await open(page, "ball.png");
  await counts(page, "mask", null);
  await changes(page, []);
});

test("the page follows a file that is opened, exported or linked to", async (t) => {
  const aseprite = readFileSync("tests/art/hero.aseprite");
  const files = { "hero.aseprite": aseprite, "deep/orb.png": BALL, "colliders.toml": "[[sprites]]\nfiles = 'deep'\nmax_vertices = 5" };
  const { page, folder, save } = await visit(t, browser, "hero.aseprite", files);
  save("hero.png", BALL);
  await shows(page, "#name", "hero.png");
  rmSync(join(folder, "hero.png"));
  await shows(page, "#name", "hero.aseprite");

  await page.setInputFiles("#file", join(folder, "deep/orb.png"));
  await counts(page, "hull", "5 vertices");
  await slide(page, "max_vertices", "6");
  await changes(page, ["orb.png max_vertices = 6"]);
  assert.equal((await listed(page)).filter((name) => name === "orb.png").length, 1);

  await page.evaluate(() => (location.hash = "sprite=rock.png"));
  await shows(page, "#name", "rock.png");
});

test("a sheet that was zoomed into shows its first cell, and F fits it", async (t) => {
  const { page, save } = await visit(t, browser, "rock.png");
  save("rock.png", await painted(page, [320, 200], [["#804020", 2, 2, 12, 12]]));
  await shows(page, "#facts", "320 × 200 px");
  await page.hover("#stage canvas", { position: { x: 500, y: 400 } });
  await page.mouse.wheel(0, -1600);
  await eventually(() => extent(page, [128, 64, 32]), null);
  await type(page, "frame_width", "20");
  await type(page, "frame_height", "20");
  await shows(page, "#facts", /^20 × 20 px/);
  assert.notEqual(await extent(page, [128, 64, 32]), null);

  const fitted = await page.textContent("#zoom");
  await page.click("#zoom-out");
  await page.keyboard.press("Shift+F");
  await shows(page, "#zoom", fitted);
});

test("a picture that looks like a sheet takes its grid in one click", async (t) => {
  const { page, save } = await visit(t, browser, "rock.png");
  const cells = [0, 1, 2, 3, 4, 5].map((cell) => ["#804020", 24 * (cell % 3) + 5, 20 * Math.floor(cell / 3) + 3, 13 + (cell % 2), 14]);
  save("rock.png", await painted(page, [72, 40], cells));
  await page.click("#as-it-is");
  await changes(page, ["rock.png frame_width = 72"]);
  await page.click("#undo");
  await page.click("#as-sheet");
  await shows(page, "#facts", "24 × 20 px · 6 frames");
  await changes(page, ["rock.png frame_height = 20", "rock.png frame_width = 24"]);
  assert.ok(await page.isHidden("#sheet"));
});

test("an atlas's frames are found by name, and keep one zoom", async (t) => {
  const frames = { hull: { frame: { x: 0, y: 0, w: 64, h: 64 } }, flame: { frame: { x: 90, y: 40, w: 12, h: 12 } } };
  const { page } = await visit(t, browser, "rock.png", { "ship.json": JSON.stringify({ frames, meta: { image: "ship.png" } }) });
  await page.fill("#filter", "flam");
  await eventually(() => listed(page), ["flame"]);
  await page.press("#filter", "Enter");
  await shows(page, "#frame", /flame/);
  const zoom = await page.textContent("#zoom");
  await page.keyboard.press("ArrowRight");
  await shows(page, "#frame", /hull/);
  assert.equal(await page.textContent("#zoom"), zoom);
});

test("Tab soon reaches a slider in a large folder, and stays there after an undo", async (t) => {
  const tile = readFileSync("assets/tiles/soil.png");
  const files = Object.fromEntries([...Array(400).keys()].map((index) => [`tile${index}.png`, tile]));
  const { page } = await visit(t, browser, "ball.png", files);
  await page.focus("#filter");
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("Tab");
  assert.equal(await focused(page), "range tolerance");
  await page.keyboard.press("ArrowRight");
  await page.getByLabel("Undo tolerance").press("Enter");
  assert.equal(await focused(page), "range tolerance");
});

test("a broken colliders.toml leaves the list, with damaged files marked", async (t) => {
  const { page, save } = await visit(t, browser, "ball.png", { "cut.png": BALL.subarray(0, 200) });
  save("colliders.toml", "tolerence = 2");
  await page.reload();
  await shows(page, "#problem", /did you mean/);
  assert.equal((await listed(page)).length, 5);
  assert.deepEqual(await page.locator("#list .broken").allTextContents(), ["cut.png"]);
});

test("counts and errors stay in view while tuning, at any width", async (t) => {
  const { page } = await visit(t, browser, "ship.png");
  const assertInView = async (selector) => {
    const isWhole = await page.$eval(selector, (element) => {
      const watch = (done) => new IntersectionObserver(([{ intersectionRatio }]) => done(intersectionRatio > 0.99));
      return new Promise((done) => watch(done).observe(element));
    });
    assert.ok(isWhole, `${selector} at ${page.viewportSize().width} px`);
  };
  await toggle(page, "parts");
  for (const width of [390, 800, 900]) {
    await page.setViewportSize({ width, height: 700 });
    await type(page, "scale", "1");
    await counts(page, "parts", /parts/);
    await settled(page);
    await assertInView("#counts p:last-child");
    await type(page, "scale", "-1");
    await shows(page, "#problem", /scale must be/);
    await assertInView("#problem");
    await assertInView("#scale");
  }
});
