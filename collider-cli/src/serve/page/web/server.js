// The page's routes. Their replies are described by the Rust types of the same names.

/** @typedef {{name: string, file?: File, isMap?: boolean, frame?: number}} Subject A file of the folder, or a dropped one. */
/** @typedef {{key: string, opaque: boolean, images: HTMLImageElement[]}} Art */

async function ask(route, fields) {
  const body = new FormData();
  Object.entries(fields ?? {}).forEach(([name, value]) => body.set(name, value));
  const reply = await fetch(`/page/${route}`, fields && { method: "POST", body });
  const json = await reply.json();
  return reply.ok ? json : { problem: json.errorMessage, status: reply.status };
}

export const options = () => ask("options");
export const listing = () => ask("listing");

/** @param {object[]} sprites Each one's `name` and `edits`, and what the page had `seen` of it in the file. */
export const save = (sprites) => ask("save", { sprites: JSON.stringify(sprites) });

/**
 * Bakes a map, a sprite of the folder or a dropped file.
 * @param {Subject} subject @param {object} edits @param {?Art} art Kept if the frames are still the same.
 */
export async function preview({ name, file, isMap }, edits, art) {
  if (isMap) return ask("map", { name });
  const which = file ? { image: file } : { name };
  const result = await ask("preview", { ...which, edits: JSON.stringify(edits), art: art?.key ?? "" });
  if (result.art) {
    result.art = result.art.frames ? await decode(result.art) : art;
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
