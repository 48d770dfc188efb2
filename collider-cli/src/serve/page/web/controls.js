// A control for each option. Names, help and defaults come from the server; only their look is here.

import { byId, make } from "./dom.js";

/** A slider's least value, greatest value and step. Its box takes any value. */
const GROUPS = {
  "Parts and outlines": {
    tolerance: [0, 10, 0.25],
    max_parts: [1, 33, 1],
    max_part_vertices: [3, 16, 1],
    min_edge: [0, 4, 0.02],
  },
  Hull: { max_vertices: [3, 16, 1], epsilon: [0, 100, 0.5], fit: null },
  "Solid pixels": {
    threshold: [0, 255, 1],
    dilate: [-16, 16, 0.5],
    min_area: [0, 200, 1],
    scale: [0.05, 4, 0.05],
    fill_holes: null,
    combine: null,
  },
  Drawings: { solid: null, lighting: null, min_region_area: [1, 1000, 1] },
  Frames: { frame_width: null, frame_height: null, margin: null, spacing: null, layer: null },
  Coordinates: { origin: null, y_up: null, pixels_per_unit: null },
};
const OPEN = ["Parts and outlines", "Hull", "Solid pixels"];
/** `shapes` has the toggles, and `exclude` says nothing about one sprite. */
const ELSEWHERE = ["shapes", "exclude"];

/** A word as `colliders.toml` spells it. */
export const spelled = (word) => word.trim().toLowerCase().replace("-", "_");

export class Controls {
  #rows = [];

  /** `change` gets an option's name and items, or only the name to go back to the saved value. */
  constructor(options, change) {
    const rows = new Map();
    for (const option of options.filter(({ name }) => !ELSEWHERE.includes(name))) {
      rows.set(option.name, row(option, (items) => change(option.name, items)));
    }
    this.#rows = [...rows.values()];
    for (const [title, members] of Object.entries(GROUPS)) {
      const elements = Object.keys(members).map((name) => rows.get(name).element);
      const group = make("details", { open: OPEN.includes(title) }, make("summary", {}, title));
      group.append(...elements);
      byId("controls").append(group);
    }
  }

  show(stated, changes) {
    for (const { option, element, inputs } of this.#rows) {
      const items = changes[option.name] ?? stated[option.name] ?? [option.initial ?? ""];
      element.classList.toggle("changed", option.name in changes);
      inputs.forEach((input) => input.show(items.join(", ")));
    }
  }

  /** Brings the group that holds an option into view. */
  reveal(name) {
    const group = byId(name).closest("details");
    group.open = true;
    group.scrollIntoView({ block: "nearest" });
  }
}

function row(option, change) {
  const inputs = inputsFor(option, change);
  inputs[0].id = option.name;
  const label = make("label", { htmlFor: option.name }, option.name);
  const undo = { className: "undo", ariaLabel: `Undo ${option.name}`, onclick: () => change() };
  const heading = make("span", {}, label, make("button", undo, "↺"));
  const element = make("div", { className: "control", title: option.help }, heading, ...inputs);
  return { option, element, inputs };
}

function inputsFor(option, change) {
  if (option.kind === "switch") return [checkbox(change)];
  if (option.name === "origin") {
    const places = choices(option, ["center", "top_left", "pivot", "0.5, 1"], change);
    places.classList.add("wide");
    places.lastChild.textContent = "feet";
    return [box(option, change), places];
  }
  if (option.form.includes("|")) return [choices(option, option.form.split("|"), change)];
  const range = Object.assign({}, ...Object.values(GROUPS))[option.name];
  return [box(option, change), ...(range ? [slider(option, range, change)] : [])];
}

const itemsOf = (option, text) =>
  option.kind === "list" ? text.split(",").map((item) => item.trim()) : [text];

function checkbox(change) {
  const input = make("input", { type: "checkbox", onchange: () => change([String(input.checked)]) });
  input.show = (text) => (input.checked = spelled(text) === "true");
  return input;
}

function choices(option, words, change) {
  const button = (word) =>
    make("button", { value: word, onclick: () => change(itemsOf(option, word)) }, word);
  const buttons = words.map(button);
  const group = make("span", { className: "segments", role: "group", ariaLabel: option.name }, ...buttons);
  group.show = (text) => buttons.forEach((one) => (one.ariaPressed = one.value === spelled(text)));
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
  input.show = (text) => (input.value = spelled(text) === "none" ? max : text);
  return input;
}
