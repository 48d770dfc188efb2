// A sprite to draw on, and the gestures for that.

import { baked, open, painted, settled, visit } from "./harness.mjs";

export const corners = (ring) => ring.map(({ X, Y }) => [X, Y]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** The description that gives hero.png a tag on frames 1 and 2. */
export function atlas(tag) {
  const frames = [0, 1, 2].map((index) => ({ filename: `f${index}`, frame: { x: 32 * index, y: 0, w: 32, h: 32 } }));
  return JSON.stringify({ frames, meta: { image: "hero.png", frameTags: [{ name: tag, from: 1, to: 2, direction: "forward" }] } });
}

/** Edits hero.png: three frames of 32 px, each with a block from 8, 4 to 24, 28. Baked points are the file's pixels. */
export async function edit(t, browser, { toml = "origin = 'top_left'\n", tag, ...device } = {}) {
  const visited = await visit(t, browser, "rock.png", {}, { command: "edit", ...device });
  const { page, folder, save } = visited;
  save("hero.png", await painted(page, [96, 32], [8, 40, 72].map((x) => ["#804020", x, 4, 16, 24])));
  if (tag) save("hero.json", atlas(tag));
  save("colliders.toml", toml);
  await open(page, "hero.png");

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
    frames: () => baked(folder, tag ? "hero.json" : "hero.png").Frames,
    kind: (name) => page.locator("#kinds").getByText(name).click().then(() => settled(page)),
    click: async (at, options) => page.mouse.click(...Object.values(await onScreen(at)), options),
    async drag(from, to) {
      await moveTo(from);
      await page.mouse.down();
      await moveTo(to);
      await page.mouse.up();
      await settled(page);
    },
    async add(name) {
      await page.fill("#hitbox-name", name);
      await page.press("#hitbox-name", "Enter");
      await settled(page);
    },
    target: (name) => page.locator("#targets").getByText(name, { exact: true }).click(),
    frame: (index) => page.getByAltText(`Frame ${index}`).click(),
  };
}
