// The page's routes. Their replies are described by the Rust types of the same names.

/** @typedef {{name: string, file?: File, isMap?: boolean, frame?: number}} Subject A file of the folder, or a dropped one. */
/** @typedef {{key: string, opaque: boolean, tags: string[], images: HTMLImageElement[]}} Art */
/** @typedef {import("./draft.js").Edit} Edit */

async function ask(route, fields) {
  const body = new FormData();
  Object.entries(fields ?? {}).forEach(([name, value]) => body.set(name, value));
  const reply = await fetch(`/page/${route}`, fields && { method: "POST", body });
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
export async function preview({ name, file, isMap }, edits, trials, art) {
  const fields = { ...(file ? { image: file } : { name }), edits: JSON.stringify(edits) };
  if (isMap) return ask("map", fields);
  const result = await ask("preview", { ...fields, trials: JSON.stringify(trials), art: art?.key ?? "" });
  if (result.art) {
    result.art = result.art.frames ? await decode(result.art) : Object.assign(art, { tags: result.art.tags });
  }
  return result;
}

async function decode({ frames, ...rest }) {
  const load = (png) =>
    new Promise((resolve) => {
      const image = new Image();
      image.onload = image.onerror = () => resolve(image);
      image.src = `data:image/png;base64,${png}`;
    });
  return { ...rest, images: await Promise.all(frames.map(load)) };
}
