// The canvas: one frame's art with its shapes, zoomed and dragged.
// Its own coordinates are the art's pixels, y down, from the sprite's origin.

import { byId, onKey } from "./dom.js";
import { Pen, SHAPES } from "./shapes.js";

const LAYERS = SHAPES.toSorted((a, b) => a.layer - b.layer);
const MARGIN = 28;
const SQUARE = 12;
const [LEAST_ZOOM, MOST_ZOOM] = [0.02, 96];

export class Stage {
  #canvas = byId("stage").querySelector("canvas");
  #scene = null;
  /** The zoom, and where the middle of the art is from the middle of the canvas. With none, the art is fitted. */
  #view = null;

  constructor() {
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
    const zoomButtons = [["zoom-in", "+", 1.5], ["zoom-out", "-", 1 / 1.5]];
    for (const [id, key, factor] of zoomButtons) {
      onKey(key, (byId(id).onclick = () => this.#zoomBy(factor, [0, 0])));
    }
    onKey("f", (byId("zoom").onclick = this.#canvas.ondblclick = () => this.fit()));
    byId("ground").onclick = ({ target }) => {
      target.ariaPressed = byId("stage").classList.toggle("light");
      this.#draw();
    };
    this.#canvas.onwheel = (event) => {
      event.preventDefault();
      const { clientWidth, clientHeight } = this.#canvas;
      const pointer = [event.offsetX - clientWidth / 2, event.offsetY - clientHeight / 2];
      this.#zoomBy(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 400)), pointer);
    };
    this.#canvas.onpointerdown = (event) => this.#canvas.setPointerCapture(event.pointerId);
    this.#canvas.onpointermove = (event) => this.#follow(event);
    this.#canvas.onpointerleave = () => (byId("pointer").value = "");
  }

  /** Shows frame `index` with the `shown` shapes, leaving room for the frames in `among`. */
  show(art, shapes, index, among, shown) {
    this.#scene = null;
    if (art) {
      const { pixelsPerUnit = 1, yUp = false } = shapes ?? {};
      const unit = [pixelsPerUnit, yUp ? -pixelsPerUnit : pixelsPerUnit];
      const boxOf = (at) => box(art.images[at], shapes?.pictures[at], unit);
      const [image, frame] = [art.images[index], shapes?.sprite.Frames[index]];
      this.#scene = { image, frame, shown, unit, own: boxOf(index), all: among.map(boxOf).reduce(union) };
    }
    this.#draw();
  }

  fit() {
    this.#view = null;
    this.#draw();
  }

  #currentView() {
    if (this.#view) return this.#view;
    const [left, top, right, bottom] = this.#scene.all;
    const { clientWidth, clientHeight } = this.#canvas;
    const room = (side) => Math.max(side - 2 * MARGIN, 1);
    const zoom = Math.min(room(clientWidth) / (right - left), room(clientHeight) / (bottom - top), 32);
    // A whole zoom keeps pixel art even.
    return { zoom: zoom > 2 ? Math.floor(zoom) : zoom, shift: [0, 0] };
  }

  /** Where the sprite's origin is on the canvas. */
  #origin() {
    const [{ zoom, shift }, { all }] = [this.#currentView(), this.#scene];
    const sides = [this.#canvas.clientWidth, this.#canvas.clientHeight];
    return sides.map((side, axis) =>
      Math.round(side / 2 + shift[axis] - (zoom * (all[axis] + all[axis + 2])) / 2),
    );
  }

  #zoomBy(factor, about) {
    if (!this.#scene) return;
    const old = this.#currentView();
    const zoom = Math.min(Math.max(old.zoom * factor, LEAST_ZOOM), MOST_ZOOM);
    const shift = about.map((at, axis) => at + ((old.shift[axis] - at) * zoom) / old.zoom);
    this.#view = { zoom, shift };
    this.#draw();
  }

  #follow(event) {
    if (!this.#scene) return;
    const { zoom, shift } = this.#currentView();
    if (this.#canvas.hasPointerCapture(event.pointerId)) {
      this.#view = { zoom, shift: [shift[0] + event.movementX, shift[1] + event.movementY] };
      this.#draw();
    }
    const [origin, { unit }] = [this.#origin(), this.#scene];
    const inGame = (at, axis) => ((at - origin[axis]) / zoom / unit[axis]).toFixed(unit[0] > 1 ? 3 : 1);
    byId("pointer").value = [event.offsetX, event.offsetY].map(inGame).join(", ");
  }

  #draw() {
    const canvas = this.#canvas;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    if (!this.#scene) return;
    const { image, frame, shown, unit, own } = this.#scene;
    const [{ zoom }, [x, y]] = [this.#currentView(), this.#origin()];
    byId("zoom").textContent = `${Math.round(zoom * 100)}%`;

    const context = canvas.getContext("2d");
    context.scale(devicePixelRatio, devicePixelRatio);
    const area = [x + own[0] * zoom, y + own[1] * zoom, (own[2] - own[0]) * zoom, (own[3] - own[1]) * zoom];
    context.fillStyle = context.createPattern(chequers(), "repeat");
    context.fillRect(...area);
    context.imageSmoothingEnabled = zoom < 1;
    context.drawImage(image, ...area);
    if (!frame) return;

    const pen = new Pen(context, ({ X, Y }) => [x + X * unit[0] * zoom, y + Y * unit[1] * zoom], zoom);
    for (const { name, of, draw, hue } of LAYERS) {
      if (shown.includes(name) && of(frame)) draw(pen, of(frame), hue);
    }
    pen.origin();
  }
}

/** A frame's left, top, right and bottom. With no shapes to go by, it is centred. */
function box({ naturalWidth: width, naturalHeight: height }, picture, unit) {
  if (!picture) return [-width / 2, -height / 2, width / 2, height / 2];
  const [left, y0, right, y1] = picture.map((at, index) => at * unit[index % 2]);
  return [left, Math.min(y0, y1), right, Math.max(y0, y1)];
}

const union = (a, b) => a.map((at, index) => (index < 2 ? Math.min : Math.max)(at, b[index]));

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
