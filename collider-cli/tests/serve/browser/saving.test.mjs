// `collider edit`: the list of changes, the review, and Save.

import assert from "node:assert/strict";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";

import { changes, counts, eventually, keep, launch, open, review, settled, shows, slide, toggle, type, visit } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const edit = (t, toml, files) => visit(t, browser, "rock.png", { "colliders.toml": toml, ...files }, { command: "edit" });
const table = (files, lines) => `[[sprites]]\nfiles = "${files}"\n${lines}\n`;
const effects = (page) => page.locator("#effects b").allTextContents();

test("the review shows the lines and the sprites that change, and any one change can be dropped", async (t) => {
  const { page, text } = await edit(t, table("rock.png", "max_vertices = 9 # Ours"));
  await slide(page, "max_vertices", "3");
  await type(page, "dilate", "2");
  await open(page, "ball.png");
  await slide(page, "max_vertices", "5");
  await changes(page, ["rock.png max_vertices = 3", "rock.png dilate = 2", "ball.png max_vertices = 5"]);
  assert.deepEqual(await page.locator("#list .unsaved").allTextContents(), ["ball.png", "rock.png"]);

  await page.locator("#changes").getByLabel("Drop dilate = 2").click();
  await page.click("#undo");
  await shows(page, "#name", "rock.png");
  await page.click("#redo");
  await review(page);
  assert.deepEqual(await page.locator("#diff del").allTextContents(), ["-max_vertices = 9 # Ours\n"]);
  assert.deepEqual(await effects(page), ["ball.png", "rock.png"]);
  await keep(page);
  assert.equal(text(), `${table("rock.png", "max_vertices = 3 # Ours")}\n${table("ball.png", "max_vertices = 5")}`);
  assert.ok(await page.isDisabled("#save"));
  assert.equal(await page.locator("#list .unsaved").count(), 0);

  await shows(page, "#outcome", /^Saved/);
  await open(page, "ball.png");
  assert.ok(await page.isHidden("#outcome"));
});

test("a change that would break another sprite is not saved", async (t) => {
  const { page, text } = await edit(t, "", { "tiles/wide.png": readFileSync("assets/sprites/ship.png"), "tiles/soil.png": readFileSync("assets/tiles/soil.png") });
  await open(page, "wide.png");
  await page.selectOption("#scope", "folder");
  await type(page, "frame_width", "128");
  await review(page);
  await shows(page, "#verdict", /^1 file would no longer bake/);
  await shows(page, "#effects li:first-child", /soil.png.*frame_width 128/);
  await page.keyboard.press("ControlOrMeta+S");
  assert.ok(await page.isDisabled("#confirm"));
  assert.equal(text(), "");
});

test("a folder gets only the option that was set, and narrower tables hold", async (t) => {
  const [wide, narrow] = [table("**/*.png", 'shapes = ["capsule"]'), table("s*.png", "tolerance = 4")];
  const { page, text } = await edit(t, [wide, narrow, table("rock.png", 'shapes = ["box"]\ndilate = 2')].join("\n"));
  await page.selectOption("#scope", "folder");
  await slide(page, "tolerance", "2");
  await counts(page, "parts", /parts?,/);
  await page.getByText("Solid pixels").scrollIntoViewIfNeeded();
  await page.getByLabel("Give dilate to the folder").click();
  await changes(page, ["* tolerance = 2", "* dilate = 2"]);
  await keep(page);
  assert.equal(text(), [wide, table("*", "tolerance = 2\ndilate = 2"), narrow, table("rock.png", 'shapes = ["box"]')].join("\n"));
});

test("a shape that is switched on is shown on other sprites, but saved for its own alone", async (t) => {
  const saved = table("rock.png", 'shapes = [\n    "box", # For the mover\n]');
  const { page, text } = await edit(t, saved);
  await toggle(page, "mask");
  await open(page, "ball.png");
  await counts(page, "mask", /pixels/);
  await shows(page, "#shown-shapes", "mask");
  await keep(page);
  assert.equal(text(), saved.replace("mover\n", 'mover\n    "mask",\n'));
  await page.click("#bake-shown");
  await changes(page, ["ball.png bake the mask"]);
});

test("outside edits are merged, and each conflict is shown with both values until it is settled", async (t) => {
  const { page, save, text } = await edit(t, table("rock.png", "max_vertices = 9"));
  await slide(page, "max_vertices", "3");
  await type(page, "dilate", "2");
  await type(page, "epsilon", "1");
  await settled(page);
  const rival = `y_up = true\n${table("rock.png", "max_vertices = 7 # Theirs\ndilate = 5")}`;
  save("colliders.toml", rival);
  await eventually(() => page.locator("#changes .conflict code").allTextContents(), ["max_vertices = 7", "max_vertices = 3", "dilate = 5", "dilate = 2"]);

  await page.keyboard.press("ControlOrMeta+S");
  await shows(page, "#verdict", /^Settle/);
  await page.keyboard.press("ControlOrMeta+S");
  await page.locator("#reviewed").getByText("Keep mine").first().click();
  await eventually(() => page.locator("#reviewed .conflict").count(), 1);
  await shows(page, "#verdict", /^Settle/);
  assert.equal(text(), rival);
  await page.locator("#reviewed").getByText("Keep the file's").click();
  await keep(page);
  assert.equal(text(), `${rival.replace("7", "3")}epsilon = 1\n`);
});

test("the changes of a file that was renamed block nothing, and can follow it", async (t) => {
  const { page, folder, text } = await edit(t, "");
  await slide(page, "max_vertices", "3");
  await open(page, "ball.png");
  await slide(page, "max_vertices", "5");
  await settled(page);
  renameSync(join(folder, "rock.png"), join(folder, "stone.png"));
  await shows(page, "#changes .trouble p", /not in the folder/);
  await keep(page);
  assert.equal(text(), table("ball.png", "max_vertices = 5"));
  await open(page, "stone.png");
  await page.locator("#changes").getByText("Give its changes to stone.png").click();
  await keep(page);
  assert.match(text(), /"stone.png"\nmax_vertices = 3/);
});

test("a page on another site cannot save", async (t) => {
  const { page, folder, address } = await visit(t, browser, "rock.png", {}, { command: "edit" });
  const site = createServer((_, reply) => reply.writeHead(200, { "content-type": "text/html" }).end("<p>Elsewhere"));
  await new Promise((listening) => site.listen(0, "127.0.0.1", listening));
  t.after(() => site.close());
  const body = new FormData();
  body.set("edits", JSON.stringify([{ name: "rock.png", kind: "set", option: "dilate", items: ["2"] }]));
  const { approval } = await (await fetch(`${address}/page/review`, { method: "POST", body })).json();
  const fields = { edits: body.get("edits"), approval };
  const post = async ([address, fields]) => {
    const body = new FormData();
    Object.entries(fields).forEach(([name, value]) => body.set(name, value));
    await fetch(`${address}/page/save`, { method: "POST", body, mode: "no-cors" });
  };
  const elsewhere = await page.context().newPage();
  await elsewhere.goto(`http://127.0.0.1:${site.address().port}`);
  await elsewhere.evaluate(post, [address, fields]);
  assert.ok(!existsSync(join(folder, "colliders.toml")));
  await page.evaluate(post, [address, fields]);
  assert.ok(existsSync(join(folder, "colliders.toml")));
});
