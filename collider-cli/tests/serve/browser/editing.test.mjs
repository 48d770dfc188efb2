// `collider edit`: drawing, and hitboxes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { baked, changes, counts, eventually, extent, keep, launch, review, settled, shows, slide, type, visit } from "./harness.mjs";
import { atlas, corners, edit } from "./hero.mjs";

const browser = await launch();
after(() => browser.close());

const BROWN = [128, 64, 32];

test("hitboxes are drawn, saved and found in a real bake", async (t) => {
  const { page, add, kind, drag, click, text, frames } = await edit(t, browser, { toml: "# Ours\norigin = 'top_left'\n" });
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
  await keep(page);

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
  await keep(page);
  assert.equal(text(), before.replace("[16, 7, 4]", "[18, 6, 4]"));
});

test("the sprite's own shape is corrected from the baked one, in any coordinates, with undo", async (t) => {
  const toml = "y_up = true\npixels_per_unit = 16\nscale = 1\n";
  const { page, drag, click, text } = await edit(t, browser, { toml });
  const polygon = async () => {
    await review(page);
    const diff = await page.textContent("#diff");
    await page.click("#back");
    return JSON.parse(diff.match(/polygons = (.*)/)[1])[0].sort();
  };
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
  await shows(page, "#problem", /^hero.png: (?!.*line \d).*cross/);
  await review(page);
  assert.ok(await page.isDisabled("#confirm"));
  await page.click("#back");
  await page.click("#undo");
  await keep(page);
  assert.match(text(), /polygons = /);
  await page.click("#erase");
  await keep(page);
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
  await keep(page);
  assert.deepEqual(hurt().map(({ Circle }) => Boolean(Circle)), [false, false, true, true, true]);
  assert.deepEqual(hurt()[0].Vertices, before[0].Vertices);
});

test("a finger draws on a phone", async (t) => {
  const { page, add, kind, onScreen, frames } = await edit(t, browser, { hasTouch: true, viewport: { width: 390, height: 844 } });
  await add("feet");
  await kind("box");
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...points] of [["touchStart", [1, 16]], ["touchMove", [20, 25]], ["touchMove", [30, 31]], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: await Promise.all(points.map(onScreen)) });
  }
  await keep(page);
  assert.deepEqual(corners(frames()[0].Hitboxes.feet.Box), [[1, 16], [1, 31], [30, 16], [30, 31]]);
  assert.notEqual(await extent(page, BROWN), null);
});

test("a drawing over a hitbox from a layer leaves the layer to go back to", async (t) => {
  const toml = "[[sprites]]\nfiles = 'hero.aseprite'\nhitboxes.soft = { layer = 'hurt' }\n";
  const files = { "hero.aseprite": readFileSync("tests/art/hero.aseprite"), "colliders.toml": toml };
  const { page, text } = await visit(t, browser, "hero.aseprite", files, { command: "edit" });
  await page.locator("#targets").getByText("soft").click();
  await page.selectOption("#over", "all");
  await page.locator("#kinds").getByText("circle").click();
  await keep(page);
  await counts(page, "soft", /radius/);
  await page.click("#erase");
  await keep(page);
  assert.equal(text(), toml);
});

test("a new hitbox that is left as it starts stays on its tag when one frame is picked", async (t) => {
  const { page, add, kind, frame } = await edit(t, browser, { tag: "attack" });
  await frame(1);
  await add("sword");
  await page.selectOption("#over", "tag attack");
  await frame(2);
  await page.selectOption("#over", "frame");
  await kind("circle");
  await changes(page, ["hero.png sword: a polygon on attack", "hero.png sword: a circle on frame 2"]);
});

test("one frame of a tag gets a shape of its own, or none, and the rest keep the tag's", async (t) => {
  const { page, add, kind, drag, frame, frames } = await edit(t, browser, { tag: "attack" });
  const widths = () => frames().map(({ Hitboxes: { sword } }) => (sword.Box ? sword.Box[1].X - sword.Box[0].X : 0));
  const marked = () => page.$$eval("#film button", (all) => all.map((button) => button.querySelectorAll("i:not([hidden])").length));
  await frame(1);
  await add("sword");
  await page.selectOption("#over", "tag attack");
  await kind("box");
  await drag([2, 2], [12, 10]);
  await frame(2);
  await page.selectOption("#over", "frame");
  await drag([12, 10], [17, 10]);
  await keep(page);
  assert.deepEqual(widths(), [0, 10, 15]);
  assert.deepEqual(await marked(), [0, 1, 1]);

  await frame(1);
  await page.selectOption("#over", "frame");
  await page.click("#erase");
  await keep(page);
  assert.deepEqual(widths(), [0, 0, 15]);
  assert.deepEqual(await marked(), [0, 0, 1]);
  await page.getByText("Restore", { exact: true }).click();
  await keep(page);
  assert.deepEqual(widths(), [0, 10, 15]);
});

test("a hitbox is tuned, renamed and deleted", async (t) => {
  const toml = "[[sprites]]\nfiles = 'hero.png'\nframes = [1]\nhitboxes.kick = { circle = [9, 9, 5] } # Low\n";
  const { page, add, target, frame, frames, text } = await edit(t, browser, { toml });
  await frame(1);
  await add("body");
  await target("kick");
  assert.ok(await page.isHidden("#frame_width"));
  await slide(page, "max_vertices", "4");
  await type(page, "shapes", "mask");
  await page.fill("#rename input", "body");
  await page.press("#rename input", "Enter");
  assert.match(await page.$eval("#rename input", (box) => box.validationMessage), /called body already/);
  await page.fill("#rename input", "low kick");
  await page.press("#rename input", "Enter");
  await keep(page);
  const kicks = frames().map(({ Hitboxes }) => Hitboxes["low kick"]);
  assert.deepEqual(kicks.map(({ Vertices }) => Vertices.length), [0, 4, 0]);
  assert.ok(kicks[1].Mask && !frames()[1].Mask);

  await page.click("#delete");
  await keep(page);
  assert.deepEqual(Object.keys(frames()[1].Hitboxes), ["body"]);
  assert.match(text(), /# Low/);
});

test("Ctrl+Z takes back a vertex of an open polygon, and Save closes it", async (t) => {
  const { page, add, click, frames } = await edit(t, browser);
  await add("wing");
  for (const at of [[1, 1], [6, 1], [6, 15], [3, 20]]) await click(at);
  await page.keyboard.press("ControlOrMeta+Z");
  await keep(page);
  assert.deepEqual(corners(frames()[0].Hitboxes.wing.Vertices), [[1, 1], [6, 1], [6, 15]]);
});

test("what was on a tag follows it to its new name, saved or not", async (t) => {
  const toml = "[[sprites]]\nfiles = 'hero.png'\nframes = ['attack']\nhitboxes.sword.box = [0, 0, 4, 4]\n";
  const { page, save, add, frame, frames } = await edit(t, browser, { toml, tag: "attack" });
  await frame(1);
  await add("shield");
  await page.selectOption("#over", "tag attack");
  await changes(page, ["hero.png shield: a polygon on attack"]);
  await settled(page);
  save("hero.json", atlas("slash"));
  await page.click("#retag");
  await keep(page);
  const counted = frames().map(({ Hitboxes }) => Object.values(Hitboxes).filter(({ Vertices }) => Vertices.length).length);
  assert.deepEqual(counted, [0, 2, 2]);
});

test("a long name overruns nothing, and no number is broken across lines", async (t) => {
  const { page, add } = await edit(t, browser);
  await add("a".repeat(200));
  await review(page);
  const overrun = await page.$$eval("aside, aside footer, #changes, #editor, #counts, #review, #diff", (all) =>
    all.filter((element) => element.scrollWidth > element.clientWidth).map(({ outerHTML }) => outerHTML.slice(0, 40)),
  );
  assert.deepEqual(overrun, []);
  const broken = await page.$$eval("#diff ins", (lines) =>
    lines.flatMap(({ firstChild }) =>
      [...firstChild.data.matchAll(/\d+/g)].filter(({ 0: digits, index }) => {
        const range = new Range();
        range.setStart(firstChild, index);
        range.setEnd(firstChild, index + digits.length);
        return range.getClientRects().length > 1;
      }),
    ),
  );
  assert.deepEqual(broken, []);
});
