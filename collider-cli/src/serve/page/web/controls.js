// A control for each option. All that is known of an option comes from the server.

import { byId, make, showChoices } from "./dom.js";

/** @typedef {{name: string, help: string, initial: ?string, kind: string, words: string[], group: string, slider: ?number[], isFor: Record<string, boolean>}} Option */

/** How many of the groups start open. */
const OPEN = 3;
/** Each of these options shows in none but these shapes. */
const SHAPES_TUNED_BY = {
  tolerance: ["parts", "outline", "regions"],
  max_parts: ["parts", "regions"],
  max_part_vertices: ["parts", "regions"],
  effort: ["parts", "regions"],
  min_edge: ["parts", "regions"],
  standing: ["capsule", "circle", "box"],
};

export class Controls {
  #session;
  #rows = [];

  /** @param {Option[]} options @param {import("./session.js").Session} session */
  constructor(options, session) {
    this.#session = session;
    const groups = new Map();
    for (const option of options) {
      if (!groups.has(option.group)) {
        const open = groups.size < OPEN;
        groups.set(option.group, make("details", { open }, make("summary", {}, option.group)));
      }
      this.#rows.push(this.#row(option));
      groups.get(option.group).append(this.#rows.at(-1).element);
    }
    byId("controls").append(...groups.values());
    byId("scope").onchange = ({ target }) => {
      session.scope = target.value;
      session.tell("change");
    };
  }

  show() {
    const { subject, scope, hitbox, tuned, edits, preview } = this.#session;
    const kind = subject?.isMap ? "map" : "sprite";
    const ofHitbox = hitbox === null ? [] : [["hitbox", `the hitbox ${hitbox}`]];
    showChoices(byId("scope"), [...ofHitbox, ["file", `this ${kind}`], ["folder", `every ${kind} in its folder`]]);
    Object.assign(byId("scope"), { value: scope, disabled: !subject || Boolean(subject.file) });
    const options = this.#session.options(tuned);
    for (const { option, element, inputs } of this.#rows) {
      const isOwn = scope === "folder" && Boolean(preview.stated?.unlikeFolder.includes(option.name));
      element.hidden = !option.isFor[tuned === null ? kind : "hitbox"] && !(isOwn && kind === "sprite");
      element.classList.toggle("changed", edits.some((edit) => this.#sets(edit, option.name)));
      element.classList.toggle("own", isOwn);
      inputs.forEach((input) => input.show((options[option.name] ?? [option.initial ?? ""]).join(", ")));
    }
  }

  /** Brings the group that holds an option into view. @param {string} name */
  reveal(name) {
    const group = byId(name).closest("details");
    group.open = true;
    group.scrollIntoView({ block: "nearest" });
  }

  /** The shape that the option is for is shown if need be, but whether it is baked is a change of its own. */
  #set(option, items) {
    const session = this.#session;
    const [needed, { tuned, subject, shapes, shown }] = [SHAPES_TUNED_BY[option], session];
    const isSeen = (shape) => shapes.includes(shape) || shown.has(shape);
    if (needed && tuned === null && !subject?.isMap && !needed.some(isSeen)) shown.add(needed[0]);
    session.edit({ kind: "set", scope: session.filesScope, hitbox: tuned, option, items });
  }

  #sets(edit, option) {
    return edit.kind === "set" && edit.option === option && edit.hitbox === this.#session.tuned;
  }

  #row(option) {
    const [{ name }, session] = [option, this.#session];
    const inputs = inputsFor(option, (items) => this.#set(name, items));
    inputs[0].id = name;
    // Each button is about to hide, so it hands the focus to the row's last input.
    const button = (properties, label, press) => {
      const onclick = () => {
        (inputs.at(-1).firstElementChild ?? inputs.at(-1)).focus();
        press();
      };
      return make("button", { ...properties, onclick }, label);
    };
    const drop = () => session.revise((draft) => draft.drop((edit) => session.edits.includes(edit) && this.#sets(edit, name)));
    const spread = { className: "spread", ariaLabel: `Give ${name} to the folder`, title: "The rest of the folder has another value" };
    const heading = make(
      "span",
      {},
      make("label", { htmlFor: name }, name),
      button({ className: "undo", ariaLabel: `Undo ${name}` }, "↺", drop),
      button(spread, "to all", () => this.#set(name, session.options(null)[name])),
    );
    return { option, inputs, element: make("div", { className: "control", title: option.help }, heading, ...inputs) };
  }
}

function inputsFor(option, change) {
  if (option.kind === "switch") return [checkbox(change)];
  if (["origin", "tile_shape"].includes(option.name)) {
    const words = choices(option, option.words, change);
    words.classList.add("wide");
    return option.kind === "list" ? [box(option, change), words] : [words];
  }
  if (option.words.length && option.kind !== "list") return [choices(option, option.words, change)];
  return [box(option, change), ...(option.slider ? [slider(option, option.slider, change)] : [])];
}

const itemsOf = (option, text) =>
  option.kind === "list" ? text.split(",").map((item) => item.trim()) : [text];

function checkbox(change) {
  const input = make("input", { type: "checkbox", onchange: () => change([String(input.checked)]) });
  input.show = (text) => (input.checked = text === "true");
  return input;
}

function choices(option, words, change) {
  const button = (word) =>
    make("button", { value: word, onclick: () => change(itemsOf(option, word)) }, word);
  const buttons = words.map(button);
  const group = make("span", { className: "segments", role: "group", ariaLabel: option.name }, ...buttons);
  group.show = (text) => buttons.forEach((one) => (one.ariaPressed = one.value === text));
  return group;
}

function box(option, change) {
  const input = make("input", { type: "text", spellcheck: false, autocomplete: "off" });
  let isBeingTyped = false;
  input.oninput = () => (isBeingTyped = true);
  input.onblur = () => (isBeingTyped = false);
  input.onchange = () => {
    isBeingTyped = false;
    const text = input.value || option.initial;
    change(text ? itemsOf(option, text) : []);
  };
  input.show = (text) => isBeingTyped || (input.value = text);
  return input;
}

/** Where an option may be `none`, that is the slider's far end. */
function slider(option, [min, max, step], change) {
  const input = make("input", { type: "range", min, max, step, ariaLabel: option.name });
  const isNone = () => option.initial === "none" && input.valueAsNumber === max;
  input.oninput = () => change([isNone() ? "none" : input.value]);
  input.show = (text) => (input.value = text === "none" ? max : text);
  return input;
}
