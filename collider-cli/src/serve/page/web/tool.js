// Turns presses and drags on the stage into a typed shape.

import { isSame } from "./dom.js";
import { distance, handlesOf, isNothing, kindOf, KINDS, point, polygons } from "./typed.js";

/** @typedef {import("./typed.js").Shape} Shape */
/** @typedef {{at: import("./typed.js").At, reach: number, adds: boolean}} Pointer `reach` is how near counts as on. */

const HUE = "#ffffff";
const KNOB_RADII = { edge: 3, middle: 6 };
/** An edge that is shorter on the screen has no room for a handle between its vertices. */
const LEAST_EDGE = 24;

export class Tool {
  /** @type {?Shape} What there is to drag. */
  shape = null;
  /** @type {keyof KINDS} What a press elsewhere starts. */
  kind = "polygons";
  #commit;
  /** While a button is down: where it was pressed, the shape that it `moved` to each place, and the latest `shape`. */
  #drag = null;
  /** While a polygon is drawn: its `ring` so far, the rings that it joins, and where the pointer is. */
  #sketch = null;
  /** The width of one of the file's pixels on the screen. */
  #zoom = 1;
  /** The double click that ends a polygon must not also remove its last vertex. */
  #hasJustClosed = false;

  /** @param {(shape: Shape) => void} commit */
  constructor(commit) {
    this.#commit = commit;
  }

  get isBusy() {
    return Boolean(this.#drag ?? this.#sketch);
  }

  /** @param {Pointer} pointer */
  isOverHandle(pointer) {
    return !this.#sketch && Boolean(this.#handleAt(pointer));
  }

  /** @param {Pointer} pointer */
  press(pointer) {
    const [{ at, adds }, handle] = [pointer, this.#handleAt(pointer)];
    this.#hasJustClosed = false;
    if (this.#sketch) {
      this.#extend(pointer);
    } else if (handle) {
      // The handle keeps its distance from the pointer, so that it does not jump when it is taken.
      this.#drag = { from: at, moved: (to) => handle.moved(to.map((value, axis) => value + handle.at[axis] - at[axis])) };
    } else if (this.kind === "polygons") {
      this.#sketch = { ring: [at.map(Math.round)], others: (adds && this.shape?.polygons) || [], at };
    } else {
      this.#drag = { from: at, moved: (to) => KINDS[this.kind].dragged(at, to) };
    }
  }

  /** @param {Pointer} pointer @returns {boolean} Whether anything moved. */
  move({ at, reach }) {
    if (this.#sketch) this.#sketch.at = at;
    const drag = this.#drag;
    // A click that shakes a little is no drag.
    if (drag && (drag.shape || distance(drag.from, at) > reach / 3)) drag.shape = drag.moved(at);
    return this.isBusy;
  }

  release() {
    const { shape } = this.#drag ?? {};
    this.#drag = null;
    if (shape) this.#offer(shape);
  }

  /** Removes a vertex. @param {Pointer} pointer */
  doubleClick(pointer) {
    const handle = this.#handleAt(pointer);
    if (handle?.role !== "vertex" || this.#hasJustClosed) return;
    this.#offer(polygons(this.shape.polygons.map((ring) => ring.filter((at) => !isSame(at, handle.at)))));
  }

  /** Ends the polygon that is being drawn. */
  close() {
    const { ring = [], others } = this.#sketch ?? {};
    [this.#sketch, this.#hasJustClosed] = [null, true];
    if (ring.length >= 3) this.#offer(polygons([...others, ring]));
  }

  /** Takes back the last vertex of the polygon that is being drawn, or else the whole gesture. */
  stepBack() {
    this.#sketch?.ring.pop();
    if (!this.#sketch?.ring.length) this.cancel();
  }

  cancel() {
    this.#drag = this.#sketch = null;
  }

  /** @param {import("./pen.js").Pen} pen In the file's pixels. */
  paint(pen) {
    [this.#zoom] = pen.unit;
    if (this.#sketch) {
      const { ring, at } = this.#sketch;
      KINDS.polygons.paint(pen, [[...ring, at.map(Math.round)]], HUE);
      return pen.knob(point(ring[0]), HUE, KNOB_RADII.middle);
    }
    const shape = this.#drag?.shape ?? this.shape;
    if (!shape || isNothing(shape)) return;
    KINDS[kindOf(shape)].paint(pen, shape[kindOf(shape)], HUE);
    for (const { at, role } of this.#handles(shape)) {
      pen.knob(point(at), role === "edge" ? "#b0b6c4" : HUE, KNOB_RADII[role] ?? 4.5);
    }
  }

  #extend({ at, reach }) {
    const { ring } = this.#sketch;
    const isAtAnEnd = distance(at, ring[0]) <= reach || isSame(at.map(Math.round), ring.at(-1));
    if (isAtAnEnd) this.close();
    else ring.push(at.map(Math.round));
  }

  #offer(shape) {
    if (!isNothing(shape) && !isSame(shape, this.shape)) this.#commit(shape);
  }

  #handles(shape) {
    return shape ? handlesOf(shape).filter(({ length = Infinity }) => length * this.#zoom >= LEAST_EDGE) : [];
  }

  #handleAt({ at, reach }) {
    const gap = (handle) => distance(handle.at, at);
    const near = this.#handles(this.shape).filter((handle) => gap(handle) <= reach);
    return near.sort((a, b) => gap(a) - gap(b))[0];
  }
}
