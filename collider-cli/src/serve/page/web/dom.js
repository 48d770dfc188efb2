export const byId = (id) => document.getElementById(id);

/** Makes an element. Children that are strings become text, so no name is ever read as markup. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Shows a message, or hides its place if there is none. */
export function say(id, message) {
  Object.assign(byId(id), { textContent: message ?? "", hidden: !message });
}

/** Runs `action` on a key, unless the focused control has a use for that key. */
export function onKey(key, action) {
  addEventListener("keydown", (event) => {
    if (event.key !== key || uses(event.target, key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

let clicked = null;
addEventListener("pointerdown", (event) => (clicked = event.target.closest("button, summary")));

function uses(element, key) {
  if (element.matches("[type=range]")) return key.startsWith("Arrow");
  // Space presses a button that was reached with Tab, but plays after a click.
  if (element.matches("button:not(#list *), summary")) return key === " " && element !== clicked;
  return element.matches("input, select");
}

export const count = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
