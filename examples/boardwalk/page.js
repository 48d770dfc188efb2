// Starts the game, and hands it a photo from the picker, the camera, a drop or the clipboard.
// The browser decodes and shrinks the photo: it is quicker at that, and knows its own camera's format.

/** The most pixels that the game would keep, across and down. */
const MOST_SIZE = [1920, 1080];

const [status, canvas] = ["status", "glcanvas"].map((id) => document.getElementById(id));

/** @param {string} message @param {boolean} [isProblem] */
function say(message, isProblem = false) {
  status.value = message;
  status.classList.toggle("problem", isProblem);
  // A long message takes a line from the canvas, which miniquad measures only on this event.
  dispatchEvent(new Event("resize"));
}

/** @returns {Promise<void>} Settles when the game runs. */
async function start() {
  // Without this check, miniquad fails where no promise can tell.
  if (!document.createElement("canvas").getContext("webgl")) {
    throw new Error("this browser has no WebGL; turn it on, or try another browser");
  }
  const reply = await fetch("boardwalk.wasm");
  if (!reply.ok) throw new Error(`boardwalk.wasm: ${reply.status} ${reply.statusText}; reload the page`);
  load(URL.createObjectURL(new Blob([await reply.arrayBuffer()], { type: "application/wasm" })));
  // miniquad tells nobody that it has started, but sets its handlers then.
  while (!window.ondrop) await new Promise(requestAnimationFrame);
  canvas.focus();
}

/** @param {File} photo @returns {Promise<File>} An upright PNG, no larger than the game needs. */
async function shrunk(photo) {
  const bitmap = await createImageBitmap(photo);
  const scale = Math.min(1, MOST_SIZE[0] / bitmap.width, MOST_SIZE[1] / bitmap.height);
  const small = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = Object.assign(small.getContext("2d"), { imageSmoothingQuality: "high" });
  context.drawImage(bitmap, 0, 0, small.width, small.height);
  bitmap.close();
  return new File([await small.convertToBlob()], "photo.png");
}

/** @param {File | undefined} photo */
async function play(photo) {
  canvas.focus();
  if (!photo) return say("That holds no picture; use a photo of a drawing.", true);
  say(`Reading ${photo.name}…`);
  const small = await shrunk(photo).catch(() => null);
  if (!small) return say(`${photo.name} is no picture that this browser reads; use a PNG or JPEG.`, true);
  await started;
  // A drop is the one way that miniquad takes a file from the page.
  await window.ondrop({ preventDefault() {}, dataTransfer: { files: [small] } });
  say("");
}

const started = start();
started.then(
  () => say(""),
  (error) => say(`The game did not load: ${error.message}.`, true),
);

// miniquad hears keys only on the canvas. So a click leaves the focus there, and a key that is let go elsewhere is passed on.
document.querySelector("header").onmousedown = (event) => event.preventDefault();
addEventListener("keyup", (event) => event.target !== canvas && canvas.onkeyup?.(event));

for (const [button, input] of [["take", "camera"], ["choose", "picker"]].map((ids) => ids.map((id) => document.getElementById(id)))) {
  button.onclick = () => input.click();
  input.oncancel = () => canvas.focus();
  input.onchange = () => {
    play(input.files[0]);
    input.value = "";
  };
}

/** Takes the event before miniquad's own handler does. @param {DragEvent | ClipboardEvent} event */
function intercept(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  play((event.dataTransfer ?? event.clipboardData).files[0]);
}
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", intercept, { capture: true });
addEventListener("paste", intercept, { capture: true });
