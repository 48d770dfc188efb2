// A control for each option. All that is known of an option comes from the server.

import { byId, make } from "./dom.js";

/** How many of the groups start open. */
const OPEN = 3;

/** A word as `colliders.toml` spells it. */
export const spelled = (word) => word.trim().toLowerCase().replace("-", "_");

export class Controls {
  #rows = [];

  /** `change` gets an option's name and items, or only the name to go back to the saved value. */
  constructor(options, change) {
    const groups = new Map();
    for (const option of options) {
      if (!groups.has(option.group)) {
        const open = groups.size < OPEN;
        groups.set(option.group, make("details", { open }, make("summary", {}, option.group)));
      }
      this.#rows.push(row(option, (items) => change(option.name, items)));
      groups.get(option.group).append(this.#rows.at(-1).element);
    }
    byId("controls").append(...groups.values());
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
  // The button is about to hide, so it hands the focus to the row's last input.
  const onclick = () => {
    (inputs.at(-1).firstElementChild ?? inputs.at(-1)).focus();
    change();
  };
  const undo = { className: "undo", ariaLabel: `Undo ${option.name}`, onclick };
  const heading = make("span", {}, label, make("button", undo, "↺"));
  const element = make("div", { className: "control", title: option.help }, heading, ...inputs);
  return { option, element, inputs };
}

function inputsFor(option, change) {
  if (option.kind === "switch") return [checkbox(change)];
  if (option.name === "origin") {
    const places = choices(option, [...option.words, "0.5, 1"], change);
    places.classList.add("wide");
    places.lastChild.textContent = "feet";
    return [box(option, change), places];
  }
  if (option.words.length && option.kind !== "list") return [choices(option, option.words, change)];
  return [box(option, change), ...(option.slider ? [slider(option, option.slider, change)] : [])];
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
