// The panel for a map: what is made of each layer, IntGrid value and class, and of the tiles that are picked.

import { byId, make } from "./dom.js";
import * as server from "./server.js";

/** @typedef {"solid" | "one-way" | "sensor" | "free"} Treatment */
/** @typedef {{class: ?string, layer: ?string, value: ?string, tile: ?[string, number]}} Piece */

/** @type {Record<Treatment, string>} The server draws in the same colours. */
export const HUES = { solid: "#00e0ff", "one-way": "#ffd600", sensor: "#ff5cd0", free: "#aab0be" };

/** @param {Piece} piece */
export function nameOfPiece({ class: className, layer, value, tile }) {
  if (tile) return `tile ${tile[1]} of ${tile[0]} in ${layer}`;
  return className === null ? (value === null ? layer : `${value} in ${layer}`) : `class ${className}`;
}

/** A value with no name is only a number, which says nothing without its layer. @param {Piece} piece */
const valueName = ({ value }) => (/\D/.test(value ?? "") ? value : null);
const headingOf = (piece) => (piece.class !== null ? "Classes" : piece.value !== null ? "IntGrid values" : "Layers");

export class Pieces {
  /** The tiles at the point that was clicked, top first, as the Rust type `Picked`. */
  picked = [];
  #session;
  #leave;
  /** The subject and the bake that `picked` is of, as JSON. */
  #asked = null;
  #shown = null;

  /** @param {import("./session.js").Session} session @param {() => object} leave Gives the stage's view, to come back to. */
  constructor(session, leave) {
    [this.#session, this.#leave] = [session, leave];
    byId("keep-guess").onclick = () => this.#mark(null, null);
    byId("to-map").onclick = () => session.choose(session.subject.from);
    session.addEventListener("choose", () => (this.picked = []));
  }

  /** @param {[number, number]} point In the level's pixels. */
  pick(point) {
    this.#session.subject.point = point;
    this.#session.tell("change");
  }

  show() {
    const { subject, preview, isOpen } = this.#session;
    const table = isOpen && preview.table;
    Object.assign(byId("to-map"), { hidden: !subject?.from, textContent: `← ${subject?.from?.name.split("/").at(-1)}` });
    byId("pieces").hidden = !table;
    byId("guess").hidden = !table?.doubt;
    if (!table) return;
    byId("doubt").textContent = `${preview.map?.terrains.length === 0 ? "Nothing is solid" : "This is a guess"}, since the map ${table.doubt}.`;
    this.#follow();

    const state = JSON.stringify([table.pieces, this.picked]);
    if (state === this.#shown) return;
    this.#shown = state;
    const groups = Map.groupBy(table.pieces.toReversed(), ([piece]) => headingOf(piece));
    const section = (heading) => (groups.has(heading) ? [make("h2", {}, heading), ...groups.get(heading).map((one) => this.#row(...one))] : []);
    const picked = this.picked.length ? this.picked.map((tile) => this.#tileRow(tile)) : [make("p", {}, "Click a tile to set it, or to correct its shape.")];
    const focused = byId("pieces").contains(document.activeElement) && document.activeElement.ariaLabel;
    byId("pieces").replaceChildren(make("h2", {}, "Picked"), ...picked, ...["Layers", "IntGrid values", "Classes"].flatMap(section));
    [...byId("pieces").querySelectorAll("button")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  }

  /** Asks again for the tiles at the point, after another click or another bake. */
  async #follow() {
    const { subject, preview } = this.#session;
    const asked = JSON.stringify([subject.point, preview.map?.fields.key]);
    if (!subject.point || !preview.map || asked === this.#asked) return;
    this.#asked = asked;
    const picked = await server.pick(preview.map.fields, subject.point).catch(() => null);
    if (asked !== this.#asked || subject !== this.#session.subject) return;
    this.picked = Array.isArray(picked) ? picked : [];
    this.#session.tell("change");
  }

  /** A piece whose things are not all alike has several buttons half pressed. */
  #row(piece, treatments) {
    const name = nameOfPiece(piece);
    const button = ([to, hue]) => {
      const ariaPressed = treatments.includes(to) && (treatments.length > 1 ? "mixed" : true);
      const element = make("button", { ariaPressed, ariaLabel: `${name}: ${to}`, onclick: () => this.#mark(piece, to) }, to);
      element.style.setProperty("--hue", hue);
      return element;
    };
    const buttons = treatments.length ? [make("span", { className: "segments" }, ...Object.entries(HUES).map(button))] : [];
    return make("div", { className: "piece" }, make("span", { title: name }, piece.class ?? valueName(piece) ?? name), ...buttons);
  }

  #tileRow({ piece, treatments, isPaint, sprite }) {
    const row = this.#row(piece, isPaint ? [] : treatments);
    if (isPaint) row.append(make("p", {}, "Art over an IntGrid counts where tile_shape is art."));
    const ariaLabel = `Correct the shape of ${nameOfPiece(piece)}`;
    if (sprite) row.append(make("button", { className: "correct", ariaLabel, onclick: () => this.#goTo(sprite) }, "Correct its shape"));
    return row;
  }

  #mark(piece, to) {
    const session = this.#session;
    session.edit({ name: session.preview.table.name, kind: "mark", scope: session.filesScope, piece, to });
  }

  /** A frame is a tile only if its picture is cut as the tile set is, so that is set first if need be. */
  #goTo({ name, frame, grid }) {
    const session = this.#session;
    if (Object.keys(grid).length) session.set(grid, name);
    session.choose({ name, frame, from: { ...session.subject, view: this.#leave() } });
  }
}
