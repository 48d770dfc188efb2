// What is chosen and changed, and keeping the page in step with it and with the folder.

import { Controls, spelled } from "./controls.js";
import { byId, count, say } from "./dom.js";
import { List } from "./list.js";
import { Player } from "./player.js";
import * as server from "./server.js";
import { SHAPES } from "./shapes.js";
import { Stage } from "./stage.js";
import { Toggles } from "./toggles.js";

const POLL_MILLISECONDS = 500;
const SHAPES_TUNED_BY = {
  tolerance: ["parts", "outline", "regions"],
  max_parts: ["parts", "regions"],
  max_part_vertices: ["parts", "regions"],
  min_edge: ["parts", "regions"],
  min_region_area: ["regions"],
};

/** The sprite that is shown: its `name`, and its `file` if it was dropped. */
let subject = null;
/** For each sprite that was opened, the items of the options that were changed here. */
const changesBySprite = new Map();
let changes = {};
/** The options that colliders.toml sets for it. */
let stated = {};
let preview = {};
let hullIsShown = true;
/** Shapes that were switched on, and stay on from one sprite to the next. */
const favourites = new Set();
let isFirstLook = false;
let isBaking = false;
let isStale = false;

const stage = new Stage();
const player = new Player(draw);
const toggles = new Toggles(toggle);
const list = new List(choose);
const controls = new Controls(await server.options(), tune);

const bakedShapes = () => (changes.shapes ?? stated.shapes ?? []).map(spelled).filter((name) => name !== "hull");

function choose(chosen) {
  const key = JSON.stringify([chosen.name, Boolean(chosen.file)]);
  if (!changesBySprite.has(key)) changesBySprite.set(key, {});
  [subject, changes, isFirstLook] = [chosen, changesBySprite.get(key), true];
  history.replaceState(null, "", chosen.file ? "/" : `#${new URLSearchParams({ sprite: chosen.name })}`);
  list.mark(chosen);
  byId("empty").hidden = true;
  refresh();
}

function change(name, items) {
  if (items) changes[name] = items;
  else delete changes[name];
  refresh();
}

/** Switches on the shape that an option is for, if it would change nothing in view. */
function tune(name, items) {
  change(name, items);
  const needed = SHAPES_TUNED_BY[name];
  if (items && needed && !needed.some((shape) => bakedShapes().includes(shape))) toggle(needed[0]);
}

function setShapes(wanted) {
  const names = SHAPES.map(({ name }) => name).filter((name) => wanted.includes(name));
  change("shapes", names.length ? names : ["hull"]);
}

function toggle(name) {
  if (name === "hull") {
    hullIsShown = !hullIsShown;
    return draw();
  }
  const others = bakedShapes().filter((other) => other !== name);
  const isOn = others.length === bakedShapes().length;
  // Regions make a file a drawing, which is never cut into frames.
  if (isOn && name !== "regions") favourites.add(name);
  else favourites.delete(name);
  setShapes(isOn ? [...others, name] : others);
}

/** One bake runs at a time, and whatever changes meanwhile goes into the next. */
async function refresh() {
  controls.show(stated, changes);
  draw();
  isStale = true;
  if (isBaking || !subject) return;
  byId("stage").ariaBusy = isBaking = true;
  try {
    while (isStale) {
      isStale = false;
      const asked = subject;
      const result = await server.preview(asked, changes, preview.art).catch(() => null);
      if (!result) return (isStale = true);
      if (asked === subject) accept(result);
    }
  } finally {
    byId("stage").ariaBusy = isBaking = false;
  }
}

function accept(result) {
  const isNewSprite = isFirstLook;
  isFirstLook = false;
  stated = result.stated ?? (isNewSprite ? {} : stated);
  // A refused option leaves the art in view, to tune against.
  preview = { ...result, art: result.art ?? (isNewSprite ? null : preview.art) };
  if (result.changed && !isStale) {
    // What colliders.toml now says too is no longer a change.
    Object.keys(changes).forEach((name) => result.changed.includes(name) || delete changes[name]);
  }
  if (isNewSprite) {
    player.rewind();
    stage.fit();
    const missing = [...favourites].filter((name) => !bakedShapes().includes(name));
    if (missing.length) setShapes([...bakedShapes(), ...missing]);
  }
  player.load(preview.art?.images ?? [], preview.shapes?.sprite);
  describe();
}

function describe() {
  const value = (name) => (changes[name] ?? stated[name] ?? []).map(spelled);
  const isDrawing = value("solid").includes("ink") || value("shapes").includes("regions");
  Object.assign(byId("name"), { textContent: subject.name.split("/").at(-1), title: subject.name });
  document.title = `${subject.name} · collider`;
  say("problem", preview.problem);
  say("warnings", preview.warnings?.join("\n"));
  // A small picture that is solid throughout is a tile.
  byId("opaque").hidden = !preview.art?.opaque || preview.art.images[0].naturalHeight <= 256 || isDrawing;
  byId("toml").textContent = preview.toml?.[byId("scope").value] ?? "";
  Object.assign(byId("copy"), { textContent: "Copy", disabled: !preview.toml || !preview.shapes });
  byId("reset").disabled = Object.keys(changes).length === 0;
  controls.show(stated, changes);
}

function draw() {
  const { art, shapes } = preview;
  const shown = [...bakedShapes(), ...(hullIsShown ? ["hull"] : [])];
  const [image, frame] = [art?.images[player.index], shapes?.sprite.Frames[player.index]];
  stage.show(art, shapes, player.index, player.among, shown);
  toggles.show(shown, frame);
  const facts = image && [
    `${image.naturalWidth} × ${image.naturalHeight} px`,
    art.images.length > 1 && count(art.images.length, "frame"),
    frame?.Parts && `tolerance ${Number(frame.Tolerance.toFixed(2))}`,
  ];
  byId("facts").textContent = facts?.filter(Boolean).join(" · ") ?? "";
}

/** Asks for the folder again and again, less often if that is slow, and bakes again after a save. */
async function follow(last) {
  const started = performance.now();
  const listing = document.hidden && last ? last : await server.listing().catch(() => null);
  byId("offline").hidden = Boolean(listing);
  if (listing?.sprites) take(listing, last);
  const pause = Math.max(POLL_MILLISECONDS, 4 * (performance.now() - started));
  setTimeout(follow, pause, listing?.sprites && listing);
}

function take(listing, last) {
  byId("folder").textContent = listing.folder;
  // While colliders.toml is broken, the sprites stay as they were last seen.
  if (!listing.problem) list.setSprites(listing.sprites);
  const named = (wanted, { sprites }) => sprites.find(({ name }) => name === wanted);
  if (!subject) {
    say("problem", listing.problem);
    byId("empty").hidden = listing.sprites.length > 0;
    const linked = new URLSearchParams(location.hash.slice(1)).get("sprite");
    const first = named(linked, listing) ?? listing.sprites.find(({ broken }) => !broken);
    return first && choose(first);
  }
  const stamps = (seen) => seen && `${seen.stamp} ${named(subject.name, seen)?.stamp}`;
  if (stamps(listing) !== stamps(last) || (isStale && !isBaking)) refresh();
}

byId("scope").onchange = () => subject && describe();
byId("reset").onclick = () => {
  favourites.clear();
  Object.keys(changes).forEach((name) => delete changes[name]);
  refresh();
};
byId("as-drawing").onclick = () => {
  Object.assign(changes, { solid: ["ink"], lighting: ["photo"] });
  setShapes(["regions"]);
  controls.reveal("solid");
};
byId("copy").onclick = async ({ target }) => {
  getSelection().selectAllChildren(byId("toml"));
  // A page from another machine has no clipboard, but the lines are selected.
  const written = navigator.clipboard?.writeText(byId("toml").textContent) ?? Promise.reject();
  target.textContent = await written.then(() => "Copied", () => "Press Ctrl+C");
};

refresh();
follow(null);
