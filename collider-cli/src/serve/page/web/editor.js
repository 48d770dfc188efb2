// The bar for drawing: which hitbox, which kind of shape, and on which frames.

import { showChips } from "./chips.js";
import { byId, isSame, make, onKey, say, showChoices } from "./dom.js";
import { choicesOn, covers, narrowness } from "./frames.js";
import { hueOf } from "./shapes.js";
import { Tool } from "./tool.js";
import { boundsOf, fromBaked, isNothing, kindOf, KINDS, NOTHING } from "./typed.js";

/** @typedef {import("./typed.js").Shape} Shape */

const NO_SPRITE = { Frames: [] };

export class Editor {
  /** Drawing is offered only where it can be saved. */
  isOffered = false;
  tool = new Tool((shape) => {
    if (this.#added) this.#added.isDrawn = true;
    this.#commit(shape);
  });
  #session;
  /** Whether the session's hitbox is being drawn, or with none the sprite's own shape. */
  #isOn = false;
  /** The choice of frames that was last picked, and the frame on which it was. */
  #over = {};
  /** @type {?{index: number, isDrawn?: boolean}} A hitbox that was just added on a frame, and whose frames are still open. */
  #added = null;
  #index = 0;
  #scene = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    const button = ([kind, { label }]) => make("button", { value: kind, onclick: () => this.#turnInto(kind) }, label);
    byId("kinds").append(...Object.entries(KINDS).map(button));
    for (const [id, take] of [["new-hitbox", (name) => this.#add(name)], ["rename", (name) => this.#rename(name)]]) {
      byId(id).onsubmit = (event) => {
        event.preventDefault();
        const name = event.target[0].value.trim();
        event.target.reset();
        document.activeElement.blur();
        take(name);
      };
    }
    byId("rename").oninput = ({ target }) => {
      const name = target.value.trim();
      target.setCustomValidity(name !== session.hitbox && this.#hitboxes().includes(name) ? `There is a hitbox called ${name} already.` : "");
    };
    byId("over").onchange = ({ target }) => this.#pickFrames(target.value);
    byId("erase").onclick = () => this.#draw({ frames: this.#choice().frames, shape: this.#chosenDrawing() ? null : NOTHING });
    byId("delete").onclick = () => this.#rename(null);
    byId("stage").addEventListener("pointerdown", () => this.#isOn && document.activeElement.blur());
    onKey("Escape", () => {
      if (!this.tool.isBusy) this.#select(false);
      this.tool.cancel();
      session.tell("change");
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Enter" || !this.tool.isBusy) return;
      this.tool.close();
      session.tell("change");
    });
  }

  /** Starts on another subject. A map's tile is there to have its shape drawn, for its frame alone. */
  open() {
    const { from, frame } = this.#session.subject;
    this.#select(Boolean(from));
    if (from) this.#over = { id: "frame", index: frame };
  }

  /** @param {number} index The frame in view. @param {?import("./stage.js").Scene} scene @returns {?Tool} */
  show(index, scene) {
    const { subject, hitbox, isSettled } = this.#session;
    [this.#index, this.#scene] = [index, scene];
    if (hitbox !== null && isSettled && !this.#hitboxes().includes(hitbox)) this.#select(false);
    const isShown = this.isOffered && Boolean(scene?.source) && !subject.file && !subject.isMap;
    const isOn = isShown && this.#isOn;
    byId("editor").hidden = !isShown;
    byId("tools").hidden = !isOn;
    byId("whole").hidden = !isOn || this.#session.hitbox === null;
    showChips(byId("targets"), isShown ? this.#chips() : []);
    if (isOn) this.#showTools();
    say("hint", isOn ? `${KINDS[this.tool.kind].hint} The right button moves the view.` : null);
    return isOn ? this.tool : null;
  }

  #chips() {
    const chip = (hitbox, name, hue, title) => {
      const isOn = this.#isOn && this.#session.hitbox === hitbox;
      const press = () => {
        this.#select(!isOn, isOn ? null : hitbox);
        this.#session.tell("change");
      };
      return { name, hue, title, isOn, press };
    };
    const named = this.#hitboxes().map((name, index) => chip(name, name, hueOf(index), `Draw and tune ${name}`));
    return [chip(null, "own shape", "#ffffff", "Correct the sprite's own shape"), ...named];
  }

  #showTools() {
    const [{ tool }, { hitbox }] = [this, this.#session];
    const shape = this.#typed()?.shape ?? this.#baked(hitbox)[0];
    tool.shape = shape && !isNothing(shape) ? shape : null;
    if (tool.shape && !tool.isBusy) tool.kind = kindOf(tool.shape);
    for (const button of byId("kinds").children) button.ariaPressed = button.value === tool.kind;
    const [choice, drawing] = [this.#choice(), this.#chosenDrawing()];
    showChoices(byId("over"), this.#choices().map(({ id, label }) => [id, label]));
    Object.assign(byId("over"), { value: choice.id, hidden: this.#sprite().Frames.length < 2 });
    const restores = Boolean(drawing) && isNothing(drawing.shape);
    Object.assign(byId("erase"), {
      textContent: restores ? "Restore" : "Remove",
      title: drawing ? `Go back to what there was ${choice.label}` : `Have no shape ${choice.label}`,
      disabled: !drawing && !(tool.shape && choice.frames),
    });
    byId("rename")[0].defaultValue = hitbox ?? "";
  }

  #select(isOn, hitbox = null) {
    const session = this.#session;
    this.tool.cancel();
    byId("rename").reset();
    byId("rename")[0].setCustomValidity("");
    [this.#isOn, this.#over, this.#added, session.hitbox] = [isOn, {}, null, hitbox];
    if (hitbox !== null) session.scope = "hitbox";
    else if (session.scope === "hitbox") session.scope = "file";
  }

  #add(hitbox) {
    const isNew = !this.#hitboxes().includes(hitbox);
    this.#select(true, hitbox);
    if (!isNew) return this.#session.tell("change");
    [this.#over, this.#added] = [{ id: "all", index: this.#index }, { index: this.#index }];
    this.#commit(this.#start());
  }

  /** With no name, deletes it. */
  #rename(to) {
    const { hitbox } = this.#session;
    if (to === hitbox) return;
    this.#select(to !== null, to);
    this.#session.edit({ kind: "rename", hitbox, to });
  }

  /** A shape that is still as it was baked becomes the baked one of that kind, if there is one. Others keep their bounds. */
  #turnInto(kind) {
    const { shape } = this.tool;
    this.tool.cancel();
    if (shape && kindOf(shape) === kind) return;
    const start = shape ?? this.#start();
    const isStart = (one) => isSame(one, start);
    const baked = [this.#baked(null), this.#baked(this.#session.hitbox)].find((shapes) => shapes.some(isStart));
    this.#commit(baked?.find((one) => kindOf(one) === kind) ?? KINDS[kind].within(boundsOf(start)));
  }

  /** The sprite's own shape, or on an empty frame the whole of it. */
  #start() {
    const { naturalWidth, naturalHeight } = this.#session.preview.art.images[this.#index];
    return this.#baked(null)[0] ?? { box: [0, 0, naturalWidth, naturalHeight] };
  }

  /**
   * A new hitbox starts on all frames, and moves to those that are picked for it, until a pick is made on another frame. Once
   * it is drawn, only the first pick on its own frame moves it. Any other pick only says what the next drawing is for.
   */
  #pickFrames(id) {
    const [added, typed] = [this.#added, this.#typed()];
    const { index, isPicked } = this.#over;
    const moves = added && typed && (added.isDrawn ? added.index === this.#index && !isPicked : index === this.#index || !isPicked);
    if (!moves) this.#added = null;
    this.#over = { id, index: this.#index, isPicked: true };
    if (moves) this.#draw({ frames: typed.frames, shape: null }, { frames: this.#choice().frames, shape: typed.shape });
    else this.#session.tell("change");
  }

  /** Narrower shapes on this frame would hide the new one, so they go. */
  #commit(shape) {
    const { frames } = this.#choice();
    const hiding = this.#onFrame().filter((typed) => typed.isOwn && narrowness(typed.frames) > narrowness(frames));
    this.#draw(...hiding.map((typed) => ({ frames: typed.frames, shape: null })), { frames, shape });
  }

  #draw(...drawings) {
    this.#session.edit(...drawings.map((drawing) => ({ kind: "draw", hitbox: this.#session.hitbox, ...drawing })));
  }

  #choices() {
    return choicesOn(this.#sprite(), this.#index, this.#typed()?.frames);
  }

  /** What was picked on this frame. Else the narrower of the last pick and the shape here, so no drag does more than it seems to. */
  #choice() {
    const [choices, typed] = [this.#choices(), this.#typed()];
    const picked = choices.find(({ id }) => id === this.#over.id);
    if (picked && this.#over.index === this.#index) return picked;
    const untyped = this.#sprite().Frames.length > 1 ? choices.at(-1) : choices[0];
    const isTyped = typed && (typed.frames || !isNothing(typed.shape));
    const present = isTyped ? choices.find(({ frames }) => isSame(frames, typed.frames)) : untyped;
    return choices.indexOf(picked) > choices.indexOf(present) ? picked : present;
  }

  /** The sprite's own drawing for just the chosen frames. */
  #chosenDrawing() {
    return this.#onFrame().findLast(({ frames, isOwn }) => isOwn && isSame(frames, this.#choice().frames));
  }

  /** The typed shape that is in force on this frame. */
  #typed() {
    return this.#onFrame().at(-1);
  }

  #onFrame() {
    return this.#session.typed.filter(({ hitbox, frames }) => hitbox === this.#session.hitbox && covers(frames, this.#sprite(), this.#index));
  }

  /** @returns {Shape[]} */
  #baked(hitbox) {
    const frame = this.#sprite().Frames[this.#index];
    const shapes = hitbox === null ? frame : Object.hasOwn(frame?.Hitboxes ?? {}, hitbox) && frame.Hitboxes[hitbox];
    return shapes ? fromBaked(shapes, this.#scene) : [];
  }

  #hitboxes() {
    const { preview, typed, hitbox, isSettled } = this.#session;
    const coming = [...typed.map((one) => one.hitbox), isSettled ? null : hitbox].filter((name) => name !== null);
    return [...new Set([...Object.keys(preview.hitboxes ?? {}), ...coming])];
  }

  #sprite() {
    return this.#session.preview.layout?.sprite ?? NO_SPRITE;
  }
}
