// The messages over the stage: problems, warnings, and offers that take one click.

import { byId, say } from "./dom.js";

/** A picture that is solid throughout and no higher than this is a tile, not a photo. */
const TILE_HEIGHT = 256;
const AS_DRAWING = { solid: ["ink"], lighting: ["photo"], shapes: ["regions"] };

export class Notices {
  #session;
  #listing = { warnings: [] };

  /** @param {import("./session.js").Session} session @param {(option: string) => void} reveal Shows an option's control. */
  constructor(session, reveal) {
    this.#session = session;
    const take = (options) => {
      session.edit((edits) => edits.set(options));
      reveal(Object.keys(options)[0]);
    };
    byId("as-drawing").onclick = () => take(AS_DRAWING);
    byId("as-sheet").onclick = () => take(session.preview.grid.options);
    byId("as-it-is").onclick = () => take({ frame_width: [String(session.preview.grid.keptWidth)] });
  }

  /** @param {{problem: ?string, warnings: string[], sprites: object[]}} listing */
  setListing(listing) {
    this.#listing = listing;
    this.show();
  }

  show() {
    const { subject, preview } = this.#session;
    say("problem", subject ? preview.problem : this.#listing.problem);
    say("warnings", [...this.#listing.warnings, ...(preview.warnings ?? [])].join("\n"));
    byId("empty").hidden = Boolean(subject) || this.#listing.sprites?.length !== 0;
    byId("opaque").hidden = !this.#mayBeAPhoto();
    byId("sheet").hidden = !preview.grid;
    if (preview.grid) {
      const lines = Object.entries(preview.grid.options).map(([name, items]) => `${name} = ${items.join(", ")}`);
      byId("sheet-reason").textContent = preview.grid.reason;
      byId("as-sheet").textContent = `Set ${lines.join(", ")}`;
      byId("as-it-is").hidden = !preview.grid.keptWidth;
    }
  }

  /** Until the light is set, or colliders.toml knows it for a drawing. */
  #mayBeAPhoto() {
    const { preview: { art }, stated, options } = this.#session;
    const isKnown = "lighting" in { ...stated, ...options } || "solid" in stated || stated.shapes?.includes("regions");
    return Boolean(art?.opaque) && art.images[0].naturalHeight > TILE_HEIGHT && !isKnown;
  }
}
