// `collider edit`: drawing, and Save.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";

import { baked, counts, eventually, extent, launch, painted, shows, slide, visit } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const BROWN = [128, 64, 32];
const corners = (ring) => ring.map(({ X, Y }) => [X, Y]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** Edits hero.png: two frames of 32 px, each with a block from 8, 4 to 24, 28. Baked points are the file's pixels. */
async function edit(t, { toml = "origin = 'top_left'\n", ...device } = {}) {
  const visited = await visit(t, browser, "rock.png", { "colliders.toml": toml }, { command: "edit", ...device });
  const { page, folder, save } = visited;
  save("hero.png", await painted(page, [64, 32], [8, 40].map((x) => ["#804020", x, 4, 16, 24])));
  await page.locator("#list").getByText("hero.png").click();
  await shows(page, "#name", "hero.png");

  const settled = () => page.waitForSelector("#stage[aria-busy=false]");
  /** Where a point of the frame is on the screen. The frame is in the middle of the stage. */
  const onScreen = async ([x, y]) => {
    const stage = await page.locator("#stage canvas").boundingBox();
    const zoom = parseInt(await page.textContent("#zoom")) / 100;
    return { x: stage.x + stage.width / 2 + (x - 16) * zoom, y: stage.y + stage.height / 2 + (y - 16) * zoom };
  };
  const moveTo = async (at) => page.mouse.move(...Object.values(await onScreen(at)), { steps: 2 });
  return {
    ...visited,
    onScreen,
    text: () => readFileSync(join(folder, "colliders.toml"), "utf8"),
    frames: () => baked(folder, "hero.png").Frames,
    kind: (name) => page.locator("#kinds").getByText(name).click().then(settled),
    click: async (at, options) => page.mouse.click(...Object.values(await onScreen(at)), options),
    async drag(from, to) {
      await moveTo(from);
      await page.mouse.down();
      await moveTo(to);
      await page.mouse.up();
      await settled();
    },
    async add(name) {
      await page.fill("#hitbox-name", name);
      await page.press("#hitbox-name", "Enter");
      await settled();
    },
    async keep() {
      await page.click("#save");
      await shows(page, "#outcome", /^Saved/);
    },
  };
}

test("hitboxes are drawn, saved and found in a real bake", async (t) => {
  const { page, add, kind, drag, click, keep, text, frames } = await edit(t, { toml: "# Ours\norigin = 'top_left'\n" });
  await add("body");
  await kind("capsule");
  await drag([24, 16], [22.1, 16]);

  await add("head");
  await kind("circle");
  await drag([15.9, 7.1], [20, 7]);

  await page.keyboard.press("ArrowRight");
  await add("sword");
  await page.selectOption("#over", "frame");
  await kind("box");
  await drag([20.2, 9.8], [31.1, 13.3]);

  await add("wing");
  for (const at of [[1, 1], [6, 1], [3, 8], [6, 15], [1, 15], [1, 1]]) await click(at);
  await keep();

  assert.match(text(), /^# Ours\n/);
  const [first, second] = frames().map(({ Hitboxes }) => Hitboxes);
  assert.deepEqual(first.body.Capsule, { A: { X: 16, Y: 12 }, B: { X: 16, Y: 20 }, Radius: 6 });
  assert.deepEqual(first.head.Circle, { Center: { X: 16, Y: 7 }, Radius: 4 });
  assert.deepEqual(corners(second.sword.Box), [[20, 10], [20, 13], [31, 10], [31, 13]]);
  assert.deepEqual(first.sword.Vertices, []);
  assert.deepEqual(corners(first.wing.Outlines[0].Outer), [[1, 1], [1, 15], [3, 8], [6, 1], [6, 15]]);

  await page.reload();
  await counts(page, "head", "radius 4");
  await page.locator("#targets").getByText("head").click();
  const before = text();
  await drag([16, 7], [18, 6]);
  await keep();
  assert.equal(text(), before.replace("[16, 7, 4]", "[18, 6, 4]"));
});

test("the sprite's own shape is corrected from the baked one, in any coordinates, with undo", async (t) => {
  const toml = "y_up = true\npixels_per_unit = 16\nscale = 1\n";
  const { page, drag, click, keep, text } = await edit(t, { toml });
  const polygon = async () => JSON.parse((await page.textContent("#toml")).match(/polygons = (.*)/)?.[1] ?? "[[]]")[0].sort();
  await page.locator("#targets").getByText("own shape").click();
  await drag([8, 4], [10.3, 1.8]);
  const dragged = [[10, 2], [24, 28], [24, 4], [8, 28]];
  await eventually(polygon, dragged);
  await drag([24, 16], [20, 16]);
  await eventually(polygon, [...dragged, [20, 16]].sort());
  await click([24, 28], { clickCount: 2 });
  await eventually(async () => (await polygon()).length, 4);

  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.press("ControlOrMeta+Z");
  await eventually(polygon, dragged);
  await page.click("#redo");
  await eventually(async () => (await polygon()).length, 5);

  await drag([10, 2], [30, 20]);
  await shows(page, "#problem", /cross/);
  assert.ok(await page.isDisabled("#save"));
  await page.click("#undo");
  await keep();
  assert.match(text(), /polygons = /);
  await page.click("#erase");
  await keep();
  assert.equal(text(), toml);
});

test("a hitbox from a layer is redrawn for one tag, and keeps its layer elsewhere", async (t) => {
  const toml = "[[sprites]]\nfiles = 'hero.aseprite'\nhitboxes = ['hurt']\n";
  const files = { "hero.aseprite": readFileSync("tests/art/hero.aseprite"), "colliders.toml": toml };
  const { page, folder } = await visit(t, browser, "hero.aseprite", files, { command: "edit" });
  const hurt = () => baked(folder, "hero.aseprite").Frames.map(({ Hitboxes }) => Hitboxes.hurt);
  const before = hurt();
  await page.getByAltText("Frame 3").click();
  await page.locator("#targets").getByText("hurt").click();
  assert.equal(await page.inputValue("#over"), "frame");
  await page.selectOption("#over", "tag attack");
  await page.locator("#kinds").getByText("circle").click();
  await page.click("#save");
  await shows(page, "#outcome", /^Saved/);
  assert.deepEqual(hurt().map(({ Circle }) => Boolean(Circle)), [false, false, true, true, true]);
  assert.deepEqual(hurt()[0].Vertices, before[0].Vertices);
});

test("a finger draws on a phone", async (t) => {
  const { page, add, kind, keep, onScreen, frames } = await edit(t, { hasTouch: true, viewport: { width: 390, height: 844 } });
  await add("feet");
  await kind("box");
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...points] of [["touchStart", [1, 16]], ["touchMove", [20, 25]], ["touchMove", [30, 31]], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: await Promise.all(points.map(onScreen)) });
  }
  await shows(page, "#toml", /box = \[1, 16, 29, 15\]/);
  await keep();
  assert.deepEqual(corners(frames()[0].Hitboxes.feet.Box), [[1, 16], [1, 31], [30, 16], [30, 31]]);
  assert.notEqual(await extent(page, BROWN), null);
});

test("one Save keeps every sprite's changes, and asks before it replaces one on disk", async (t) => {
  const { page, save, text } = await edit(t, { toml: "" });
  await slide(page, "max_vertices", "3");
  await page.locator("#list").getByText("ball.png").click();
  await shows(page, "#name", "ball.png");
  await slide(page, "max_vertices", "5");
  await shows(page, "#save", "Save 2 sprites");

  const rival = "[[sprites]]\nfiles = 'hero.png'\nmax_vertices = 9 # Ours\n";
  save("colliders.toml", rival);
  await page.keyboard.press("ControlOrMeta+S");
  await shows(page, "#outcome", /max_vertices of hero.png was changed there too/);
  assert.equal(text(), rival);
  await page.getByText("Save anyway", { exact: true }).click();
  await shows(page, "#outcome", /^Saved/);
  assert.equal(text(), `${rival.replace("9", "3")}\n[[sprites]]\nfiles = "ball.png"\nmax_vertices = 5\n`);
  assert.ok(await page.isDisabled("#save"));
});

test("a page on another site cannot save", async (t) => {
  const { page, folder, address } = await visit(t, browser, "rock.png", {}, { command: "edit" });
  const site = createServer((_, reply) => reply.writeHead(200, { "content-type": "text/html" }).end("<p>Elsewhere"));
  await new Promise((listening) => site.listen(0, "127.0.0.1", listening));
  t.after(() => site.close());
  const post = async (address) => {
    const body = new FormData();
    body.set("sprites", JSON.stringify([{ name: "rock.png", edits: { options: { dilate: ["2"] } } }]));
    await fetch(`${address}/page/save`, { method: "POST", body, mode: "no-cors" });
  };
  const elsewhere = await page.context().newPage();
  await elsewhere.goto(`http://127.0.0.1:${site.address().port}`);
  await elsewhere.evaluate(post, address);
  assert.ok(!existsSync(join(folder, "colliders.toml")));
  await page.evaluate(post, address);
  assert.ok(existsSync(join(folder, "colliders.toml")));
});
