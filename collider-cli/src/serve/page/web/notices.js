// The messages over the stage: problems, warnings, and offers that take one click.

import { byId, say, showChoices } from "./dom.js";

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
      session.set(options);
      reveal(Object.keys(options)[0]);
    };
    byId("as-drawing").onclick = () => take(AS_DRAWING);
    byId("as-sheet").onclick = () => take(session.preview.grid.options);
    byId("as-it-is").onclick = () => take({ frame_width: [String(session.preview.grid.keptWidth)] });
    byId("retag").onclick = () => session.edit({ kind: "retag", tag: session.preview.lostTags[0], to: byId("new-tag").value });
    byId("bake-shown").onclick = () => session.edit(...this.#onlyShown().map((shape) => ({ kind: "switch", scope: session.filesScope, shape, isOn: true })));
    byId("hide-shown").onclick = () => {
      session.shown.clear();
      session.refresh();
    };
  }

  /** @param {{problem: ?string, warnings: string[], sprites: object[]}} listing */
  setListing(listing) {
    this.#listing = listing;
    this.show();
  }

  show() {
    const { subject, preview, problem } = this.#session;
    say("problem", subject ? problem : this.#listing.problem);
    const [lostTag, tags] = [preview.lostTags?.[0], preview.art?.tags ?? []];
    byId("lost").hidden = lostTag === undefined || tags.length === 0;
    byId("lost-tag").textContent = lostTag;
    showChoices(byId("new-tag"), tags.map((tag) => [tag, tag]));
    byId("shown").hidden = this.#onlyShown().length === 0;
    byId("shown-shapes").textContent = this.#onlyShown().join(", ");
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

  #onlyShown() {
    const { shown, shapes, subject, isOpen } = this.#session;
    return isOpen && !subject.isMap ? [...shown].filter((shape) => !shapes.includes(shape)) : [];
  }

  /** Until the light is set, or colliders.toml knows it for a drawing. */
  #mayBeAPhoto() {
    const [{ art }, options] = [this.#session.preview, this.#session.options(null)];
    const isKnown = "lighting" in options || "solid" in options || (options.shapes?.includes("regions") && !this.#session.edits.length);
    return Boolean(art?.opaque) && art.images[0].naturalHeight > TILE_HEIGHT && !isKnown;
  }
}
