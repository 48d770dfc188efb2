// Elements, keys and words.

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/**
 * Makes an element. Children that are strings become text, so no name is ever read as markup.
 * @param {string} tag @param {object} [properties] @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Shows a message, or hides its place if there is none. @param {string} id @param {?string} [message] */
export function say(id, message) {
  Object.assign(byId(id), { textContent: message ?? "", hidden: !message });
}

/** Fills a select, unless it has these already, since that would close it. @param {HTMLSelectElement} select @param {[string, string][]} choices Values and labels. */
export function showChoices(select, choices) {
  if (isSame(choices, [...select.options].map(({ value, textContent }) => [value, textContent]))) return;
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, value, false, value === select.value)));
}

/** Runs `action` on a key, unless the focused control has a use for that key. @param {string} key @param {() => void} action */
export function onKey(key, action) {
  addEventListener("keydown", (event) => {
    if (!isKey(event, key) || uses(event.target, key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

/** Hands `action` each press of a letter with Ctrl or ⌘. @param {string} key @param {(event: KeyboardEvent) => void} action */
export function onShortcut(key, action) {
  addEventListener("keydown", (event) => isKey(event, key) && (event.ctrlKey || event.metaKey) && action(event));
}

const isKey = (event, key) => event.key?.toLowerCase() === key.toLowerCase();

let clicked = null;
addEventListener("pointerdown", (event) => (clicked = event.target.closest("button, summary")));

function uses(element, key) {
  if (document.querySelector("dialog[open]")) return true;
  if (element.matches("[type=range]")) return key.startsWith("Arrow");
  if (element.matches("select")) return ["ArrowUp", "ArrowDown", "Enter", " "].includes(key);
  // Space presses a button that was reached with Tab, but plays after a click.
  if (element.matches("button:not(#list *), summary")) return key === " " && element !== clicked;
  return element.matches("input");
}

/** @param {number} number @param {string} one @param {string} [many] */
export const count = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/** Whether two values have the same JSON. @param {unknown} a @param {unknown} b */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
