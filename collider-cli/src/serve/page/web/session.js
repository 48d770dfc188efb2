// What is chosen and changed, and the server's latest bake of it.

import { spelled } from "./controls.js";
import { Edits } from "./edits.js";
import * as server from "./server.js";

/** @typedef {import("./server.js").Subject} Subject */
/** @typedef {import("./edits.js").Options} Options */

const SHAPES_TUNED_BY = {
  tolerance: ["parts", "outline", "regions"],
  max_parts: ["parts", "regions"],
  max_part_vertices: ["parts", "regions"],
  effort: ["parts", "regions"],
  min_edge: ["parts", "regions"],
  min_region_area: ["regions"],
  standing: ["capsule", "circle", "box"],
};

/** Sends `change` when anything has changed, `open` on a subject's first bake, and `move` if it has another name. */
export class Session extends EventTarget {
  /** @type {?Subject} */
  subject = null;
  edits = new Edits();
  /** The server's reply. After a problem it keeps the last `art` and `layout`, to tune against. */
  preview = {};
  /** @type {Map<string, Edits>} By name, for the folder's sprites; by `/` and name, for dropped files. */
  #editsBySprite = new Map();
  /** Shapes that were switched on, and are added to whichever sprite is in view. */
  #carried = new Set();
  /** @type {?Subject} Whom `preview` is of. */
  #baked = null;
  #baking = null;
  #isStale = false;

  /** @returns {Options} What colliders.toml sets for the sprite. */
  get stated() {
    return this.preview.stated ?? {};
  }

  /** @returns {Options} What was changed here, with the carried shapes. */
  get options() {
    const [{ options }, own] = [this.edits.state, this.#ownShapes()];
    const added = [...this.#carried].filter((name) => !own.includes(name));
    return added.length && this.isOpen ? { ...options, shapes: [...own, ...added] } : options;
  }

  /** Whether `preview` is of the subject. */
  get isOpen() {
    return this.subject !== null && this.#baked === this.subject;
  }

  /** Whether `preview` has every change, too. */
  get isSettled() {
    return !this.#baking && !this.#isStale;
  }

  /** Whether the server did not answer for the last change. */
  get isUnanswered() {
    return !this.#baking && this.#isStale;
  }

  get hasChanges() {
    return !this.subject?.isMap && (!this.edits.isEmpty || "shapes" in this.options);
  }

  /** @returns {{name: string, edits: object, seen: object}[]} Each changed sprite of the folder. */
  get unsaved() {
    const isChanged = (edits) => (edits === this.edits ? this.hasChanges : !edits.isEmpty);
    const changed = [...this.#editsBySprite].filter(([key, edits]) => !key.startsWith("/") && isChanged(edits));
    return changed.map(([name, edits]) => ({ name, edits: this.#toSend(edits), seen: edits.seen }));
  }

  /** @param {string} name An option. @returns {string[]} Its words, changed or stated. */
  words(name) {
    return (this.options[name] ?? this.stated[name] ?? []).map(spelled);
  }

  /** @param {Subject} subject */
  choose(subject) {
    const key = subject.file ? `/${subject.name}` : subject.name;
    if (!this.#editsBySprite.has(key)) this.#editsBySprite.set(key, new Edits());
    [this.subject, this.edits] = [{ ...subject }, this.#editsBySprite.get(key)];
    this.refresh();
  }

  /** @param {(edits: Edits) => void} change */
  edit(change) {
    change(this.edits);
    this.refresh();
  }

  /** Sets an option, and switches on the shape that it is for if need be. @param {string} name @param {string[]} [items] */
  tune(name, items) {
    const [needed = [], own] = [SHAPES_TUNED_BY[name], this.#ownShapes()];
    const options = { [name]: items };
    if (items && needed.length && !needed.some((shape) => own.includes(shape))) {
      const shape = needed.find((one) => this.#carried.has(one)) ?? needed[0];
      options.shapes = [...own, shape];
      this.#carried.add(shape);
    }
    this.edit((edits) => edits.set(options));
  }

  /** @param {string} name A kind of shape, to bake or no longer. */
  toggle(name) {
    const isOn = !this.words("shapes").includes(name);
    const shapes = [...this.#ownShapes().filter((other) => other !== name), ...(isOn ? [name] : [])];
    // Regions make a file a drawing, which is never cut into frames.
    if (isOn && name !== "regions") this.#carried.add(name);
    else this.#carried.delete(name);
    this.edit((edits) => edits.set({ shapes: shapes.length ? shapes : ["hull"] }));
  }

  /** Carried shapes go too, or they would hide the step. @param {"undo" | "redo" | "reset"} step */
  travel(step) {
    this.#carried.clear();
    this.edit((edits) => edits[step]());
  }

  /** Forgets the changes of sprites that are now saved. @param {string[]} names */
  forget(names) {
    names.forEach((name) => this.#editsBySprite.set(name, new Edits()));
    this.#carried.clear();
    if (!this.subject.file) this.edits = this.#editsBySprite.get(this.subject.name);
    return this.refresh();
  }

  /** One bake runs at a time, and whatever changes meanwhile goes into the next. */
  refresh() {
    this.#isStale = this.subject !== null;
    if (this.#isStale) this.#baking ??= this.#bake();
    this.#tell("change");
    return this.settled();
  }

  /** @returns {Promise<void>} Settles when no bake is running. */
  async settled() {
    await this.#baking;
  }

  async #bake() {
    try {
      do {
        this.#isStale = false;
        const asked = this.subject;
        const result = await server.preview(asked, this.#toSend(this.edits), this.preview.art).catch(() => null);
        if (!result) return void (this.#isStale = true);
        if (asked === this.subject) this.#accept(result);
      } while (this.#isStale);
    } finally {
      this.#baking = null;
      this.#tell("change");
    }
  }

  #accept(result) {
    const [wasOpen, sent] = [this.isOpen, this.options];
    const old = wasOpen ? this.preview : {};
    const art = result.art ?? old.art;
    const layout = result.shapes ?? (art === old.art ? old.layout : null);
    this.preview = { ...result, art, layout, stated: result.stated ?? old.stated, typed: result.typed ?? old.typed };
    this.#baked = this.subject;
    if (result.name && (result.name !== this.subject.name || this.subject.file)) this.#move(result.name);
    if (result.changed && !this.#isStale) this.edits.keepOnly(result.changed);
    if (result.seen && this.edits.isEmpty) this.edits.seen = result.seen;
    if (!wasOpen) {
      // Carried shapes are added to the sprite's own, which were not known until now.
      this.#isStale ||= !this.subject.isMap && this.options.shapes !== sent.shapes;
      this.#tell("open");
    }
    this.#tell("change");
  }

  /** A dropped file turned out to be in the folder, or an export now stands for its Aseprite file. */
  #move(name) {
    const from = this.subject;
    if (!from.file) this.#editsBySprite.delete(from.name);
    if (!this.edits.isEmpty || !this.#editsBySprite.has(name)) this.#editsBySprite.set(name, this.edits);
    this.subject = this.#baked = { name };
    [this.edits, this.#isStale] = [this.#editsBySprite.get(name), true];
    this.dispatchEvent(new CustomEvent("move", { detail: from }));
  }

  #ownShapes() {
    return (this.edits.state.options.shapes ?? this.stated.shapes ?? []).map(spelled).filter((name) => name !== "hull");
  }

  #toSend(edits) {
    return { ...edits.state, scope: edits.scope, ...(edits === this.edits && { options: this.options }) };
  }

  #tell(type) {
    this.dispatchEvent(new Event(type));
  }
}
