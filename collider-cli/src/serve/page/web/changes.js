// The list of unsaved changes: what each one is, what stands in its way, and a button that drops it.

import { isSame, make } from "./dom.js";
import { labelOf } from "./frames.js";
import { nameOfPiece } from "./pieces.js";
import { nameOf } from "./session.js";
import { isNothing, kindOf, KINDS } from "./typed.js";

/** @typedef {import("./draft.js").Edit} Edit */

/** @type {Record<Edit["kind"], (edit: Edit) => string>} */
const WORDS = {
  set: ({ hitbox, option, items }) => `${hitbox ? `${hitbox}: ` : ""}${option} = ${items.join(", ") || "nothing"}`,
  switch: ({ shape, isOn }) => `${isOn ? "bake" : "do not bake"} the ${shape}`,
  draw({ hitbox, frames, shape }) {
    const what = !shape ? "remove the drawing" : isNothing(shape) ? "nothing" : `a ${KINDS[kindOf(shape)].label}`;
    return `${hitbox ?? "own shape"}: ${what} ${labelOf(frames)}`;
  },
  rename: ({ hitbox, to }) => (to ? `rename ${hitbox} to ${to}` : `delete ${hitbox}`),
  retag: ({ tag, to }) => `move what was on ${tag} to ${to}`,
  mark: ({ piece, to }) => (piece ? `${nameOfPiece(piece)}: ${to}` : "keep the guess"),
};

/** An edit's value, to set beside the file's. @param {Edit} edit */
function valueOf(edit) {
  if (edit.kind === "mark") return edit.to;
  if (edit.kind !== "draw" || !edit.shape) return WORDS[edit.kind](edit);
  return `${kindOf(edit.shape)} = ${JSON.stringify(edit.shape[kindOf(edit.shape)]).replaceAll(",", ", ")}`;
}

/** Fills a list. Its rows stay while they are the same, so that focus does. @param {HTMLElement} list @param {import("./session.js").Session} session */
export function showChanges(list, session) {
  const { draft, subject } = session;
  const state = JSON.stringify([subject?.name, draft.changes.map((edit) => [edit, draft.outcomes.get(edit)])]);
  if (list.state === state) return;
  const hasGrown = draft.changes.length > list.children.length;
  list.state = state;
  list.replaceChildren(...draft.changes.map((edit) => row(edit, session)));
  const urgent = list.querySelector(".trouble")?.parentElement ?? (hasGrown ? list.lastChild : null);
  if (urgent) list.scrollTop = urgent.offsetTop;
}

function row(edit, session) {
  const { name, isMap, scope } = edit;
  const words = WORDS[edit.kind](edit);
  const whose = scope === "folder" ? `${name.slice(0, name.lastIndexOf("/") + 1)}*` : name.split("/").at(-1);
  const outcome = session.draft.outcomes.get(edit) ?? {};
  const link = { className: "link", title: name, disabled: outcome.isStranded, onclick: () => session.choose({ name, isMap }) };
  const drop = { className: "drop", title: "Drop this change", ariaLabel: `Drop ${words}`, onclick: () => dropEdit(edit, session) };
  const line = make("span", {}, make("button", link, whose), " ", words);
  return make("li", {}, line, make("button", drop, "×"), ...trouble(edit, outcome, session));
}

const isEdit = (edit) => (other) => isSame(other, edit);
const dropEdit = (edit, session) => session.revise((draft) => draft.drop(isEdit(edit)));

function trouble(edit, { saved, isConflict, isStranded, problem }, session) {
  const box = (kind, ...children) => [make("div", { className: `trouble ${kind}` }, ...children)];
  const amend = (label, isChosen, keys) => make("button", { onclick: () => session.revise((draft) => draft.amend(isChosen, keys)) }, label);
  if (problem) return box("problem", problem);
  if (isConflict) {
    return box(
      "conflict warning",
      make("p", {}, "The file now has ", make("code", {}, saved || "no such thing")),
      make("p", {}, "You have ", make("code", {}, valueOf(edit))),
      amend("Keep mine", isEdit(edit), { seen: saved }),
      make("button", { onclick: () => dropEdit(edit, session) }, "Keep the file's"),
    );
  }
  if (!isStranded) return [];
  const { subject } = session;
  const canTake = !subject.file && subject.name !== edit.name && Boolean(subject.isMap) === edit.isMap;
  const give = amend(`Give its changes to ${subject.name}`, ({ name }) => name === edit.name, { name: nameOf(subject), seen: undefined });
  return box("warning", make("p", {}, "That file is not in the folder, so this is not saved."), ...(canTake ? [give] : []));
}
