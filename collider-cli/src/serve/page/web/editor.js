// The bar for drawing: which hitbox, which kind of shape, and on which frames.

import { showChips } from "./chips.js";
import { byId, isSame, make, onKey, say } from "./dom.js";
import { choicesOn, covers, narrowness } from "./frames.js";
import { hueOf } from "./shapes.js";
import { Tool } from "./tool.js";
import { boundsOf, fromBaked, kindOf, KINDS } from "./typed.js";

/** @typedef {import("./typed.js").Shape} Shape */

const NO_SPRITE = { Frames: [] };

export class Editor {
  /** Drawing is offered only where it can be saved. */
  isOffered = false;
  #session;
  #redraw;
  #tool = new Tool((shape) => this.#commit(shape));
  /** @type {?{hitbox: ?string}} What is being drawn. With no hitbox, the sprite's own shape. */
  #target = null;
  /** The choice of frames that was last picked, and the frame on which it was. */
  #over = {};
  /** The shape that was just drawn, until the bake has it. */
  #pending = null;
  #index = 0;
  #scene = null;

  /** @param {import("./session.js").Session} session @param {() => void} redraw */
  constructor(session, redraw) {
    [this.#session, this.#redraw] = [session, redraw];
    const button = ([kind, { label }]) => make("button", { value: kind, onclick: () => this.#turnInto(kind) }, label);
    byId("kinds").append(...Object.entries(KINDS).map(button));
    byId("new-hitbox").onsubmit = (event) => {
      event.preventDefault();
      this.#add(byId("hitbox-name").value.trim());
      event.target.reset();
      document.activeElement.blur();
    };
    byId("over").onchange = ({ target }) => this.#pickFrames(target.value);
    byId("erase").onclick = () => this.#draw([{ ...this.#typed(), shape: null }], null);
    byId("stage").addEventListener("pointerdown", () => this.#target && document.activeElement.blur());
    onKey("Escape", () => (this.#tool.isBusy ? this.#select(this.#target) : this.#select(null)));
    addEventListener("keydown", ({ key }) => {
      if (key !== "Enter" || !this.#tool.isBusy) return;
      this.#tool.close();
      redraw();
    });
  }

  /** Ends the drawing, for another sprite. */
  close() {
    this.#tool.cancel();
    [this.#target, this.#over] = [null, {}];
  }

  /** @param {number} index The frame in view. @param {?import("./stage.js").Scene} scene @returns {?Tool} */
  show(index, scene) {
    const { subject, isSettled } = this.#session;
    if (isSettled || index !== this.#index) this.#pending = null;
    [this.#index, this.#scene] = [index, scene];
    const isShown = this.isOffered && Boolean(scene?.source) && !subject.file;
    if (!isShown) this.close();
    byId("editor").hidden = !isShown;
    byId("tools").hidden = !this.#target;
    showChips(byId("targets"), isShown ? this.#chips() : []);
    if (this.#target) this.#showTools();
    say("hint", this.#target && `${KINDS[this.#tool.kind].hint} The right button moves the view.`);
    return this.#target && this.#tool;
  }

  #chips() {
    const names = new Set([...this.#hitboxes(), this.#target?.hitbox].filter(Boolean));
    const chip = (hitbox, name, hue, title) => {
      const isOn = this.#target?.hitbox === hitbox;
      return { name, hue, title, isOn, press: () => this.#select(isOn ? null : { hitbox }) };
    };
    const named = [...names].map((name, index) => chip(name, name, hueOf(index), "Draw this hitbox"));
    return [chip(null, "own shape", "#ffffff", "Correct the sprite's own shape"), ...named];
  }

  #showTools() {
    const [tool, typed] = [this.#tool, this.#typed()];
    tool.shape = this.#pending ?? typed?.shape ?? this.#baked(this.#target.hitbox)[0] ?? null;
    if (tool.shape && !tool.isBusy) tool.kind = kindOf(tool.shape);
    for (const button of byId("kinds").children) button.ariaPressed = button.value === tool.kind;
    const [select, choices] = [byId("over"), this.#choices()];
    if (!isSame(choices.map(({ label }) => label), [...select.options].map(({ text }) => text))) {
      select.replaceChildren(...choices.map(({ id, label }) => new Option(label, id)));
    }
    Object.assign(select, { value: this.#choice().id, hidden: this.#sprite().Frames.length < 2 });
    byId("erase").disabled = !typed?.isOwn;
  }

  #select(target) {
    this.#tool.cancel();
    [this.#target, this.#pending, this.#over] = [target, null, target === this.#target ? this.#over : {}];
    this.#redraw();
  }

  #add(hitbox) {
    const isNew = !this.#hitboxes().includes(hitbox);
    this.#select({ hitbox });
    if (!isNew) return;
    this.#over = { id: "all", index: this.#index };
    this.#commit(this.#start());
  }

  /** A shape that is still as it was baked becomes the baked one of that kind, if there is one. Others keep their bounds. */
  #turnInto(kind) {
    const { shape } = this.#tool;
    this.#tool.cancel();
    if (shape && kindOf(shape) === kind) return;
    const start = shape ?? this.#start();
    const isStart = (one) => isSame(one, start);
    const baked = [this.#baked(null), this.#baked(this.#target.hitbox)].find((shapes) => shapes.some(isStart));
    this.#commit(baked?.find((one) => kindOf(one) === kind) ?? KINDS[kind].within(boundsOf(start)));
  }

  /** The sprite's own shape, or on an empty frame the whole of it. */
  #start() {
    const { naturalWidth, naturalHeight } = this.#session.preview.art.images[this.#index];
    return this.#baked(null)[0] ?? { box: [0, 0, naturalWidth, naturalHeight] };
  }

  /** A hitbox's only shape moves to the frames that are picked, as long as it is not saved. */
  #pickFrames(id) {
    const [{ hitbox }, typed, { preview, edits }] = [this.#target, this.#typed(), this.#session];
    this.#over = { id, index: this.#index };
    const isOnlyShape = hitbox && typed && preview.typed.filter((one) => one.hitbox === hitbox).length === 1;
    const isSaved = `hitboxes.${hitbox}` in edits.seen;
    if (!isOnlyShape || isSaved) return this.#redraw();
    this.#draw([{ ...typed, shape: null }, { hitbox, frames: this.#choice().frames, shape: typed.shape }], typed.shape);
  }

  /** A narrower shape on this frame would hide the new one, so it goes. */
  #commit(shape) {
    const [typed, { frames }] = [this.#typed(), this.#choice()];
    const hidesIt = typed && narrowness(typed.frames) > narrowness(frames);
    this.#draw([...(hidesIt ? [{ ...typed, shape: null }] : []), { hitbox: this.#target.hitbox, frames, shape }], shape);
  }

  #draw(shapes, pending) {
    this.#pending = pending;
    this.#session.edit((edits) => edits.draw(shapes.map(({ hitbox, frames, shape }) => ({ hitbox, frames, shape }))));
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
    const present = typed ? choices.find(({ frames }) => isSame(frames, typed.frames)) : untyped;
    return choices.indexOf(picked) > choices.indexOf(present) ? picked : present;
  }

  /** The target's typed shape that is in force on this frame. */
  #typed() {
    const isInForce = ({ hitbox, frames }) => hitbox === this.#target.hitbox && covers(frames, this.#sprite(), this.#index);
    return this.#session.preview.typed?.findLast(isInForce);
  }

  /** @returns {Shape[]} */
  #baked(hitbox) {
    const frame = this.#sprite().Frames[this.#index];
    const shapes = hitbox === null ? frame : Object.hasOwn(frame?.Hitboxes ?? {}, hitbox) && frame.Hitboxes[hitbox];
    return shapes ? fromBaked(shapes, this.#scene) : [];
  }

  #hitboxes() {
    const typed = (this.#session.preview.typed ?? []).map(({ hitbox }) => hitbox);
    return [...Object.keys(this.#sprite().Frames[this.#index]?.Hitboxes ?? {}), ...typed];
  }

  #sprite() {
    return this.#session.preview.layout?.sprite ?? NO_SPRITE;
  }
}
