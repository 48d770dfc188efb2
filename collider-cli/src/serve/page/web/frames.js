// The frames that a drawn shape is for: all of them, a tag, or one.

import { isSame } from "./dom.js";

/** @typedef {import("./typed.js").Frames} Frames */
/** @typedef {{Frames: {Name?: string}[], Tags?: {Name: string, Frames: number[]}[]}} Sprite As in the command's JSON. */

/** A narrower shape holds against a wider one. Save orders its tables by the same ranks. @param {Frames} frames */
export function narrowness(frames) {
  if (!frames) return 0;
  return frames.length === 1 && typeof frames[0] === "number" ? 2 : 1;
}

/** @param {Frames} frames @param {Sprite} sprite @param {number} index */
export function covers(frames, sprite, index) {
  const names = [index, sprite.Frames[index]?.Name, ...tagsOn(sprite, index)];
  const spans = (frame) => {
    const [, first, last] = String(frame).match(/^(\d+)\s*-\s*(\d+)$/) ?? [];
    return (index - first) * (index - last) <= 0;
  };
  return !frames || frames.some((frame) => names.includes(frame) || spans(frame));
}

/** @param {Frames} frames */
export function labelOf(frames) {
  if (!frames) return "on all frames";
  return `on ${typeof frames[0] === "string" ? "" : frames.length > 1 ? "frames " : "frame "}${frames.join(", ")}`;
}

/**
 * What a shape that is drawn on a frame can be for, widest first.
 * @param {Sprite} sprite @param {number} index @param {Frames} [present] Those of the shape that is there.
 * @returns {{id: string, label: string, frames: Frames}[]} An `id` means the same on another frame.
 */
export function choicesOn(sprite, index, present) {
  // A packer may reorder an atlas's frames, but keeps their names.
  const { Name } = sprite.Frames[index] ?? {};
  const choices = [
    { id: "all", label: "on all frames", frames: null },
    ...tagsOn(sprite, index).map((tag) => ({ id: `tag ${tag}`, label: `on the tag ${tag}`, frames: [tag] })),
    { id: "frame", label: "on this frame", frames: [Name && !sprite.Tags ? Name : index] },
  ];
  const isNew = present && !choices.some(({ frames }) => isSame(frames, present));
  return isNew ? choices.toSpliced(-1, 0, { id: "listed", label: labelOf(present), frames: present }) : choices;
}

const tagsOn = (sprite, index) => (sprite.Tags ?? []).filter(({ Frames }) => Frames.includes(index)).map(({ Name }) => Name);
