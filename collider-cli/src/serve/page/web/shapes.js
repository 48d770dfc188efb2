// How each kind of shape is drawn and counted. A frame is as in the command's JSON.

import { count, make } from "./dom.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./pen.js").Point} Point */

const PART_FILLS = ["#00c8ff", "#3cff78", "#ff8c00", "#be6eff", "#ff4646"];
const NAMED_HUES = ["#ff5c5c", "#3cff78", "#ffa033", "#c58cff", "#4db8ff", "#f2ff59", "#ff8ad8", "#45e6d2"];
const INKS = { black: "#000000", red: "#ff0000", green: "#00b400", blue: "#003cff" };

/** The hue of a hitbox or a terrain. @param {number} index */
export const hueOf = (index) => NAMED_HUES[index % NAMED_HUES.length];
/** @param {{Outer: Point[], Holes: Point[][]}[]} outlines */
export const rings = (outlines) => outlines.flatMap(({ Outer, Holes }) => [Outer, ...Holes]);
/** @param {Point[][]} parts */
export const partFacts = (parts) => [count(parts.length, "part"), vertices(parts)];

const total = (items, size) => items.reduce((sum, item) => sum + size(item), 0);
const vertices = (polygons) => count(total(polygons, (ring) => ring.length), "vertex", "vertices");
const short = (number) => Number(number.toPrecision(4));
const span = (points, axis) => Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]));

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
    draw(pen, parts, hue, isPlain) {
      parts.forEach((part, index) => pen.fill(part, isPlain ? hue : PART_FILLS[index % PART_FILLS.length]));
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
  {
    name: "circle",
    hue: "#ff9a5c",
    layer: 5,
    of: (frame) => frame.Circle,
    facts: ({ Radius }) => [`radius ${short(Radius)}`],
    draw: (pen, { Center, Radius }, hue) => pen.capsule(Center, Center, Radius, hue),
  },
  {
    name: "capsule",
    hue: "#b8f25c",
    layer: 5,
    of: (frame) => frame.Capsule,
    facts: ({ A, B, Radius }) => [`radius ${short(Radius)}`, `length ${short(Math.hypot(B.X - A.X, B.Y - A.Y) + 2 * Radius)}`],
    draw: (pen, { A, B, Radius }, hue) => pen.capsule(A, B, Radius, hue),
  },
  {
    name: "box",
    hue: "#d9a3ff",
    layer: 5,
    of: (frame) => frame.Box,
    facts: (corners) => [`${short(span(corners, "X"))} × ${short(span(corners, "Y"))}`],
    draw(pen, corners, hue) {
      pen.fill(corners, hue);
      pen.rings([corners], hue, 2);
    },
  },
  {
    name: "slices",
    hue: "#8fd3ff",
    layer: 6,
    of: (frame) => frame.Slices,
    facts: (slices) => [count(Object.keys(slices).length, "slice")],
    draw(pen, slices, hue) {
      for (const [name, { Corner, Size, Pivot }] of Object.entries(slices).filter(([, slice]) => slice)) {
        const corner = ([across, down]) => ({ X: Corner.X + across * Size.X, Y: Corner.Y + down * Size.Y });
        const corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(corner);
        pen.rings([corners], hue, 1);
        if (Pivot) pen.cross(Pivot, hue);
        pen.label(name, highest(pen, corners), hue);
      }
    },
  },
];

/** The kinds of shape that stand for a hitbox: its hull only if it has nothing else. @param {object} frame */
export function kindsOfHitbox(frame) {
  const [hull, ...others] = SHAPES.filter(({ of }) => of(frame));
  return others.length ? others : [hull];
}

/** The point that is highest on the screen, for a label. @param {Pen} pen @param {Point[]} points */
export const highest = (pen, points) =>
  points.reduce((best, point) => (pen.place(point)[1] < pen.place(best)[1] ? point : best));

function painted({ Width, Height, Rows }, hue) {
  const canvas = make("canvas", { width: Width, height: Height });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: `${hue}70` });
  Rows.forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) context.fillRect(run.index, y, run[0].length, 1);
  });
  return canvas;
}
