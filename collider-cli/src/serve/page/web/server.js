// The page's routes. Their replies are described by the Rust types of the same names.

/**
 * @typedef {object} Subject A sprite or map of the folder, or a dropped file.
 * @property {string} name
 * @property {File} [file]
 * @property {number} [frame] The frame to open a sprite on.
 * @property {Subject} [from] The map whose tile that frame is.
 * @property {boolean} [isMap]
 * @property {number} [level] Which of a map's levels.
 * @property {[number, number]} [point] Where a map was clicked.
 * @property {object} [view] How the stage showed it.
 */
/** @typedef {{key: string, opaque: boolean, tags: string[], images: HTMLImageElement[]}} Art */
/** @typedef {import("./draft.js").Edit} Edit */

function send(route, fields) {
  const body = new FormData();
  Object.entries(fields ?? {}).forEach(([name, value]) => body.set(name, value));
  return fetch(`/page/${route}`, fields && { method: "POST", body });
}

async function ask(route, fields) {
  const reply = await send(route, fields);
  const json = await reply.json();
  return reply.ok ? json : { problem: json.errorMessage };
}

export const options = () => ask("options");
export const listing = () => ask("listing");

/** @param {Edit[]} edits */
export const review = (edits) => ask("review", { edits: JSON.stringify(edits) });

/** @param {Edit[]} edits @param {string} approval From their review. */
export const save = (edits, approval) => ask("save", { edits: JSON.stringify(edits), approval });

/**
 * Bakes a map, a sprite of the folder or a dropped file.
 * @param {Subject} subject @param {Edit[]} edits @param {Partial<Edit>[]} trials Changes to a sprite for this look alone.
 * @param {?Art} art Kept if the frames are still the same.
 */
export async function preview({ name, file, isMap, level = 0 }, edits, trials, art) {
  const fields = { ...(file ? { image: file } : { name }), edits: JSON.stringify(edits) };
  if (isMap) return bakeMap({ ...fields, level, key: Math.random() });
  const result = await ask("preview", { ...fields, trials: JSON.stringify(trials), art: art?.key ?? "" });
  if (result.art) {
    result.art = result.art.frames ? await decode(result.art) : Object.assign(art, { tags: result.art.tags });
  }
  return result;
}

/** The map keeps the `fields` that it was asked for with, since they stand for this bake in later requests. */
async function bakeMap(fields) {
  const result = await ask("map", fields);
  return { ...result, map: result.map && { ...result.map, fields } };
}

/** @param {object} fields A map's. @param {object} view @returns {Promise<ImageBitmap>} */
export const mapPicture = async (fields, view) => createImageBitmap(await (await send("map-picture", { ...fields, view: JSON.stringify(view) })).blob());

/** @param {object} fields A map's. @param {[number, number]} point */
export const pick = (fields, point) => ask("pick", { ...fields, point: JSON.stringify(point) });

async function decode({ frames, ...rest }) {
  const load = (png) =>
    new Promise((resolve) => {
      const image = new Image();
      image.onload = image.onerror = () => resolve(image);
      image.src = `data:image/png;base64,${png}`;
    });
  return { ...rest, images: await Promise.all(frames.map(load)) };
}
