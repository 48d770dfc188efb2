// The canvas: a scene, zoomed and dragged.
// Its own coordinates are the art's pixels, y down, from the origin of the sprite or map.

import { byId, isSame, onKey } from "./dom.js";
import { Pen } from "./pen.js";

/** @typedef {[number, number, number, number]} Bounds Left, top, right and bottom. */
/**
 * @typedef {object} Scene
 * @property {Bounds} bounds What fits on the stage at first.
 * @property {[number, number]} unit One of the game's units, in the stage's coordinates.
 * @property {(pen: Pen) => void} paint The pen draws in the game's coordinates.
 * @property {{corner: [number, number], scale: [number, number]}} [source] Where the file's own pixels lie.
 * @property {(at: [number, number]) => void} [click] Gets a place in the stage's coordinates.
 */

const MARGIN = 28;
const [LEAST_ZOOM, MOST_ZOOM] = [0.002, 96];

export class Stage {
  /** @type {?import("./tool.js").Tool} While there is one it has the left button, and works in the file's pixels. */
  tool = null;
  #canvas = byId("stage").querySelector("canvas");
  /** @type {?Scene} */
  #scene = null;
  /** The zoom, and where the middle of the art is from the middle of the canvas. With none, the art is fitted. */
  #view = null;
  /** Where the pointer last was, while it moves the view. */
  #grip = null;
  /** Where it took hold. */
  #pressed = null;

  constructor() {
    const canvas = this.#canvas;
    new ResizeObserver(() => this.draw()).observe(canvas);
    for (const [id, key, factor] of [["zoom-in", "+", 1.5], ["zoom-out", "-", 1 / 1.5]]) {
      onKey(key, (byId(id).onclick = () => this.#zoomBy(factor, [0, 0])));
    }
    onKey("f", (byId("zoom").onclick = () => this.fit()));
    byId("ground").onclick = ({ target }) => {
      target.ariaPressed = byId("stage").classList.toggle("light");
      this.draw();
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      const pointer = [event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2];
      this.#zoomBy(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 400)), pointer);
    };
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#follow(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      if (!this.#grip && event.isPrimary) this.#use(event.type === "pointerup" ? "release" : "cancel", event);
      else if (event.type === "pointerup") this.#click(event);
      this.#grip = null;
    };
    canvas.ondblclick = (event) => (this.tool ? this.#use("doubleClick", event) : this.fit());
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerleave = () => (byId("pointer").value = "");
  }

  /** A sprite that changes its size is fitted anew, since the old view may show none of it. @param {?Scene} scene */
  show(scene) {
    const size = (bounds) => bounds && [bounds[2] - bounds[0], bounds[3] - bounds[1]].map(Math.round);
    if (this.#scene?.source && !isSame(size(scene?.bounds), size(this.#scene.bounds))) this.#view = null;
    this.#scene = scene;
    this.draw();
  }

  /** How the scene is shown, for `open`. */
  get view() {
    return this.#view;
  }

  /** Makes ready for another subject's scene. @param {?object} [view] With none, it will be fitted. */
  open(view) {
    [this.#scene, this.#view] = [null, view ?? null];
    byId("pointer").value = "";
  }

  fit() {
    this.#view = null;
    this.draw();
  }

  draw() {
    const canvas = this.#canvas;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    if (!this.tool) canvas.style.cursor = "";
    if (!this.#scene) return;
    const [{ zoom }, context] = [this.#currentView(), canvas.getContext("2d")];
    byId("zoom").textContent = `${Math.round(zoom * 100)}%`;
    context.scale(devicePixelRatio, devicePixelRatio);
    this.#scene.paint(new Pen(context, ...this.#axes([0, 0], this.#scene.unit), zoom));
    const { source } = this.#scene;
    if (source) this.tool?.paint(new Pen(context, ...this.#axes(source.corner, source.scale), zoom));
  }

  #currentView() {
    if (this.#view) return this.#view;
    const [left, top, right, bottom] = this.#scene.bounds;
    const { clientWidth, clientHeight } = this.#canvas;
    const room = (side) => Math.max(side - 2 * MARGIN, 0.8 * side, 1);
    const zoom = Math.min(room(clientWidth) / (right - left), room(clientHeight) / (bottom - top), 32);
    // A whole zoom keeps pixel art even.
    return { zoom: zoom > 2 ? Math.floor(zoom) : zoom, shift: [0, 0] };
  }

  /** Takes the zero and the unit of some coordinates from the stage's to the screen's. */
  #axes(zero, unit) {
    const [{ zoom, shift }, { bounds }] = [this.#currentView(), this.#scene];
    const origin = [this.#canvas.clientWidth, this.#canvas.clientHeight].map((side, axis) =>
      Math.round(side / 2 + shift[axis] - (zoom * (bounds[axis] + bounds[axis + 2])) / 2),
    );
    return [zero.map((at, axis) => origin[axis] + at * zoom), unit.map((length) => length * zoom)];
  }

  #zoomBy(factor, about) {
    if (!this.#scene) return;
    const old = this.#currentView();
    const zoom = Math.min(Math.max(old.zoom * factor, LEAST_ZOOM), MOST_ZOOM);
    const shift = about.map((at, axis) => at + ((old.shift[axis] - at) * zoom) / old.zoom);
    this.#view = { zoom, shift };
    this.draw();
  }

  #press(event) {
    if (!event.isPrimary) return;
    this.#canvas.setPointerCapture(event.pointerId);
    if (this.tool && event.button === 0) this.#use("press", event);
    else this.#grip = this.#pressed = [event.offsetX, event.offsetY];
  }

  /** A press that moved the view a little is still a click. */
  #click(event) {
    const isStill = this.#pressed && Math.hypot(event.offsetX - this.#pressed[0], event.offsetY - this.#pressed[1]) < 4;
    if (isStill) this.#scene?.click?.(under(event, ...this.#axes([0, 0], [1, 1])));
  }

  #follow(event) {
    if (!this.#scene || !event.isPrimary) return;
    if (this.#grip) {
      const [{ zoom, shift }, at] = [this.#currentView(), [event.offsetX, event.offsetY]];
      this.#view = { zoom, shift: shift.map((old, axis) => old + at[axis] - this.#grip[axis]) };
      this.#grip = at;
      this.draw();
    } else {
      this.#use("move", event);
    }
    const { unit, source } = this.#scene;
    const inFile = this.tool && source;
    const at = under(event, ...(inFile ? this.#axes(source.corner, source.scale) : this.#axes([0, 0], unit)));
    const shown = at.map((value) => (inFile ? Math.round(value) : value.toFixed(unit[0] > 1 ? 3 : 1)));
    byId("pointer").value = shown.join(", ") + (inFile ? " px" : "");
  }

  #use(action, event) {
    const source = this.#scene?.source;
    if (!this.tool || !source) return;
    const [zero, unit] = this.#axes(source.corner, source.scale);
    const reach = (event.pointerType === "touch" ? 20 : 9) / unit[0];
    const pointer = { at: under(event, zero, unit), reach, adds: event.shiftKey };
    if (this.tool[action](pointer) !== false) this.draw();
    this.#canvas.style.cursor = this.tool?.isOverHandle(pointer) ? "move" : "crosshair";
  }
}

const under = ({ offsetX, offsetY }, zero, unit) => [offsetX, offsetY].map((at, axis) => (at - zero[axis]) / unit[axis]);

/** @param {Bounds} a @param {Bounds} b @returns {Bounds} */
export const union = (a, b) => a.map((at, index) => (index < 2 ? Math.min : Math.max)(at, b[index]));

/** @param {{pixelsPerUnit?: number, yUp?: boolean}} [baked] @returns {[number, number]} A scene's `unit`. */
export function unitOf(baked) {
  const { pixelsPerUnit = 1, yUp = false } = baked ?? {};
  return [pixelsPerUnit, yUp ? -pixelsPerUnit : pixelsPerUnit];
}
