// Files from outside the folder: by the picker, a drop or the clipboard.

import { byId } from "./dom.js";

/** @param {(file: File) => void} open */
export function acceptFiles(open) {
  async function take(files) {
    for (const original of [...files]) {
      // A browser stops reading a file once it is saved again, and cannot read a folder at all.
      const bytes = await original.arrayBuffer().catch(() => "");
      open(new File([bytes], original.name));
    }
  }
  byId("pick").onclick = () => byId("file").click();
  byId("file").onchange = async ({ target }) => {
    await take(target.files);
    target.value = "";
  };
  addEventListener("paste", (event) => take(event.clipboardData.files));
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files);
    });
  }
}
