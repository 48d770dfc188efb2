// The folder's sprites, then the dropped files.

import { byId, make, onKey } from "./dom.js";

export class List {
  #sprites = [];
  #dropped = [];
  #chosen = null;
  #choose;

  /** `choose` gets a sprite's `name`, with its `file` if it was dropped. */
  constructor(choose) {
    this.#choose = choose;
    byId("filter").oninput = () => this.#render();
    byId("filter").onkeydown = (event) => {
      if (["Enter", "ArrowDown"].includes(event.key)) this.#press(this.#buttons()[0]);
    };
    onKey("ArrowDown", () => this.#step(1));
    onKey("ArrowUp", () => this.#step(-1));
    onKey("/", () => byId("filter").focus());
    this.#acceptFiles();
  }

  setSprites(sprites) {
    const outline = (list) => JSON.stringify(list.map(({ name, broken }) => [name, broken]));
    const isSame = sprites.length > 0 && outline(sprites) === outline(this.#sprites);
    this.#sprites = sprites;
    if (!isSame) this.#render();
  }

  mark(subject) {
    this.#chosen = subject;
    for (const button of this.#buttons()) {
      button.ariaCurrent = this.#isChosen(button.subject);
      if (this.#isChosen(button.subject)) button.scrollIntoView({ block: "nearest" });
    }
  }

  #acceptFiles() {
    byId("pick").onclick = () => byId("file").click();
    byId("file").onchange = async ({ target }) => {
      await this.#add(target.files);
      target.value = "";
    };
    addEventListener("paste", (event) => this.#add(event.clipboardData.files));
    for (const type of ["dragover", "dragleave", "drop"]) {
      addEventListener(type, (event) => {
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
        if (type === "drop") this.#add(event.dataTransfer.files);
      });
    }
  }

  async #add(files) {
    for (const original of [...files]) {
      // A browser stops reading a file once it is saved again, and cannot read a folder at all.
      const bytes = await original.arrayBuffer().catch(() => "");
      const subject = { name: original.name, file: new File([bytes], original.name) };
      this.#dropped = [...this.#dropped.filter(({ name }) => name !== subject.name), subject];
      byId("filter").value = "";
      this.#render();
      this.#choose(subject);
    }
  }

  #render() {
    const words = byId("filter").value.toLowerCase().split(/\s+/);
    const fits = ({ name }) => words.every((word) => name.toLowerCase().includes(word));
    const groups = Map.groupBy([...this.#sprites, ...this.#dropped].filter(fits), ({ name, file }) =>
      file ? "Opened here" : name.slice(0, name.lastIndexOf("/") + 1),
    );
    const rows = new DocumentFragment();
    // Those in no sub-folder have no heading, so they come first.
    for (const [heading, subjects] of [...groups].sort(([a], [b]) => Boolean(a) - Boolean(b))) {
      if (heading) rows.append(make("h2", {}, heading));
      subjects.forEach((subject) => rows.append(this.#row(subject)));
    }
    if (groups.size === 0) rows.append(make("p", {}, this.#sprites.length ? "No name fits" : "No art here"));
    byId("list").replaceChildren(rows);
  }

  #row(subject) {
    const { name, broken } = subject;
    const properties = {
      subject,
      title: name,
      className: broken ? "broken" : "",
      ariaCurrent: this.#isChosen(subject),
      onclick: () => this.#choose(subject),
    };
    return make("button", properties, name.slice(name.lastIndexOf("/") + 1));
  }

  #isChosen({ name, file }) {
    return name === this.#chosen?.name && file === this.#chosen.file;
  }

  #buttons() {
    return [...byId("list").querySelectorAll("button")];
  }

  #step(by) {
    const buttons = this.#buttons();
    this.#press(buttons[buttons.findIndex((button) => this.#isChosen(button.subject)) + by]);
  }

  #press(button) {
    button?.focus();
    button?.click();
  }
}
