// Keeping the changes: their lines, Copy, Save and undo.

import { byId, count, onShortcut, say } from "./dom.js";
import * as server from "./server.js";

/** @typedef {{path: string, exists: boolean, canSave: boolean}} OptionsFile */

const CONFLICT = 409;

export class Keeper {
  #session;
  /** @type {OptionsFile} */
  #file = { path: "colliders.toml", exists: true, canSave: false };
  /** Whether a box holds text that is no change yet, since it has not been left. */
  #isTyping = false;
  /** Whether the last Save met a change on disk, which the next may replace. */
  #hasMetConflict = false;
  #isSaving = false;
  /** The lines that the last outcome was about. */
  #lines = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    byId("copy").onclick = () => this.#copy();
    byId("save").onclick = () => this.#save();
    byId("scope").onchange = ({ target }) => session.edit((edits) => (edits.scope = target.value));
    for (const step of ["undo", "redo", "reset"]) byId(step).onclick = () => session.travel(step);
    for (const type of ["input", "focusout"]) {
      byId("controls").addEventListener(type, ({ target }) => {
        this.#isTyping = type === "input" && target.type === "text";
        this.show();
      });
    }
    byId("controls").addEventListener("change", () => (this.#isTyping = false));
    onShortcut("s", (event) => {
      if (!this.#file.canSave) return;
      event.preventDefault();
      this.#save();
    });
    onShortcut("z", (event) => {
      if (event.target.matches("input:not([type=range], [type=checkbox])")) return;
      event.preventDefault();
      session.travel(event.shiftKey ? "redo" : "undo");
    });
    addEventListener("beforeunload", (event) => this.#file.canSave && session.unsaved.length && event.preventDefault());
  }

  /** @param {OptionsFile} file */
  setFile(file) {
    this.#file = file;
    this.show();
  }

  show() {
    const { preview, edits, subject, hasChanges, isSettled, unsaved } = this.#session;
    const { path, exists, canSave } = this.#file;
    const lines = preview.lines ?? "";
    if (lines !== this.#lines) this.#report(null);
    this.#lines = lines;

    Object.assign(byId("path"), { textContent: exists ? path : `${path} (new)`, title: path });
    if (byId("toml").textContent !== lines) byId("toml").textContent = lines;
    byId("toml").dataset.empty = this.#invitation();
    Object.assign(byId("scope"), { value: edits.scope, disabled: !subject || Boolean(subject.isMap) });

    const isRefused = isSettled && Boolean(preview.problem) && hasChanges;
    Object.assign(byId("copy"), { hidden: canSave, disabled: !this.#isTyping && (!hasChanges || isRefused) });
    const label = this.#hasMetConflict ? "Save anyway" : unsaved.length > 1 ? `Save ${count(unsaved.length, "sprite")}` : "Save";
    const disabled = !this.#isTyping && (unsaved.length === 0 || isRefused);
    Object.assign(byId("save"), { hidden: !canSave, disabled, textContent: label });
    byId("undo").disabled = !edits.canUndo;
    byId("redo").disabled = !edits.canRedo;
    byId("reset").disabled = !hasChanges;
  }

  #invitation() {
    const { path, exists, canSave } = this.#file;
    if (this.#session.subject?.isMap) return "";
    if (this.#session.subject?.file) return "This file is not in the folder. Its lines will hold once you move it there.";
    if (canSave) return `Change an option or draw a shape, and Save ${exists ? "puts it in" : "makes"} ${path}.`;
    const where = exists ? `to add to the end of ${path}` : `to save as ${path}`;
    return `Change an option, and the lines ${where} appear here. \`collider edit\` saves them for you, and draws hitboxes.`;
  }

  /** Takes in what is typed in a box, and waits for its bake. */
  async #catchUp() {
    const focused = document.activeElement;
    focused.blur();
    focused.focus();
    await this.#session.settled();
  }

  async #copy() {
    await this.#catchUp();
    const { lines, problem } = this.#session.preview;
    if (!lines || problem) return;
    getSelection().selectAllChildren(byId("toml"));
    // A page from another machine has no clipboard, but the lines are selected.
    const written = navigator.clipboard?.writeText(lines) ?? Promise.reject();
    const where = `${this.#file.exists ? "Add them to the end of" : "Save them as"} ${this.#file.path}.`;
    this.#report(await written.then(() => `Copied. ${where}`, () => `Press Ctrl+C. ${where}`));
  }

  async #save() {
    await this.#catchUp();
    const sprites = this.#session.unsaved.map((sprite) => (this.#hasMetConflict ? { ...sprite, seen: null } : sprite));
    if (sprites.length === 0 || this.#isSaving) return;
    // A change that was made meanwhile would be forgotten with the saved ones.
    document.body.inert = this.#isSaving = true;
    const focused = document.activeElement;
    const { problem, status } = await server.save(sprites).catch(() => ({ problem: "The server does not answer; nothing is saved." }));
    if (!problem) await this.#session.forget(sprites.map(({ name }) => name));
    document.body.inert = this.#isSaving = false;
    focused.focus();
    this.#report(problem ?? `Saved ${this.#file.path}.`, Boolean(problem));
    this.#hasMetConflict = status === CONFLICT;
    this.show();
  }

  #report(message, isProblem = false) {
    this.#hasMetConflict = false;
    say("outcome", message);
    byId("outcome").classList.toggle("problem", isProblem);
  }
}
