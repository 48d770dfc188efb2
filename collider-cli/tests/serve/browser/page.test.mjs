import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { baked, changes, clipboard, counts, eventually, extent, keep, launch, listed, painted, shows, slide, toggle, type, visit } from "./harness.mjs";

const HULL = [255, 214, 0];
const browser = await launch();
after(() => browser.close());

test("the copied file bakes what the sliders showed", async (t) => {
  const { page, folder, save } = await visit(t, browser, "rock.png", { "colliders.toml": "max_vertices = 9" });
  assert.equal(await page.inputValue("#max_vertices"), "9");
  await counts(page, "hull", "9 vertices");

  await slide(page, "max_vertices", "5");
  await slide(page, "tolerance", "0.5");
  await page.click("#bake-shown");
  await changes(page, ["rock.png max_vertices = 5", "rock.png tolerance = 0.5", "rock.png bake the parts"]);
  await keep(page);
  save("colliders.toml", await clipboard(page));
  await changes(page, []);

  const { Vertices, Parts } = baked(folder, "rock.png").Frames[0];
  await counts(page, "hull", `${Vertices.length} vertices`);
  await counts(page, "parts", `${Parts.length} parts, ${Parts.flat().length} vertices`);
  assert.equal(await page.inputValue("#max_vertices"), "5");
});

test("every option has a control", async (t) => {
  const { page } = await visit(t, browser, "ship.png");
  const options = await page.evaluate(async () => (await fetch("/page/options")).json());
  const labels = await page.locator(".control label").allTextContents();
  assert.deepEqual(labels.sort(), options.map(({ name }) => name).sort());
});

test("the hull lies on the art in any coordinates and at any zoom", async (t) => {
  const { page, save } = await visit(t, browser, "ship.png");
  save("ship.png", await painted(page, [40, 30], [["#804020", 4, 2, 20, 10]]));
  await shows(page, "#facts", "40 × 30 px");
  const assertOnTheArt = async () => {
    const [hull, art] = [await extent(page, HULL), await extent(page, [128, 64, 32])];
    assert.ok(hull.every((at, side) => Math.abs(at - art[side]) <= 6), `${hull} around ${art}`);
    return art[2] - art[0];
  };
  const width = await assertOnTheArt();

  save("colliders.toml", "y_up = true\norigin = [0.5, 1]\npixels_per_unit = 32\nscale = 2\nshapes = 'parts'");
  await counts(page, "parts", "1 part, 4 vertices");
  await toggle(page, "parts");
  await counts(page, "parts", null);
  await page.click("#zoom-out");
  assert.ok((await assertOnTheArt()) < width);
  await toggle(page, "hull");
  assert.equal(await extent(page, HULL), null);
});

test("round shapes, slices and named hitboxes are drawn and counted", async (t) => {
  const toml = "[[sprites]]\nfiles = 'hero.aseprite'\nhitboxes = ['hurt', 'sword']";
  const files = { "hero.aseprite": readFileSync("tests/art/hero.aseprite"), "colliders.toml": toml };
  const { page } = await visit(t, browser, "hero.aseprite", files);
  await counts(page, "hurt", /vertices/);
  await counts(page, "sword", null);
  await page.getByAltText("Frame 3").click();
  await counts(page, "sword", /vertices/);
  for (const [name, facts, rgb] of [
    ["slices", "2 slices", [143, 211, 255]],
    ["circle", /^radius/, [255, 154, 92]],
    ["capsule", /length/, [184, 242, 92]],
    ["box", /×/, [217, 163, 255]],
  ]) {
    assert.equal(await extent(page, rgb), null);
    await toggle(page, name);
    await counts(page, name, facts);
    assert.notEqual(await extent(page, rgb), null, name);
  }
  assert.ok(await page.isHidden("#editor"));
});

test("an atlas's tags play their own frames", async (t) => {
  const frame = (index) => ({ filename: `f${index}`, frame: { x: 64 * index, y: 0, w: 64, h: 64 }, duration: 50 });
  const frameTags = [{ name: "burn", from: 2, to: 3, direction: "forward" }];
  const atlas = JSON.stringify({ frames: [0, 1, 2, 3].map(frame), meta: { image: "ship.png", frameTags } });
  const { page } = await visit(t, browser, "ship.png", { "ship.json": atlas });
  await page.keyboard.press("ArrowRight");
  await shows(page, "#frame", "frame 1 · f1 · 50 ms");

  await page.selectOption("#tag", "burn");
  const seen = new Set();
  await eventually(async () => seen.add(await page.textContent("#frame")).size, 2);
  assert.deepEqual([...seen].sort(), ["frame 2 · f2 · 50 ms", "frame 3 · f3 · 50 ms"]);
  await page.click("#play");
  await shows(page, "#play", "Play");

  await page.focus("#tag");
  const before = await page.textContent("#frame");
  await page.keyboard.press("ArrowLeft");
  assert.notEqual(await page.textContent("#frame"), before);
  assert.equal(await page.inputValue("#tag"), "burn");
});

test("the list follows the folder, filters, and keeps names as text", async (t) => {
  const { page, save } = await visit(t, browser, "ship.png");
  await toggle(page, "outline");
  const name = "<b id=bold>&amp;#%.png";
  save(name, readFileSync("assets/sprites/ball.png"));
  await page.fill("#filter", "BOLD png");
  await eventually(() => listed(page), [name]);
  await page.press("#filter", "Enter");
  await shows(page, "#name", name);
  await toggle(page, "box");
  await changes(page, ["ship.png bake the outline", `${name} bake the box`]);
  await page.reload();
  await shows(page, "#name", name);
  assert.equal(await page.locator("#bold").count(), 0);
});

test("a drawing that is picked, dropped or pasted gives its regions", async (t) => {
  const { page } = await visit(t, browser, "ship.png");
  const strokes = [["#f0f0ee", 0, 0, 400, 300], ["#c02030", 40, 40, 90, 12], ["#2030c0", 200, 150, 12, 90]];
  const buffer = await painted(page, [400, 300], strokes);
  await page.setInputFiles("#file", { name: "board.png", mimeType: "image/png", buffer });
  await shows(page, "#name", "board.png");
  await toggle(page, "regions");
  await counts(page, "regions", /region/);
  await page.click("#as-drawing");
  await counts(page, "regions", "2 regions, 2 parts, 8 vertices");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["some words"], "notes.png"));
    return transfer;
  });
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
  await shows(page, "#problem", /notes.png: is not a PNG/);

  await page.evaluate(async (bytes) => {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })]);
  }, [...buffer]);
  await page.keyboard.press("ControlOrMeta+V");
  await shows(page, "#facts", "400 × 300 px");
});

test("each fault shows its message until it is mended", async (t) => {
  const { page, save, server } = await visit(t, browser, "ship.png");
  await type(page, "max_vertices", "99");
  await shows(page, "#problem", /from 3 to 16, not 99/);
  await page.click("#reset");
  await shows(page, "#problem", "");
  await type(page, "frame_width", "50");
  await shows(page, "#problem", /50 does not divide/);
  await page.getByLabel("Undo frame_width").click();
  await shows(page, "#problem", "");

  const ship = readFileSync("assets/sprites/ship.png");
  for (const [name, broken, words, mended] of [
    ["colliders.toml", "tolerence = 2", /did you mean `tolerance`/, ""],
    ["ship.png", ship.subarray(0, 200), /cut off or damaged/, ship],
  ]) {
    save(name, broken);
    await shows(page, "#problem", words);
    save(name, mended);
    await shows(page, "#problem", "");
  }
  server.kill();
  await page.waitForSelector("#offline");
});
