// The look before Save: the lines that change, and every sprite and map that they change or break.

import { showChanges } from "./changes.js";
import { byId, count, make, say } from "./dom.js";
import * as server from "./server.js";

/** @typedef {{name: string, problem: ?string, failedBefore: boolean, warnings: string[]}} Effect */

const NO_ANSWER = { problem: "The server does not answer; nothing is saved." };

export class Review {
  #session;
  #finish;
  #dialog = byId("review");
  /** The server's latest review, and the `edits` that it is of. There is none while one is awaited. */
  #latest = null;
  #asking = null;

  /**
   * @param {import("./session.js").Session} session
   * @param {(review: {edits: object[], text: ?string, diff: string, approval: string}) => Promise<?string>} finish Saves or copies, or says why not.
   */
  constructor(session, finish) {
    [this.#session, this.#finish] = [session, finish];
    byId("confirm").onclick = () => this.confirm();
    byId("back").onclick = () => this.#dialog.close();
  }

  get isOpen() {
    return this.#dialog.open;
  }

  open() {
    this.#dialog.showModal();
    this.refresh();
  }

  /** Follows the draft. */
  show() {
    if (!this.isOpen) return;
    const { draft } = this.#session;
    showChanges(byId("reviewed"), this.#session);
    if (draft.unsaved.length === 0) this.#dialog.close();
    else if (JSON.stringify(draft.edits) !== this.#asking?.edits) this.refresh();
  }

  /** Asks again, since the draft or the folder has changed. @param {string} [refusal] Why the last Save failed. */
  async refresh(refusal) {
    if (!this.isOpen) return;
    const { edits } = this.#session.draft;
    const asking = (this.#asking = { edits: JSON.stringify(edits) });
    this.#present(null);
    showChanges(byId("reviewed"), this.#session);
    const review = await server.review(edits).catch(() => NO_ANSWER);
    if (asking === this.#asking) this.#present({ ...review, edits, problem: review.problem ?? refusal });
  }

  /** Does nothing until the review is there to be read, and allows it. */
  async confirm() {
    const review = this.#latest;
    if (!review?.approval) return;
    this.#present(null);
    const refusal = await this.#finish(review).catch(() => NO_ANSWER.problem);
    if (refusal) this.refresh(refusal);
    else this.#dialog.close();
  }

  #present(review) {
    this.#latest = review;
    this.#dialog.ariaBusy = !review;
    byId("confirm").disabled = !review?.approval;
    if (!review) return say("verdict", "Baking what changes…");
    const { diff = "", effects = [], problem } = review;
    const line = (text) => make({ "+": "ins", "-": "del" }[text[0]] ?? "span", {}, text.startsWith("@@") ? "⋯\n" : `${text}\n`);
    byId("diff").replaceChildren(...diff.split("\n").slice(1, -1).map(line));
    const failing = effects.filter(({ problem, failedBefore }) => problem && !failedBefore);
    byId("effects").replaceChildren(...[...failing, ...effects.filter((effect) => !failing.includes(effect))].map(row));
    say("verdict", problem ?? verdictOn(review, failing));
    byId("verdict").classList.toggle("problem", Boolean(problem) || !review.approval);
  }
}

function verdictOn({ approval, effects }, failing) {
  if (failing.length) return `${count(failing.length, "file")} would no longer bake. Drop or correct the change that breaks ${failing.length > 1 ? "them" : "it"}.`;
  if (!approval) return "Settle the changes that are marked above first.";
  const changed = effects.filter(({ problem }) => !problem).length;
  return changed ? `The shapes of ${count(changed, "file")} change.` : "No shape changes.";
}

/** @param {Effect} effect */
function row({ name, problem, failedBefore, warnings }) {
  const notes = warnings.map((warning) => make("p", { className: "warning" }, warning));
  if (problem) notes.push(make("p", { className: failedBefore ? "warning" : "problem" }, failedBefore ? `It fails already. ${problem}` : problem));
  return make("li", {}, make("b", {}, name), ...notes);
}
