// A button for each kind of shape, with its counts in the frame that is shown.

import { byId, make, onKey } from "./dom.js";
import { SHAPES } from "./shapes.js";

export class Toggles {
  #buttons;

  constructor(toggle) {
    this.#buttons = SHAPES.map(({ name, hue }, index) => {
      const action = name === "hull" ? "Show or hide the hull, which is always baked" : `Bake the ${name} too`;
      const properties = { id: name, title: `${action} (${index + 1})`, onclick: () => toggle(name) };
      const button = make("button", properties, make("b", {}, name), make("small"));
      button.style.setProperty("--hue", hue);
      onKey(String(index + 1), () => toggle(name));
      return button;
    });
    byId("toggles").append(...this.#buttons);
  }

  show(shown, frame) {
    SHAPES.forEach(({ name, of, facts }, index) => {
      const shape = frame && of(frame);
      this.#buttons[index].ariaPressed = shown.includes(name);
      this.#buttons[index].lastChild.textContent = shape ? facts(shape).join("\n") : "";
    });
  }
}
