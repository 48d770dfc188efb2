// The unsaved changes to one sprite, with undo.

/** @typedef {Record<string, string[]>} Options The items of each option, as they would be typed. */
/** @typedef {import("./typed.js").Drawn} Drawn */
/** @typedef {{options: Options, drawn: Drawn[]}} State */

/** Changes to one option that come closer together than this are one step, as a slider's are. */
const STEP_MILLISECONDS = 700;

export class Edits {
  /** @type {State} Replaced, never changed in place, so that the history can share it. */
  state = { options: {}, drawn: [] };
  /** @type {"sprite" | "folder"} Whom the options are for. */
  scope = "sprite";
  /** @type {Record<string, string>} What colliders.toml said of the sprite before these changes. Save compares it. */
  seen = {};
  #past = [];
  #future = [];
  #last = {};

  get isEmpty() {
    return Object.keys(this.state.options).length + this.state.drawn.length === 0;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Record<string, string[] | undefined>} options One with no items goes back to its saved value. */
  set(options) {
    const all = Object.entries({ ...this.state.options, ...options }).filter(([, items]) => items);
    const [name] = Object.keys(options);
    // Each press of a shape's button is a step, however quick.
    this.#step({ options: Object.fromEntries(all) }, name === "shapes" ? null : name);
  }

  /** @param {Drawn[]} shapes Each takes the place of an earlier one for the same hitbox and frames. */
  draw(shapes) {
    const place = ({ hitbox, frames }) => JSON.stringify([hitbox, frames]);
    const kept = this.state.drawn.filter((old) => !shapes.map(place).includes(place(old)));
    this.#step({ drawn: [...kept, ...shapes] });
  }

  reset() {
    this.#step({ options: {}, drawn: [] });
  }

  /** Drops what colliders.toml now says too. @param {{options: Options, drawn: Drawn[]}} changed The rest. */
  keepOnly(changed) {
    const options = Object.entries(this.state.options).filter(([name]) => name in changed.options);
    this.state = { options: Object.fromEntries(options), drawn: changed.drawn };
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (from.length === 0) return;
    to.push(this.state);
    [this.state, this.#last] = [from.pop(), {}];
  }

  #step(parts, name) {
    const time = performance.now();
    const goesOn = name && name === this.#last.name && time - this.#last.time < STEP_MILLISECONDS;
    if (!goesOn) this.#past.push(this.state);
    [this.state, this.#future, this.#last] = [{ ...this.state, ...parts }, [], { name, time }];
  }
}
