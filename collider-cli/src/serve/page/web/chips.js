// A row of buttons that are on or off, each with the hue of what it draws.

import { isSame, make } from "./dom.js";

/** @typedef {{name: string, hue: string, title: string, isOn: boolean, isShown?: boolean, press: () => void}} Chip */

/** Keeps the buttons while their names are the same, so that focus stays. @param {HTMLElement} row @param {Chip[]} chips */
export function showChips(row, chips) {
  const names = chips.map(({ name }) => name);
  if (!isSame(names, [...row.children].map(({ textContent }) => textContent))) {
    row.replaceChildren(...names.map((name) => make("button", {}, name)));
  }
  chips.forEach(({ hue, title, isOn, isShown, press }, index) => {
    Object.assign(row.children[index], { title, ariaPressed: isOn, onclick: press, className: isShown ? "shown" : "" }).style.setProperty("--hue", hue);
  });
}

/** @param {HTMLElement} legend @param {import("./sprite-view.js").Count[]} counts */
export function showCounts(legend, counts) {
  const line = ({ name, hue, facts }) => {
    const label = make("b", {}, name);
    label.style.color = hue;
    return make("p", {}, label, " ", make("span", { ariaLabel: name }, facts.join(", ")));
  };
  legend.replaceChildren(...counts.map(line));
}
