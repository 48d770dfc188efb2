// The page's routes.

async function ask(route, request) {
  const reply = await fetch(`/page/${route}`, request);
  const body = await reply.json();
  return reply.ok ? body : { problem: body.errorMessage };
}

export const options = () => ask("options");
export const listing = () => ask("listing");

/** Bakes a sprite of the folder, or a dropped file. `art` is kept if the frames are still the same. */
export async function preview({ name, file }, changes, art) {
  const body = new FormData();
  body.set(file ? "image" : "name", file ?? name);
  body.set("changes", JSON.stringify(changes));
  body.set("art", art?.key ?? "");
  const result = await ask("preview", { method: "POST", body });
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
