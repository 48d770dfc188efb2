// The shapes that colliders.toml can hold, and how each is dragged.
// They are in the file's own pixels from the frame's top left, y down. Corners snap to whole pixels,
// and a round shape's centres and radius to halves, so that it can fill an odd number of them.

/** @typedef {[number, number]} At */
/** @typedef {import("./stage.js").Bounds} Bounds */
/** @typedef {{polygons: At[][]} | {circle: number[]} | {capsule: number[]} | {box: number[]}} Shape */
/** @typedef {?(number | string)[]} Frames Indices, names or tags. `null` is all of them. */
/** @typedef {{hitbox: ?string, frames: Frames, shape: Shape, isOwn: boolean}} Drawn As the Rust type `Typed`. */
/** @typedef {{at: At, moved: (to: At) => Shape, role?: "vertex" | "edge" | "middle", length?: number}} Handle An edge has a length. */

/** @type {Shape} It leaves a frame empty. */
export const NOTHING = { polygons: [] };
/** @param {Shape} shape */
export const isNothing = (shape) => shape.polygons?.length === 0;

const whole = (at) => at.map(Math.round);
const half = (number) => Math.round(2 * number) / 2;
const radiusOf = (length) => Math.max(half(length), 0.5);
const isAt = (a, b) => a[0] === b[0] && a[1] === b[1];
const between = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
/** @param {At} a @param {At} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @param {At} at @returns {import("./pen.js").Point} */
export const point = ([X, Y]) => ({ X, Y });

/** @param {At[]} points @param {number} [radius] @returns {Bounds} */
function around(points, radius = 0) {
  const ends = (end, by) => [0, 1].map((axis) => end(...points.map((at) => at[axis])) + by);
  return [...ends(Math.min, -radius), ...ends(Math.max, radius)];
}

function boxBetween(a, b) {
  const [left, top, right, bottom] = around([whole(a), whole(b)]);
  return { box: [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)] };
}

const cornersOf = ([left, top, right, bottom]) => [[left, top], [right, top], [right, bottom], [left, bottom]];

/** Snaps rings, merges neighbours that meet, and drops what is no polygon then. @param {At[][]} rings @returns {Shape} */
export function polygons(rings) {
  const merged = rings.map((ring) => ring.map(whole).filter((at, index, all) => !isAt(at, all.at(index - 1))));
  return { polygons: merged.filter((ring) => ring.length >= 3) };
}

/** Each kind's `bounds`, `handles` and `paint`; the one `within` some bounds, `dragged` out, or `shifted`. */
export const KINDS = {
  polygons: {
    label: "polygon",
    hint: "Drag a vertex, or an edge's middle for a new one; a double click removes one. Click elsewhere to draw anew, with Shift to add.",
    bounds: (rings) => around(rings.flat()),
    within: (bounds) => polygons([cornersOf(bounds)]),
    shifted: (rings, [x, y]) => ({ polygons: rings.map((ring) => ring.map((at) => [at[0] + x, at[1] + y])) }),
    handles: (rings) =>
      rings.flatMap((ring, which) =>
        ring.flatMap((at, index) => [
          // Polygons that share a vertex keep it, so that parts stay joined.
          { at, role: "vertex", moved: (to) => polygons(rings.map((one) => one.map((old) => (isAt(old, at) ? to : old)))) },
          {
            at: between(at, ring.at(index - 1)),
            role: "edge",
            length: distance(at, ring.at(index - 1)),
            moved: (to) => polygons(rings.with(which, ring.toSpliced(index, 0, to))),
          },
        ]),
      ),
    paint: (pen, rings, hue) => pen.rings(rings.map((ring) => ring.map(point)), hue, 2),
  },
  circle: {
    label: "circle",
    hint: "Drag its middle or its rim, or drag out a new one from its centre.",
    bounds: ([x, y, radius]) => around([[x, y]], radius),
    within: ([left, top, right, bottom]) => ({
      circle: [...between([left, top], [right, bottom]).map(half), radiusOf(Math.min(right - left, bottom - top) / 2)],
    }),
    dragged: (from, to) => ({ circle: [...from.map(half), radiusOf(distance(from, to))] }),
    shifted: ([x, y, radius], by) => ({ circle: [x + by[0], y + by[1], radius] }),
    handles: ([x, y, radius]) => [{ at: [x + radius, y], moved: (to) => ({ circle: [x, y, radiusOf(distance([x, y], to))] }) }],
    paint: (pen, [x, y, radius], hue) => pen.capsule(point([x, y]), point([x, y]), radius, hue),
  },
  capsule: {
    label: "capsule",
    hint: "Drag its middle, an end or its side, or drag out a new one from end to end.",
    bounds: ([ax, ay, bx, by, radius]) => around([[ax, ay], [bx, by]], radius),
    within([left, top, right, bottom]) {
      const [x, y] = between([left, top], [right, bottom]).map(half);
      const [width, height] = [right - left, bottom - top];
      // Ends that meet could not be told apart to drag.
      const radius = radiusOf(Math.min(width, height, 0.75 * Math.max(width, height)) / 2);
      const ends = width > height ? [left + radius, y, right - radius, y] : [x, top + radius, x, bottom - radius];
      return { capsule: [...ends.map(half), radius] };
    },
    dragged: (from, to) => ({ capsule: [...from.map(half), ...to.map(half), radiusOf(distance(from, to) / 4)] }),
    shifted: ([ax, ay, bx, by, radius], [x, y]) => ({ capsule: [ax + x, ay + y, bx + x, by + y, radius] }),
    handles([ax, ay, bx, by, radius]) {
      const [a, b] = [[ax, ay], [bx, by]];
      const [middle, angle] = [between(a, b), Math.atan2(by - ay, bx - ax) - Math.PI / 2];
      const out = [Math.cos(angle), Math.sin(angle)];
      const reach = (to) => Math.abs((to[0] - middle[0]) * out[0] + (to[1] - middle[1]) * out[1]);
      return [
        { at: a, moved: (to) => ({ capsule: [...to.map(half), ...b, radius] }) },
        { at: b, moved: (to) => ({ capsule: [...a, ...to.map(half), radius] }) },
        { at: middle.map((at, axis) => at + out[axis] * radius), moved: (to) => ({ capsule: [...a, ...b, radiusOf(reach(to))] }) },
      ];
    },
    paint: (pen, [ax, ay, bx, by, radius], hue) => pen.capsule(point([ax, ay]), point([bx, by]), radius, hue),
  },
  box: {
    label: "box",
    hint: "Drag its middle or a corner, or drag out a new one.",
    bounds: ([x, y, width, height]) => [x, y, x + width, y + height],
    within: ([left, top, right, bottom]) => boxBetween([left, top], [right, bottom]),
    dragged: boxBetween,
    shifted: ([x, y, ...size], by) => ({ box: [x + by[0], y + by[1], ...size] }),
    handles(box) {
      const corners = cornersOf(this.bounds(box));
      return corners.map((at, index) => ({ at, moved: (to) => boxBetween(corners.at(index - 2), to) }));
    },
    paint(pen, box, hue) {
      pen.rings([cornersOf(this.bounds(box)).map(point)], hue, 2);
    },
  },
};

/** @param {Shape} shape @returns {keyof KINDS} */
export const kindOf = (shape) => Object.keys(shape)[0];

/** @param {Shape} shape @returns {Bounds} */
export const boundsOf = (shape) => KINDS[kindOf(shape)].bounds(shape[kindOf(shape)]);

/** The kind's own handles, and one in the middle that moves it whole. @param {Shape} shape @returns {Handle[]} */
export function handlesOf(shape) {
  const [kind, numbers] = [KINDS[kindOf(shape)], shape[kindOf(shape)]];
  const [left, top, right, bottom] = boundsOf(shape);
  const at = between([left, top], [right, bottom]);
  const moved = (to) => kind.shifted(numbers, whole([to[0] - at[0], to[1] - at[1]]));
  return [...kind.handles(numbers), { at, moved, role: "middle" }];
}

/**
 * What a frame has baked, as typed shapes of each kind that it has. The first is the one that a game's queries use.
 * @param {object} frame As in the command's JSON. @param {import("./stage.js").Scene} scene @returns {Shape[]}
 */
export function fromBaked({ Vertices, Parts, Outlines, Circle, Capsule, Box }, { unit, source: { corner, scale } }) {
  if (Vertices.length === 0) return [];
  const inFile = ({ X, Y }) => [X, Y].map((at, axis) => (at * unit[axis] - corner[axis]) / scale[axis]);
  const round = (centres, radius) => [...centres.flatMap(inFile).map(half), radiusOf((radius * unit[0]) / scale[0])];
  const outers = Outlines?.every(({ Holes }) => Holes.length === 0) ? Outlines.map(({ Outer }) => Outer) : null;
  const straight = polygons((outers ?? Parts ?? [Vertices]).map((ring) => ring.map(inFile)));
  const fitted = [
    Circle && { circle: round([Circle.Center], Circle.Radius) },
    Capsule && { capsule: round([Capsule.A, Capsule.B], Capsule.Radius) },
    Box && KINDS.box.within(around(Box.map(inFile))),
  ];
  const shapes = Parts ? [straight, ...fitted] : [...fitted, straight];
  return shapes.filter((shape) => shape && !isNothing(shape));
}
