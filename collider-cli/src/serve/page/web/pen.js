// Draws on the stage, with lines of a steady width on the screen.

/** @typedef {{X: number, Y: number}} Point */

const RIM = "#00000080";

const LINE_HEIGHT = 13;
/** A label goes up by no more than this, so that it stays near what it names. */
const MOST_RAISED = 3 * LINE_HEIGHT;

export class Pen {
  /** @type {{x: number, y: number, width: number}[]} */
  #labels = [];

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {[number, number]} zero Where 0, 0 is on the screen.
   * @param {[number, number]} unit How far 1, 1 is from there.
   * @param {number} zoom The width of a pixel of the art.
   */
  constructor(context, zero, unit, zoom) {
    Object.assign(this, { context, zero, unit, zoom });
    Object.assign(context, { lineJoin: "round", font: "12px system-ui, sans-serif" });
  }

  /** @param {Point} point @returns {[number, number]} */
  place = ({ X, Y }) => [this.zero[0] + X * this.unit[0], this.zero[1] + Y * this.unit[1]];

  /** @param {Point[]} ring @param {string} hue */
  fill(ring, hue) {
    this.context.fillStyle = `${hue}38`;
    this.context.fill(this.#path(ring));
  }

  /** @param {Point[][]} polygons @param {string} hue @param {number} width */
  edges(polygons, hue, width) {
    polygons.forEach((ring) => this.#stroke(this.#path(ring), hue, width));
  }

  /**
   * Edges on a rim that sets them off from any art, and vertices where there is room for them.
   * @param {Point[][]} polygons @param {string} hue @param {number} width @param {string} [rim]
   */
  rings(polygons, hue, width, rim = RIM) {
    this.edges(polygons, rim, width + 1.5);
    this.edges(polygons, hue, width);
    this.context.fillStyle = hue;
    for (const ring of polygons.filter((ring) => ring.length <= 16 * this.zoom ** 2)) {
      for (const [x, y] of ring.map(this.place)) {
        this.context.fillRect(x - width - 1, y - width - 1, 2 * width + 2, 2 * width + 2);
      }
    }
  }

  /** A circle, if the ends are one. @param {Point} a @param {Point} b @param {number} radius @param {string} hue */
  capsule(a, b, radius, hue) {
    const [from, to, reach] = [this.place(a), this.place(b), radius * this.unit[0]];
    const across = Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
    const path = new Path2D();
    path.arc(...from, reach, across, across + Math.PI);
    path.arc(...to, reach, across - Math.PI, across);
    path.closePath();
    Object.assign(this.context, { fillStyle: `${hue}28` }).fill(path);
    this.#stroke(path, RIM, 3.5);
    this.#stroke(path, hue, 2);
  }

  /** @param {CanvasImageSource} canvas One pixel for each of the art's. @param {Point} corner */
  pixels(canvas, corner) {
    this.context.drawImage(canvas, ...this.place(corner), canvas.width * this.zoom, canvas.height * this.zoom);
  }

  /** @param {Point} point @param {string} hue */
  cross(point, hue) {
    const [x, y] = this.place(point);
    const path = new Path2D(`M${x - 6} ${y}h12M${x} ${y - 6}v12`);
    this.#stroke(path, "#000000a0", 3.5);
    this.#stroke(path, hue, 1.5);
  }

  /** Something to drag. @param {Point} point @param {string} hue @param {number} radius On the screen. */
  knob(point, hue, radius) {
    const path = new Path2D();
    path.arc(...this.place(point), radius, 0, 2 * Math.PI);
    Object.assign(this.context, { fillStyle: hue }).fill(path);
    this.#stroke(path, "#000000", 1.5);
  }

  /** @param {string} text @param {Point} point @param {string} hue */
  label(text, point, hue) {
    const [[x, start], { width }] = [this.place(point), this.context.measureText(text)];
    let y = start;
    const isHit = (other) => Math.abs(other.y - y) < LINE_HEIGHT && x < other.x + other.width && other.x < x + width;
    while (start - y < MOST_RAISED && this.#labels.some(isHit)) y -= LINE_HEIGHT;
    this.#labels.push({ x, y, width });
    Object.assign(this.context, { strokeStyle: "#000000c0", lineWidth: 3, fillStyle: hue });
    this.context.strokeText(text, x + 5, y - 5);
    this.context.fillText(text, x + 5, y - 5);
  }

  #stroke(path, strokeStyle, lineWidth) {
    Object.assign(this.context, { strokeStyle, lineWidth }).stroke(path);
  }

  #path(ring) {
    const path = new Path2D();
    ring.forEach((point) => path.lineTo(...this.place(point)));
    path.closePath();
    return path;
  }
}
