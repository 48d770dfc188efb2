// The unsaved edits of colliders.toml, with undo. The server makes them in the file, one after another.

import { isSame } from "./dom.js";

/**
 * @typedef {object} Edit As the Rust type of that name, whose `kind` says which other keys it has.
 * @property {string} name The sprite or map. That of a file from elsewhere starts with `/`.
 * @property {"set" | "switch" | "draw" | "rename" | "retag" | "mark"} kind
 * @property {string} [seen] What the saved file said of the same thing.
 */
/** @typedef {{saved: ?string, isIdle: boolean, isConflict: boolean, isStranded: boolean, problem: ?string}} Outcome */

/** Changes to one option that come closer together than this are one step, as a slider's are. */
const STEP_MILLISECONDS = 700;

/** What an edit is about, whatever its value. @param {Edit} edit */
const placeOf = ({ name, kind, scope, hitbox, option, shape, frames, piece }) =>
  [name, kind, scope, hitbox, option, kind === "switch" && shape, frames, piece];

/** Names mean something else before such an edit, so no later one reaches back past it. @param {Edit} edit */
const renames = ({ kind }) => kind === "rename" || kind === "retag";

/** Whether an edit leaves nothing of an earlier one. @param {Edit} edit @param {Edit} old */
function replaces(edit, old) {
  if (edit.kind === "rename") return !edit.to && old.name === edit.name && old.hitbox === edit.hitbox;
  const asSpread = edit.scope === "folder" ? { ...old, scope: "folder" } : old;
  return isSame(placeOf(edit), placeOf(asSpread));
}

export class Draft {
  /** @type {Edit[]} Replaced, never changed in place, so that the history can share it. */
  edits = [];
  /** @type {WeakMap<Edit, Outcome>} The server's latest word on each. */
  outcomes = new WeakMap();
  /** @type {Edit[][]} */
  #past = [];
  /** @type {Edit[][]} */
  #future = [];
  /** The option that was last set, and when. */
  #last = {};

  /** @returns {Edit[]} Those that change something. */
  get changes() {
    return this.edits.filter((edit) => !this.outcomes.get(edit)?.isIdle);
  }

  /** @returns {Edit[]} Those that Save would write. */
  get unsaved() {
    return this.changes.filter((edit) => !this.outcomes.get(edit)?.isStranded);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Adds the edits of one gesture. @param {Edit[]} added */
  add(added) {
    let edits = this.edits;
    for (const edit of added) {
      const start = edits.findLastIndex((old) => old.name === edit.name && renames(old)) + 1;
      const replaced = edits.slice(start).filter((old) => replaces(edit, old));
      const seen = replaced.find((old) => isSame(placeOf(edit), placeOf(old)))?.seen;
      edits = [...edits.filter((old) => !replaced.includes(old)), { ...edit, seen }];
    }
    const [last, place, time] = [this.#last, placeOf(added[0]), performance.now()];
    if (isSame(place, last.place) && time - last.time < STEP_MILLISECONDS) this.edits = edits;
    else this.#step(edits);
    if (added[0].kind === "set") this.#last = { place, time };
  }

  /** @param {(edit: Edit) => boolean} isUnwanted */
  drop(isUnwanted) {
    this.#step(this.edits.filter((edit) => !isUnwanted(edit)));
  }

  /** @param {(edit: Edit) => boolean} isChosen @param {Partial<Edit>} keys */
  amend(isChosen, keys) {
    this.#step(this.edits.map((edit) => (isChosen(edit) ? { ...edit, ...keys } : edit)));
  }

  /** @param {"undo" | "redo"} way @returns {Edit | undefined} One of the edits that came or went. */
  travel(way) {
    const [from, to] = way === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    if (from.length === 0) return;
    const left = this.edits;
    to.push(left);
    [this.edits, this.#last] = [from.pop(), {}];
    return [...left, ...this.edits].find((edit) => left.includes(edit) !== this.edits.includes(edit));
  }

  /** Takes in the server's word, and forgets what the file says anyway. @param {Edit[]} sent @param {Outcome[]} outcomes */
  learn(sent, outcomes) {
    const spent = sent.filter((edit, index) => {
      const { saved, isIdle } = outcomes[index];
      this.outcomes.set(edit, outcomes[index]);
      edit.seen ??= saved;
      // A file is empty for a moment while some editors save it, and a removal must outlast that.
      return isIdle && (saved || !edit.seen);
    });
    this.edits = this.edits.filter((edit) => !spent.includes(edit));
  }

  /** Starts anew from the saved file, with only what it could not take. */
  forgetSaved() {
    this.edits = this.edits.filter((edit) => this.outcomes.get(edit)?.isStranded);
    [this.#past, this.#future, this.#last] = [[], [], {}];
  }

  #step(edits) {
    this.#past.push(this.edits);
    [this.edits, this.#future, this.#last] = [edits, [], {}];
  }
}
