// A sprite on the stage: one frame's art, with its shapes and hitboxes.

import { byId, count } from "./dom.js";
import { highest, hueOf, kindsOfHitbox, SHAPES } from "./shapes.js";
import { union, unitOf } from "./stage.js";

/** @typedef {import("./stage.js").Scene} Scene */
/** @typedef {import("./chips.js").Chip} Chip */
/** @typedef {{name: string, hue: string, facts: string[]}} Count */
/** @typedef {{scene: ?Scene, chips: Chip[], counts: Count[], facts: string[]}} View */

const LAYERS = SHAPES.toSorted((a, b) => a.layer - b.layer);
const SQUARE = 12;

export class SpriteView {
  #session;
  /** Of the two that are baked whatever the page says. */
  #isHidden = { hull: false, hitboxes: false };

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {number} index The frame. @returns {View} */
  of(index) {
    const { art, shapes } = this.#session.preview;
    const [image, frame] = [art?.images[index], shapes?.sprite.Frames[index]];
    const kinds = LAYERS.filter(({ name, of }) => frame && of(frame) && !this.#isHidden[name]);
    const named = Object.entries(frame?.Hitboxes ?? {}).map(([name, shapes], at) => ({ name, shapes, hue: hueOf(at) }));
    const hitboxes = named.filter(({ shapes }) => shapes?.Vertices.length && !this.#isHidden.hitboxes);
    const counts = [
      ...SHAPES.filter((kind) => kinds.includes(kind)).map(({ name, hue, of, facts }) => ({ name, hue, facts: facts(of(frame)) })),
      ...hitboxes.map(({ name, hue, shapes }) => {
        const [{ of, facts }] = kindsOfHitbox(shapes);
        return { name, hue, facts: facts(of(shapes)) };
      }),
    ];
    const facts = [
      image && `${image.naturalWidth} × ${image.naturalHeight} px`,
      art?.images.length > 1 && count(art.images.length, "frame"),
      frame?.Tolerance !== undefined && `tolerance ${Number(frame.Tolerance.toFixed(2))}`,
    ];
    const paintShapes = (pen) => {
      kinds.forEach(({ of, draw, hue }) => draw(pen, of(frame), hue));
      hitboxes.forEach((hitbox) => paintHitbox(pen, hitbox));
      if (frame) pen.cross({ X: 0, Y: 0 }, "#ffffff");
    };
    const scene = image ? sceneOf(this.#session.preview, index, paintShapes) : null;
    return { scene, chips: this.#chips(named.length > 0), counts, facts: facts.filter(Boolean) };
  }

  #chips(hasHitboxes) {
    const { shapes, shown } = this.#session;
    const toBake = ({ name, hue }) => {
      const isOn = shapes.includes(name);
      const title = isOn ? `Do not bake the ${name}` : `Bake the ${name} too`;
      return { name, hue, title, isOn, isShown: !isOn && shown.has(name), press: () => this.#switch(name, !isOn) };
    };
    const toShow = ({ name, hue }) => ({
      name,
      hue,
      title: `Show or hide the ${name}, which changes no option`,
      isOn: !this.#isHidden[name],
      press: () => {
        this.#isHidden[name] = !this.#isHidden[name];
        this.#session.tell("change");
      },
    });
    const all = [...SHAPES, ...(hasHitboxes ? [{ name: "hitboxes", hue: hueOf(0) }] : [])];
    return all.map((kind) => (kind.name in this.#isHidden ? toShow : toBake)(kind));
  }

  /** It is then shown on other sprites too, which changes nothing for them. */
  #switch(shape, isOn) {
    const session = this.#session;
    // Regions make a file a drawing, which is never cut into frames.
    if (isOn && shape !== "regions") session.shown.add(shape);
    else session.shown.delete(shape);
    session.edit({ kind: "switch", scope: session.filesScope, shape, isOn });
  }
}

function paintHitbox(pen, { name, shapes, hue }) {
  kindsOfHitbox(shapes).forEach(({ of, draw }) => draw(pen, of(shapes), hue, true));
  pen.label(name, highest(pen, shapes.Vertices), hue);
}

/** All the frames fit on the stage together, so that stepping through them keeps one zoom. */
function sceneOf({ art, layout }, index, paintShapes) {
  const [unit, image] = [unitOf(layout), art.images[index]];
  const boxes = art.images.map((one, at) => boxOf(one, layout?.pictures[at], unit));
  const [left, top, right, bottom] = boxes[index];
  const scale = [(right - left) / image.naturalWidth, (bottom - top) / image.naturalHeight];
  function paint(pen) {
    const { context, zero, zoom } = pen;
    const area = [zero[0] + left * zoom, zero[1] + top * zoom, (right - left) * zoom, (bottom - top) * zoom];
    context.fillStyle = context.createPattern(chequers(), "repeat");
    context.fillRect(...area);
    context.imageSmoothingEnabled = zoom < 1;
    context.drawImage(image, ...area);
    paintShapes(pen);
  }
  return { bounds: boxes.reduce(union), unit, paint, source: { corner: [left, top], scale } };
}

/** A frame's bounds on the stage. With no shapes to go by, it is centred. */
function boxOf({ naturalWidth: width, naturalHeight: height }, picture, unit) {
  if (!picture) return [-width / 2, -height / 2, width / 2, height / 2];
  const [left, y0, right, y1] = picture.map((at, index) => at * unit[index % 2]);
  return [left, Math.min(y0, y1), right, Math.max(y0, y1)];
}

function chequers() {
  const isLight = byId("stage").classList.contains("light");
  const tile = new OffscreenCanvas(2 * SQUARE, 2 * SQUARE);
  const context = tile.getContext("2d");
  for (const square of [0, 1, 2, 3]) {
    context.fillStyle = (isLight ? ["#f4f5f7", "#e4e6ea"] : ["#4a4f5b", "#535966"])[square % 3 ? 1 : 0];
    context.fillRect((square % 2) * SQUARE, (square >> 1) * SQUARE, SQUARE, SQUARE);
  }
  return tile;
}
