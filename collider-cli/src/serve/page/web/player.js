// Which frame is shown: the strip of frames, the tags, and the clock.

import { byId, make, onKey } from "./dom.js";
import { hueOf } from "./shapes.js";

export class Player {
  #images = [];
  #frames = [];
  #tags = [];
  #step = 0;
  #timer = null;
  #moved;
  /** The frames of the chosen tag, in playing order. */
  #order = [0];

  constructor(moved) {
    this.#moved = moved;
    onKey(" ", (byId("play").onclick = () => this.#play(!this.#timer)));
    onKey("ArrowRight", () => this.#stopAt(this.#step + 1));
    onKey("ArrowLeft", () => this.#stopAt(this.#step - 1 + this.#order.length));
    byId("tag").onchange = () => {
      this.#step = 0;
      this.#arrange();
      this.#play(true);
    };
  }

  get index() {
    return this.#order[this.#step];
  }

  /** Keeps the place and the tag where it can, since an option or a save changed the same sprite. */
  load(images, sprite) {
    const [tags, old] = [sprite?.Tags ?? [], this.#frames];
    const isSame = images === this.#images && JSON.stringify(tags) === JSON.stringify(this.#tags);
    [this.#images, this.#tags, this.#frames] = [images, tags, sprite?.Frames ?? []];
    byId("player").hidden = images.length < 2;
    byId("rate").hidden = this.#frames.every((frame) => frame.Milliseconds);
    if (!isSame) {
      this.#listTags();
      this.#arrange();
    } else if (old !== this.#frames) {
      this.#markHitboxes();
    }
    this.#go(this.#step);
  }

  /** Starts over, on all frames, at the next `load`. With a `frame` it stops there. @param {number} [frame] */
  rewind(frame) {
    [this.#step, this.#images] = [frame ?? 0, null];
    byId("tag").selectedIndex = 0;
    if (frame !== undefined) this.#setPlaying(false);
  }

  #listTags() {
    const chosen = byId("tag").value;
    const options = this.#tags.map(({ Name }) => new Option(Name, Name, false, Name === chosen));
    byId("tag").replaceChildren(new Option("All frames", ""), ...options);
    byId("tag").hidden = options.length === 0;
  }

  #arrange() {
    const all = this.#images.length ? [...this.#images.keys()] : [0];
    this.#order = this.#tags[byId("tag").selectedIndex - 1]?.Frames ?? all;
    const thumbnail = (index) => {
      const onclick = () => this.#stopAt(this.#order.indexOf(index));
      const image = Object.assign(this.#images[index], { alt: `Frame ${index}`, draggable: false });
      image.classList.toggle("small", Math.max(image.naturalWidth, image.naturalHeight) < 44);
      return make("button", { index, onclick, tabIndex: -1, title: this.#frames[index]?.Name ?? "" }, image, make("span"));
    };
    byId("film").replaceChildren(...(this.#images.length > 1 ? [...new Set(this.#order)] : []).map(thumbnail));
    this.#markHitboxes();
  }

  /** A dot under each frame for each hitbox that it has. */
  #markHitboxes() {
    const dot = ([name, { Vertices }], at) => {
      const mark = make("i", { title: name, hidden: Vertices.length === 0 });
      mark.style.background = hueOf(at);
      return mark;
    };
    for (const { index, lastChild } of byId("film").children) {
      lastChild.replaceChildren(...Object.entries(this.#frames[index]?.Hitboxes ?? {}).map(dot));
    }
  }

  #play(isOn) {
    this.#setPlaying(isOn);
    this.#go(this.#step);
  }

  #setPlaying(isOn) {
    clearTimeout(this.#timer);
    this.#timer = null;
    byId("play").textContent = isOn ? "Pause" : "Play";
    if (isOn) this.#wait();
  }

  #wait() {
    const rate = Math.max(byId("rate").firstChild.valueAsNumber || 10, 1);
    const advance = () => {
      this.#step = (this.#step + 1) % this.#order.length;
      this.#wait();
      if (this.#order.length > 1) this.#go(this.#step);
    };
    this.#timer = setTimeout(advance, this.#frames[this.index]?.Milliseconds || 1000 / rate);
  }

  #stopAt(step) {
    this.#step = step;
    this.#play(false);
  }

  #go(step) {
    this.#step = step % this.#order.length;
    const { Name, Milliseconds } = this.#frames[this.index] ?? {};
    const facts = [`frame ${this.index}`, Name, Milliseconds && `${Milliseconds} ms`];
    byId("frame").value = facts.filter(Boolean).join(" · ");
    const film = byId("film");
    for (const button of film.children) button.ariaCurrent = button.index === this.index;
    const { offsetLeft = 0, offsetWidth = 0 } = film.querySelector("[aria-current=true]") ?? {};
    film.scrollLeft = Math.min(Math.max(film.scrollLeft, offsetLeft + offsetWidth - film.clientWidth), offsetLeft);
    this.#moved();
  }
}
