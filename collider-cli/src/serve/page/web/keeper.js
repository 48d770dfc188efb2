// Keeping the changes: their list, undo, and Save or Copy.

import { showChanges } from "./changes.js";
import { byId, onShortcut, say } from "./dom.js";
import { Review } from "./review.js";
import * as server from "./server.js";

/** @typedef {{path: string, exists: boolean, canSave: boolean}} OptionsFile */

export class Keeper {
  #session;
  #tool;
  #review;
  /** @type {OptionsFile} */
  #file = { path: "colliders.toml", exists: true, canSave: false };
  /** Whether a box holds text that is no change yet, since it has not been left. */
  #isTyping = false;
  /** The subject and the edits at the last outcome, which is shown only while they last. */
  #reported = [];

  /** @param {import("./session.js").Session} session @param {import("./tool.js").Tool} tool It may hold half a polygon. */
  constructor(session, tool) {
    [this.#session, this.#tool] = [session, tool];
    this.#review = new Review(session, (review) => (this.#file.canSave ? this.#save(review) : this.#copy(review)));
    byId("save").onclick = () => this.#openReview();
    for (const way of ["undo", "redo"]) byId(way).onclick = () => this.#travel(way);
    byId("reset").onclick = () => session.revise((draft) => draft.drop(() => true));
    for (const type of ["input", "change", "focusout"]) {
      byId("controls").addEventListener(type, ({ target }) => {
        this.#isTyping = type === "input" && target.type === "text";
        this.show();
      });
    }
    byId("stage").addEventListener("pointerup", () => this.show());
    onShortcut("s", (event) => {
      if (!this.#file.canSave) return;
      event.preventDefault();
      if (event.repeat) return;
      if (this.#review.isOpen) this.#review.confirm();
      else this.#openReview();
    });
    onShortcut("z", (event) => {
      if (event.target.matches("input:not([type=range], [type=checkbox])")) return;
      event.preventDefault();
      this.#travel(event.shiftKey ? "redo" : "undo");
    });
    addEventListener("beforeunload", (event) => this.#file.canSave && session.draft.unsaved.length && event.preventDefault());
  }

  /** @param {OptionsFile} file @param {boolean} isChanged Whether anything in the folder is. */
  setFile(file, isChanged) {
    this.#file = file;
    if (isChanged) this.#review.refresh();
    this.show();
  }

  show() {
    const { draft, subject } = this.#session;
    const { path, exists, canSave } = this.#file;
    if (subject !== this.#reported[0] || JSON.stringify(draft.changes) !== this.#reported[1]) say("outcome", null);
    Object.assign(byId("path"), { textContent: exists ? path : `${path} (new)`, title: path });
    showChanges(byId("changes"), this.#session);
    byId("changes").dataset.empty = canSave
      ? `Your changes are listed here, until Save ${exists ? "puts them in" : "makes"} ${path}.`
      : "Your changes are listed here, to copy. `collider edit` saves them for you, and draws hitboxes.";

    const disabled = draft.unsaved.length === 0 && !this.#isTyping && !this.#tool.isBusy;
    Object.assign(byId("save"), { disabled, textContent: canSave ? "Save…" : "Copy…" });
    byId("confirm").textContent = canSave ? "Save" : "Copy";
    byId("review-title").textContent = `Changes to ${path}`;
    byId("undo").disabled = !draft.canUndo && !this.#tool.isBusy;
    byId("redo").disabled = !draft.canRedo;
    byId("reset").disabled = draft.changes.length === 0;
    this.#review.show();
  }

  /** While a polygon is being drawn, its vertices are what there is to undo. */
  #travel(way) {
    if (!this.#tool.isBusy) return this.#session.travel(way);
    if (way === "undo") this.#tool.stepBack();
    this.#session.tell("change");
  }

  /** First takes in what is typed in a box, and a polygon that is still open. */
  async #openReview() {
    const focused = document.activeElement;
    focused.blur();
    focused.focus();
    if (this.#tool.isBusy) this.#tool.close();
    await this.#session.refresh();
    if (this.#session.draft.unsaved.length) this.#review.open();
  }

  async #save({ edits, approval }) {
    const { problem } = await server.save(edits, approval);
    if (problem) return problem;
    this.#session.revise((draft) => draft.forgetSaved());
    this.#report(`Saved ${this.#file.path}.`);
  }

  /** A server that other machines can reach gives no `text`. */
  async #copy({ text, diff }) {
    const [content, download, remedy] = text === null ? [diff, "colliders.diff", "Make these changes in"] : [text, "colliders.toml", "Save it as"];
    // A page from another machine has no clipboard, but it can still give a file.
    const copied = await navigator.clipboard?.writeText(content).then(() => true, () => false);
    if (!copied) Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([content])), download }).click();
    this.#report(`${copied ? "Copied" : "Downloaded"}. ${remedy} ${this.#file.path}.`);
  }

  #report(message) {
    this.#reported = [this.#session.subject, JSON.stringify(this.#session.draft.changes)];
    say("outcome", message);
  }
}
