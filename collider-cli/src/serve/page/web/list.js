// The folder's sprites and maps, then the dropped files.

import { byId, isSame, make, onKey } from "./dom.js";
import { nameOf } from "./session.js";

/** @typedef {import("./server.js").Subject & {broken?: boolean, frames?: string[]}} Item */

/** The most frames of one atlas that a filter lists. */
const MOST_FRAMES = 100;

export class List {
  /** @type {?Item[]} */
  #items = null;
  /** @type {Item[]} */
  #dropped = [];
  #chosen = null;
  /** @type {string[]} */
  #unsaved = [];
  #choose;

  /** @param {(subject: Item) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    byId("filter").oninput = () => this.#render();
    byId("filter").onkeydown = (event) => {
      if (!["Enter", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      this.#press(this.#buttons()[0]);
    };
    onKey("ArrowDown", () => this.#step(1));
    onKey("ArrowUp", () => this.#step(-1));
    onKey("/", () => byId("filter").focus());
  }

  /** @param {Item[]} items */
  setItems(items) {
    const outline = (list) => list?.map(({ name, broken, frames }) => [name, broken, frames]);
    const isKnown = isSame(outline(items), outline(this.#items));
    this.#items = items;
    if (!isKnown) this.#render();
  }

  /** @param {File} file */
  addDropped(file) {
    const subject = { name: file.name, file };
    byId("filter").value = "";
    this.#dropped = [...this.#dropped.filter(({ name }) => name !== file.name), subject];
    this.#render();
    this.#choose(subject);
  }

  /** @param {?File} dropped */
  removeDropped(dropped) {
    this.#dropped = this.#dropped.filter(({ file }) => file !== dropped);
    this.#render();
  }

  /** @param {Item} subject */
  mark(subject) {
    this.#chosen = subject;
    this.#markRows()?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {string[]} names Of the sprites and maps that have edits. */
  markUnsaved(names) {
    if (isSame(names, this.#unsaved)) return;
    this.#unsaved = names;
    this.#markRows();
  }

  /** Tab stops at one row alone, and the arrows reach the rest. Gives the chosen row. */
  #markRows() {
    const buttons = this.#buttons();
    const ofFile = buttons.filter(({ subject }) => subject.name === this.#chosen?.name && subject.file === this.#chosen.file);
    const chosen = ofFile.find(({ subject }) => subject.frame === this.#chosen.frame) ?? ofFile[0];
    for (const button of buttons) {
      Object.assign(button, { ariaCurrent: button === chosen, tabIndex: button === (chosen ?? buttons[0]) ? 0 : -1 });
      button.classList.toggle("unsaved", this.#unsaved.includes(nameOf(button.subject)));
    }
    return chosen;
  }

  #render() {
    const words = byId("filter").value.toLowerCase().split(/\s+/);
    const fits = (text) => words.every((word) => text.toLowerCase().includes(word));
    const found = (item) => {
      if (fits(item.name)) return [item];
      const frames = (item.frames ?? []).map((label, frame) => ({ name: item.name, frame, label }));
      return frames.filter(({ name, label }) => fits(`${name} ${label}`)).slice(0, MOST_FRAMES);
    };
    const groups = Map.groupBy([...(this.#items ?? []), ...this.#dropped].flatMap(found), headingOf);
    const rows = new DocumentFragment();
    // Those in no sub-folder have no heading, so they come first.
    for (const [heading, subjects] of [...groups].sort(([a], [b]) => Boolean(a) - Boolean(b))) {
      if (heading) rows.append(make("h2", {}, heading));
      subjects.forEach((subject) => rows.append(this.#row(subject)));
    }
    if (groups.size === 0) rows.append(make("p", {}, this.#items?.length ? "No name fits" : "No art here"));
    const hadFocus = byId("list").contains(document.activeElement);
    byId("list").replaceChildren(rows);
    const chosen = this.#markRows();
    if (hadFocus) chosen?.focus({ preventScroll: true });
  }

  #row(subject) {
    const { name, label, broken, isMap } = subject;
    const row = make("button", { subject, title: name, onclick: () => this.#choose(subject) }, label ?? name.split("/").at(-1));
    row.classList.toggle("broken", Boolean(broken));
    row.classList.toggle("map", Boolean(isMap));
    return row;
  }

  #buttons() {
    return [...byId("list").querySelectorAll("button")];
  }

  #step(by) {
    const buttons = this.#buttons();
    this.#press(buttons[buttons.findIndex((button) => button.ariaCurrent === "true") + by]);
  }

  #press(button) {
    button?.focus();
    button?.click();
  }
}

function headingOf({ name, file, label }) {
  if (file) return "Opened here";
  return label ? name : name.slice(0, name.lastIndexOf("/") + 1);
}
