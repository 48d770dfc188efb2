// Maps: seeing them, setting what is solid, and correcting a tile.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { baked, changes, counts, eventually, keep, launch, open, painted, review, settled, shows, toggle, visit } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const BROWN = [128, 64, 32];

/** Two tiles of 16 px, 2 px apart. The second is of the class `moss`. */
const tileSet = (picture) => `<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" spacing="2" tilecount="2" columns="2">
  <image source="${picture}" width="34" height="16"/><tile id="1" type="moss"/></tileset>`;

function tmx(layers, { size = [4, 3], keys = 'orientation="orthogonal"', picture = "set.png" } = {}) {
  const sides = `width="${size[0]}" height="${size[1]}"`;
  const layer = ([name, cells]) => `<layer name="${name}" ${sides}><data encoding="csv">${cells}</data></layer>`;
  return `<map ${keys} ${sides} tilewidth="16" tileheight="16">${tileSet(picture)}${Object.entries(layers).map(layer).join("")}
    <objectgroup name="Things"><object id="1" name="spawn" x="4" y="4"><point/></object></objectgroup></map>`;
}

const CAVE = { Ground: "0,0,0,0, 0,0,0,0, 1,1,2,1", Shelf: "0,0,0,1, 0,0,0,0, 0,0,0,0", Bush: "0,0,0,0, 1,0,0,0, 0,0,0,0" };

/** Opens the first of the maps. */
async function edit(t, files) {
  const visited = await visit(t, browser, "rock.png", {}, { command: "edit" });
  const { page, save } = visited;
  save("set.png", await painted(page, [34, 16], [0, 18].map((x) => ["#804020", x, 0, 16, 16])));
  Object.entries(files).forEach(([name, text]) => save(name, text));
  await open(page, Object.keys(files)[0]);
  const drawn = () => settled(page).then(() => page.waitForSelector("#stage[data-drawn=true]"));

  /** Where a point of the map is on the canvas, by the place that the page gives for the pointer. */
  async function onCanvas(at) {
    await drawn();
    const read = async (x, y) => {
      await page.hover("#stage canvas", { position: { x, y } });
      return (await page.textContent("#pointer")).split(",").map(Number);
    };
    const [near, far] = [await read(20, 200), await read(620, 500)];
    const [x, y] = [[20, 600], [200, 300]].map(([start, length], axis) => start + (length * (at[axis] - near[axis])) / (far[axis] - near[axis]));
    return { x, y };
  }
  return {
    ...visited,
    drawn,
    click: async (at) => page.click("#stage canvas", { position: await onCanvas(at) }),
    colour: async (at) => page.$eval("#stage canvas", (canvas, { x, y }) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)], await onCanvas(at)),
    mark: (piece, to) => page.getByLabel(`${piece}: ${to}`, { exact: true }).click(),
  };
}

/** Which of the page's colours lies over the brown art. */
function treatmentOf([red, green, blue]) {
  if (red === BROWN[0] && green === BROWN[1] && blue === BROWN[2]) return "free";
  if (red > 240 && green > 200 && blue < 40) return "one-way";
  if (blue < 80) return "no art";
  return red > green ? "sensor" : "solid";
}

test("layers, classes and tiles are set at a look, and saved for the map", async (t) => {
  const { page, folder, text, colour, click, mark } = await edit(t, { "cave.tmx": tmx(CAVE), "other.tmx": tmx(CAVE) });
  const seen = async (at) => treatmentOf(await colour(at));
  await shows(page, "#guess", /This is a guess/);
  await counts(page, "solid", /^a guess/);
  assert.deepEqual([await seen([8, 40]), await seen([8, 24])], ["solid", "free"]);

  await mark("class moss", "sensor");
  await mark("Shelf", "one-way");
  await click([8, 24]);
  await mark("tile 0 of set in Bush", "solid");
  assert.deepEqual([await seen([40, 40]), await seen([56, 0]), await seen([8, 24])], ["sensor", "one-way", "solid"]);
  assert.ok(await page.isHidden("#guess"));
  assert.equal(await page.getByLabel("Ground: sensor", { exact: true }).getAttribute("aria-pressed"), "mixed");

  await page.locator("#changes").getByLabel("Drop Shelf: one-way").click();
  await review(page);
  assert.deepEqual(await page.locator("#effects b").allTextContents(), ["cave.tmx"]);
  await keep(page);
  assert.match(text(), /^\[\[levels\]\]\nfiles = "cave.tmx"\n/);
  const terrains = baked(folder, "cave.tmx").Levels[0].Terrains.filter(({ Collides, Kind }) => Collides || Kind === "sensor");
  assert.deepEqual(terrains.map(({ Name, Outlines }) => [Name, Outlines.length]), [["solid", 2], ["moss", 1]]);
});

test("a guess is kept for the whole folder", async (t) => {
  const { page, text } = await edit(t, { "cave.tmx": tmx(CAVE), "other.tmx": tmx(CAVE) });
  await page.selectOption("#scope", "folder");
  await page.click("#keep-guess");
  await keep(page);
  assert.match(text(), /files = "\*.tmx"\nkeep_layers = true/);
  await open(page, "other.tmx");
  await counts(page, "solid", /^\d+ part/);
});

test("an IntGrid's free values are seen, and can be set in any level", async (t) => {
  const grid = { __identifier: "Grid", __type: "IntGrid", layerDefUid: 1, __gridSize: 16, __cWid: 2, __cHei: 1 };
  const level = (identifier, intGridCsv) => ({ identifier, pxWid: 32, pxHei: 16, layerInstances: [{ ...grid, intGridCsv }] });
  const intGridValues = [{ value: 1, identifier: "wall" }, { value: 2, identifier: "ladder" }];
  const project = { jsonVersion: "1.5.3", defs: { layers: [{ uid: 1, intGridValues }] }, levels: [level("One", [1, 1]), level("Two", [0, 2])] };
  const { page, mark, colour, text } = await edit(t, { "world.ldtk": JSON.stringify(project) });
  await page.selectOption("#level", "Two");
  await counts(page, "solid", /0 parts/);
  assert.notDeepEqual(await colour([24, 8]), await colour([8, 8]));
  await mark("ladder in Grid", "sensor");
  await counts(page, "ladder", "sensor, 1 part, 4 vertices");
  await keep(page);
  assert.match(text(), /^ladder = { layers = \["Grid"\], values = \["ladder"\], sensor = true }$/m);
});

test("a tile leads to its frame, and the map follows the shape that is drawn there", async (t) => {
  const { page, folder, click, colour } = await edit(t, { "cave.tmx": tmx({ Walls: CAVE.Ground }) });
  await page.click("#zoom-out");
  const zoom = await page.textContent("#zoom");
  await click([40, 40]);
  await page.getByText("Correct its shape").click();
  await shows(page, "#facts", /^16 × 16 px · 2 frames/);
  await shows(page, "#frame", "frame 1");
  await page.locator("#kinds").getByText("circle").click();
  await page.click("#to-map");
  await shows(page, "#name", "cave.tmx");
  assert.equal(await page.textContent("#zoom"), zoom);
  assert.deepEqual([await colour([33.5, 33]), await colour([40, 42])].map(treatmentOf), ["free", "solid"]);

  const before = baked(folder, "cave.tmx");
  await review(page);
  assert.deepEqual(await page.locator("#effects b").allTextContents(), ["set.png", "cave.tmx"]);
  await keep(page);
  assert.notDeepEqual(baked(folder, "cave.tmx"), before);
});

test("the art lies under its colliders in every orientation", async (t) => {
  const stagger = 'staggeraxis="y" staggerindex="odd"';
  const orientations = { isometric: "", staggered: stagger, hexagonal: `${stagger} hexsidelength="8"` };
  const map = ([name, keys]) => [`${name}.tmx`, tmx({ Walls: "0,0,0,0, 0,0,1,0, 0,0,0,0" }, { keys: `orientation="${name}" ${keys}` })];
  const { page, folder, colour, click } = await edit(t, Object.fromEntries(Object.entries(orientations).map(map)));
  for (const name of Object.keys(orientations)) {
    await open(page, `${name}.tmx`);
    const [{ Outer }] = baked(folder, `${name}.tmx`).Levels[0].Terrains.find(({ Collides }) => Collides).Outlines;
    const middle = ["X", "Y"].map((axis) => Outer.reduce((sum, point) => sum + point[axis] / Outer.length, 0));
    assert.equal(treatmentOf(await colour(middle)), "solid", name);
    await toggle(page, "solid");
    assert.deepEqual(await colour(middle), BROWN, name);
    await toggle(page, "solid");
    await click(middle);
    await shows(page, "#pieces .piece", /^tile 0 of set in Walls/);
  }
});

test("a map follows its pictures, and a terrain called objects has a button of its own", async (t) => {
  const toml = "[[levels]]\nfiles = '*.tmx'\nterrains.objects = { layers = ['Ground'] }";
  const { page, save } = await edit(t, { "cave.tmx": tmx(CAVE), "colliders.toml": toml });
  await counts(page, "objects", "solid, 1 part, 4 vertices");
  save("set.png", await painted(page, [34, 16], [4, 22].map((x) => ["#804020", x, 0, 8, 16])));
  await counts(page, "objects", "solid, 4 parts, 16 vertices");
  await page.locator("#toggles button").first().click();
  await eventually(() => page.$$eval("#toggles button", (all) => all.map(({ ariaPressed }) => ariaPressed)), ["false", "true"]);
  await changes(page, []);
});

test("a map of a million tiles is seen whole and close up, and can be set", async (t) => {
  const cells = Array.from({ length: 1e6 }, (_, at) => (Math.floor(at / 1000) % 100 < 50 ? 1 : 0));
  const { page, drawn, colour, click, mark } = await edit(t, { "huge.tmx": tmx({ Walls: cells.join() }, { size: [1000, 1000] }) });
  assert.equal(treatmentOf(await colour([8000, 8400])), "solid");
  await click([8000, 8400]);
  await mark("tile 0 of set in Walls", "free");
  assert.deepEqual(await colour([6000, 8400]), BROWN);
  await page.mouse.wheel(0, -2400);
  await shows(page, "#zoom", /^\d{3}%/);
  await drawn();
});
