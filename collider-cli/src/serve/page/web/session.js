// What is in view, the draft, and the server's latest bake of the one as the other has it.

import { isSame } from "./dom.js";
import { Draft } from "./draft.js";
import * as server from "./server.js";

/** @typedef {import("./server.js").Subject} Subject */
/** @typedef {import("./draft.js").Edit} Edit */
/** @typedef {Record<string, string[]>} Options The items of each option, as they would be typed. */

/** The name that a subject's edits have. @param {Subject} subject */
export const nameOf = ({ name, file }) => (file ? `/${name}` : name);

/** Sends `change` when anything has changed, `choose` for another subject, `open` on its first bake, and `move` if it gets another name. */
export class Session extends EventTarget {
  /** @type {?Subject} */
  subject = null;
  draft = new Draft();
  /** @type {"file" | "folder" | "hitbox"} Whom the options are set for. */
  scope = "file";
  /** @type {?string} The hitbox that is being drawn. */
  hitbox = null;
  /** @type {Set<string>} Shapes that are shown on every sprite, even where the draft does not bake them. */
  shown = new Set();
  /** The server's reply. After a problem it keeps the last `art` and `layout`, to tune against. */
  preview = {};
  /** @type {?Subject} Whom `preview` is of. */
  #baked = null;
  #baking = null;
  #isStale = false;

  /** Whether `preview` is of the subject. */
  get isOpen() {
    return this.subject !== null && this.#baked === this.subject;
  }

  /** Whether `preview` has every edit, too. */
  get isSettled() {
    return !this.#baking && !this.#isStale;
  }

  /** Whether the server did not answer for the last change. */
  get isUnanswered() {
    return !this.#baking && this.#isStale;
  }

  /** @returns {Edit[]} The subject's. */
  get edits() {
    return this.subject ? this.draft.changes.filter(({ name }) => name === nameOf(this.subject)) : [];
  }

  /** @returns {?string} The hitbox whose options are being set. */
  get tuned() {
    return this.scope === "hitbox" ? this.hitbox : null;
  }

  /** @returns {"file" | "folder"} Whom a change is for that no hitbox can have. */
  get filesScope() {
    return this.scope === "folder" ? "folder" : "file";
  }

  /** @returns {?string} */
  get problem() {
    return this.edits.map((edit) => this.draft.outcomes.get(edit)?.problem).find(Boolean) ?? this.preview.problem;
  }

  /** @returns {import("./typed.js").Drawn[]} The sprite's typed shapes. Later ones win. */
  get typed() {
    const withEdit = (all, edit) => [
      ...all.filter(({ hitbox, frames }) => !isSame([hitbox, frames], [edit.hitbox, edit.frames])),
      ...(edit.shape ? [{ ...edit, isOwn: true }] : []),
    ];
    return this.#notInPreview("draw").reduce(withEdit, this.preview.typed ?? []);
  }

  /** @returns {string[]} The shapes that the draft bakes for the sprite. */
  get shapes() {
    const withEdit = (all, { shape, isOn }) => [...all.filter((other) => other !== shape), ...(isOn ? [shape] : [])];
    return this.#notInPreview("switch").reduce(withEdit, this.options(null).shapes ?? []);
  }

  /** @param {?string} hitbox @returns {Options} Those that the draft sets for a hitbox, or for the subject itself. */
  options(hitbox) {
    const { stated, hitboxes } = this.preview;
    const edits = this.#notInPreview("set").filter((edit) => edit.hitbox === hitbox);
    const edited = edits.map(({ option, items }) => [option, items]);
    return { ...(hitbox === null ? stated : hitboxes?.[hitbox])?.options, ...Object.fromEntries(edited) };
  }

  /** @param {Subject} subject */
  choose(subject) {
    [this.subject, this.scope, this.hitbox] = [{ ...subject }, "file", null];
    this.tell("choose");
    this.refresh();
  }

  /** Makes the changes of one gesture to the subject. @param {...Partial<Edit>} changes */
  edit(...changes) {
    if (!this.subject) return;
    const whose = { name: nameOf(this.subject), isMap: Boolean(this.subject.isMap) };
    this.revise((draft) => draft.add(changes.map((change) => ({ ...whose, ...change }))));
  }

  /** Sets several options of a sprite, as one step. @param {Options} options @param {string} [name] If it is not the subject. */
  set(options, name = nameOf(this.subject)) {
    this.edit(...Object.entries(options).map(([option, items]) => ({ name, isMap: false, kind: "set", scope: "file", hitbox: null, option, items })));
  }

  /** @param {(draft: Draft) => void} change */
  revise(change) {
    change(this.draft);
    this.refresh();
  }

  /** Goes to the sprite or map that the step was made on, so that it is seen. @param {"undo" | "redo"} way */
  travel(way) {
    const edit = this.draft.travel(way);
    const isElsewhere = edit && ![nameOf(this.subject), this.preview.table?.name].includes(edit.name) && !this.draft.outcomes.get(edit)?.isStranded;
    if (isElsewhere) this.choose({ name: edit.name, isMap: edit.isMap });
    else this.refresh();
  }

  /** One bake runs at a time, and whatever changes meanwhile goes into the next. */
  refresh() {
    this.#isStale = this.subject !== null;
    if (this.#isStale) this.#baking ??= this.#bake();
    this.tell("change");
    return this.settled();
  }

  /** @returns {Promise<void>} Settles when no bake is running. */
  async settled() {
    await this.#baking;
  }

  /** @param {string} type */
  tell(type) {
    this.dispatchEvent(new Event(type));
  }

  async #bake() {
    try {
      do {
        this.#isStale = false;
        const [asked, { edits }] = [this.subject, this.draft];
        // A tile's shape is corrected from its outline.
        const switches = [...this.shown, ...(asked.from ? ["outline"] : [])].map((shape) => ({ kind: "switch", shape, isOn: true }));
        const trials = [...(asked.file ? this.edits : []), ...switches];
        const result = await server.preview(asked, edits, trials, this.preview.art).catch(() => null);
        if (!result) return void (this.#isStale = true);
        if (result.outcomes) this.draft.learn(edits, result.outcomes);
        if (asked === this.subject) this.#accept(result);
      } while (this.#isStale);
    } finally {
      this.#baking = null;
      this.tell("change");
    }
  }

  #accept(result) {
    const wasOpen = this.isOpen;
    const old = wasOpen ? this.preview : {};
    const kept = ["art", "stated", "hitboxes", "typed", "map", "table"].map((key) => [key, result[key] ?? old[key]]);
    this.preview = { ...result, ...Object.fromEntries(kept) };
    this.preview.layout = result.shapes ?? (this.preview.art === old.art ? old.layout : null);
    this.#baked = this.subject;
    if (!wasOpen) this.tell("open");
    if (result.name && result.name !== nameOf(this.subject)) this.#follow(result.name);
    this.tell("change");
  }

  /** A dropped file turned out to be in the folder, or an export now stands for its Aseprite file. */
  #follow(name) {
    const from = this.subject;
    if (this.edits.length) this.draft.amend((edit) => edit.name === nameOf(from), { name });
    this.subject = this.#baked = { name };
    this.#isStale = true;
    this.dispatchEvent(new CustomEvent("move", { detail: from }));
  }

  /** The subject's edits that are still on their way, or that the server left out. The controls show them all the same. */
  #notInPreview(kind) {
    const isLeftOut = (outcome) => !outcome || outcome.problem || outcome.isStranded;
    return this.edits.filter((edit) => edit.kind === kind && isLeftOut(this.draft.outcomes.get(edit)));
  }
}
