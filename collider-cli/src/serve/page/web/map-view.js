// A map on the stage: one level's terrains and objects. A level is as in the command's JSON.

import { byId, count, isSame } from "./dom.js";
import { hueOf, partFacts, rings } from "./shapes.js";
import { union, unitOf } from "./stage.js";

const OBJECTS = { name: "objects", hue: "#ffffff" };
/** More objects than this would hide the map under their names. */
const MOST_LABELS = 200;

export class MapView {
  #session;
  #redraw;
  /** @type {Set<string>} */
  #hidden = new Set();

  /** @param {import("./session.js").Session} session @param {() => void} redraw */
  constructor(session, redraw) {
    [this.#session, this.#redraw] = [session, redraw];
    byId("level").onchange = redraw;
  }

  /** @returns {import("./sprite-view.js").View} */
  view() {
    const { preview } = this.#session;
    const level = chosenLevel(preview.map?.Levels ?? []);
    if (!level) return { scene: null, chips: [], counts: [], facts: [] };
    const terrains = level.Terrains.map((terrain, index) => ({ ...terrain, name: terrain.Name, hue: hueOf(index) }));
    const shown = terrains.filter(({ name }) => !this.#hidden.has(name));
    const objects = this.#hidden.has(OBJECTS.name) ? [] : level.Objects;
    const paint = (pen) => {
      shown.forEach((terrain) => paintTerrain(pen, terrain));
      for (const { Name, Class, Position, Shape, Points } of objects) {
        // A line is drawn there and back, so that it is not closed.
        pen.edges([Shape === "polyline" ? [...Points, ...Points.toReversed()] : Points], `${OBJECTS.hue}90`, 1);
        pen.cross(Position, OBJECTS.hue);
        if (objects.length <= MOST_LABELS) pen.label(Name || Class, Position, OBJECTS.hue);
      }
    };
    const unit = unitOf(preview);
    return {
      scene: { bounds: boundsOf(level, unit), unit, paint },
      chips: [...terrains, OBJECTS].map((layer) => this.#chip(layer)),
      counts: shown.filter(({ Parts }) => Parts.length).map(({ name, hue, Parts }) => ({ name, hue, facts: partFacts(Parts) })),
      facts: [count(terrains.length, "terrain"), count(level.Objects.length, "object")],
    };
  }

  #chip({ name, hue }) {
    const press = () => {
      if (!this.#hidden.delete(name)) this.#hidden.add(name);
      this.#redraw();
    };
    return { name, hue, title: "Show or hide", isOn: !this.#hidden.has(name), press };
  }
}

function chosenLevel(levels) {
  const [select, names] = [byId("level"), levels.map(({ Name }) => Name)];
  if (!isSame(names, [...select.options].map(({ value }) => value))) {
    select.replaceChildren(...names.map((name) => new Option(name, name, false, name === select.value)));
  }
  select.hidden = levels.length < 2;
  return levels[select.selectedIndex];
}

function paintTerrain(pen, { Parts, Outlines, hue }) {
  Parts.forEach((part) => pen.fill(part, hue));
  pen.edges(Parts, `${hue}60`, 1);
  pen.edges(rings(Outlines), hue, 1.5);
}

function boundsOf({ Bounds, Objects }, [across, down]) {
  const points = [...Bounds, ...Objects.map(({ Position }) => Position)];
  return points.map(({ X, Y }) => [X * across, Y * down, X * across + 1, Y * down + 1]).reduce(union);
}
