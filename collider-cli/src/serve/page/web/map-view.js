// A map on the stage: the server's picture of one level, the names of its objects, and the tiles that are picked.

import { byId, count, showChoices } from "./dom.js";
import { HUES } from "./pieces.js";
import * as server from "./server.js";
import { point } from "./typed.js";

const WHITE = "#ffffff";

export class MapView {
  #session;
  #pieces;
  /** @type {Set<string>} */
  #hiddenTerrains = new Set();
  #showsObjects = true;
  /** The latest picture, with the `view` and the `subject` that it is of. It stands in, moved, until the next comes. */
  #picture = null;
  /** What was last asked for, as JSON. */
  #asked = null;
  #isAsking = false;

  /** @param {import("./session.js").Session} session @param {import("./pieces.js").Pieces} pieces */
  constructor(session, pieces) {
    [this.#session, this.#pieces] = [session, pieces];
    byId("level").onchange = ({ target }) => session.choose({ name: session.subject.name, isMap: true, level: target.selectedIndex });
  }

  /** @returns {import("./sprite-view.js").View} */
  view() {
    const { preview: { map, table }, subject, isOpen } = this.#session;
    showChoices(byId("level"), map.levels.map((name, index) => [String(index), name]));
    if (isOpen) byId("level").selectedIndex = subject.level ?? 0;

    const chips = map.terrains.map(({ name, treatment }) => {
      const press = () => this.#hiddenTerrains.delete(name) || this.#hiddenTerrains.add(name);
      return this.#chip(name, HUES[treatment], !this.#hiddenTerrains.has(name), press);
    });
    const counts = map.terrains.filter(({ name }) => !this.#hiddenTerrains.has(name)).map(({ name, treatment, parts, vertices }) => {
      const sizes = treatment === "one-way" ? [count(parts, "edge")] : [count(parts, "part"), count(vertices, "vertex", "vertices")];
      const kind = name.replace("_", "-") === treatment ? [] : [treatment];
      return { name, hue: HUES[treatment], facts: [...kind, ...(table?.doubt ? ["a guess"] : []), ...sizes] };
    });
    return {
      scene: { bounds: map.bounds, unit: map.unit, paint: (pen) => this.#paint(pen, map), click: (at) => this.#pieces.pick(at) },
      chips: [...chips, this.#chip("objects", WHITE, this.#showsObjects, () => (this.#showsObjects = !this.#showsObjects))],
      counts,
      facts: [count(map.terrains.length, "terrain"), count(map.objects, "object")],
    };
  }

  #chip(name, hue, isOn, toggle) {
    const press = () => {
      toggle();
      this.#session.tell("change");
    };
    return { name, hue, title: "Show or hide", isOn, press };
  }

  #paint(pen, { unit, labels }) {
    const { context, zero, zoom } = pen;
    const [density, { width, height }] = [devicePixelRatio, context.canvas];
    this.#ask({
      size: [width, height],
      zero: zero.map((at) => at * density),
      zoom: zoom * density,
      density,
      isLight: byId("stage").classList.contains("light"),
      showsObjects: this.#showsObjects,
      hiddenTerrains: [...this.#hiddenTerrains],
    });
    if (this.#picture?.subject === this.#session.subject) {
      const { image, view } = this.#picture;
      const scale = zoom / view.zoom;
      context.imageSmoothingEnabled = false;
      context.drawImage(image, ...zero.map((at, axis) => at - view.zero[axis] * scale), ...view.size.map((side) => side * scale));
    }
    const inUnits = (at) => point(at.map((length, axis) => length / unit[axis]));
    if (this.#showsObjects) labels.forEach(([name, at]) => pen.label(name, inUnits(at), WHITE));
    pen.rings(this.#pieces.picked.map(({ corners }) => corners.map(inUnits)), WHITE, 1.5);
  }

  /** One picture is asked for at a time. When it comes the stage is drawn again, which asks for the next if need be. */
  async #ask(view) {
    const { subject, preview, isOpen } = this.#session;
    const wanted = JSON.stringify([view, preview.map.fields.key]);
    byId("stage").dataset.drawn = !this.#isAsking && wanted === this.#asked;
    if (this.#isAsking || wanted === this.#asked || !isOpen) return;
    [this.#asked, this.#isAsking] = [wanted, true];
    const image = await server.mapPicture(preview.map.fields, view).catch(() => null);
    if (image) {
      this.#picture?.image.close();
      this.#picture = { image, view, subject };
    }
    this.#isAsking = false;
    this.#session.tell("change");
  }
}
