// How each kind of shape is drawn and counted. A frame is as in the command's JSON.

import { count, make } from "./dom.js";

const PART_FILLS = ["#00c8ff", "#3cff78", "#ff8c00", "#be6eff", "#ff4646"];
const INKS = { black: "#000000", red: "#ff0000", green: "#00b400", blue: "#003cff" };

const rings = (outlines) => outlines.flatMap(({ Outer, Holes }) => [Outer, ...Holes]);
const total = (items, size) => items.reduce((sum, item) => sum + size(item), 0);
const vertices = (polygons) => count(total(polygons, (ring) => ring.length), "vertex", "vertices");
const partFacts = (parts) => [count(parts.length, "part"), vertices(parts)];

/** In the order of the toggles. Those on a higher `layer` are drawn later. */
export const SHAPES = [
  {
    name: "hull",
    hue: "#ffd600",
    layer: 4,
    of: (frame) => frame.Vertices,
    facts: (hull) => [vertices([hull])],
    draw: (pen, hull, hue) => pen.rings([hull], hue, 2),
  },
  {
    name: "parts",
    hue: "#00f0ff",
    layer: 1,
    of: (frame) => frame.Parts,
    facts: partFacts,
    draw(pen, parts, hue) {
      parts.forEach((part, index) => pen.fill(part, PART_FILLS[index % PART_FILLS.length]));
      pen.rings(parts, hue, 1.25);
    },
  },
  {
    name: "outline",
    hue: "#ff40c8",
    layer: 3,
    of: (frame) => frame.Outlines,
    facts: (outlines) => [count(rings(outlines).length, "ring"), vertices(rings(outlines))],
    draw: (pen, outlines, hue) => pen.rings(rings(outlines), hue, 2),
  },
  {
    name: "mask",
    hue: "#7c9bff",
    layer: 0,
    of: (frame) => frame.Mask,
    facts: ({ Width, Height, Rows }) => [
      `${Width} × ${Height}`,
      count(total(Rows, (row) => row.replaceAll(".", "").length), "pixel"),
    ],
    draw: (pen, mask, hue) => mask.Width && pen.pixels((mask.canvas ??= painted(mask, hue)), mask.Corner),
  },
  {
    name: "regions",
    hue: "#5fe08a",
    layer: 2,
    of: (frame) => frame.Regions,
    facts: (regions) => [count(regions.length, "region"), ...partFacts(regions.flatMap(({ Parts }) => Parts))],
    draw(pen, regions) {
      for (const { Color, Parts, Outlines } of regions) {
        Parts.forEach((part) => pen.fill(part, INKS[Color]));
        pen.edges(Parts, "#ffffffb0", 1);
        pen.rings(rings(Outlines), INKS[Color], 1.5, "#ffffff");
      }
    },
  },
];

function painted({ Width, Height, Rows }, hue) {
  const canvas = make("canvas", { width: Width, height: Height });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: `${hue}70` });
  Rows.forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) context.fillRect(run.index, y, run[0].length, 1);
  });
  return canvas;
}

/** Draws in the game's coordinates, with lines of a steady width on the screen. */
export class Pen {
  /** `place` takes a point to the screen, where one pixel of the art is `zoom` wide. */
  constructor(context, place, zoom) {
    Object.assign(this, { context, place, zoom });
    context.lineJoin = "round";
  }

  fill(ring, hue) {
    this.context.fillStyle = `${hue}38`;
    this.context.fill(this.#path(ring));
  }

  edges(polygons, hue, width) {
    Object.assign(this.context, { strokeStyle: hue, lineWidth: width });
    polygons.forEach((ring) => this.context.stroke(this.#path(ring)));
  }

  /** Edges on a rim that sets them off from any art, and vertices where there is room for them. */
  rings(polygons, hue, width, rim = "#00000080") {
    this.edges(polygons, rim, width + 1.5);
    this.edges(polygons, hue, width);
    this.context.fillStyle = hue;
    for (const ring of polygons.filter((ring) => ring.length <= 16 * this.zoom ** 2)) {
      for (const [x, y] of ring.map(this.place)) {
        this.context.fillRect(x - width - 1, y - width - 1, 2 * width + 2, 2 * width + 2);
      }
    }
  }

  pixels(canvas, corner) {
    const size = [canvas.width * this.zoom, canvas.height * this.zoom];
    this.context.drawImage(canvas, ...this.place(corner), ...size);
  }

  origin() {
    const [x, y] = this.place({ X: 0, Y: 0 });
    const cross = new Path2D(`M${x - 6} ${y}h12M${x} ${y - 6}v12`);
    for (const [strokeStyle, lineWidth] of [["#000000a0", 3.5], ["#ffffff", 1.5]]) {
      Object.assign(this.context, { strokeStyle, lineWidth }).stroke(cross);
    }
  }

  #path(ring) {
    const path = new Path2D();
    ring.forEach((point) => path.lineTo(...this.place(point)));
    path.closePath();
    return path;
  }
}
