// Joins the page's parts, and keeps them in step with the session and with the folder.

import { showChips, showCounts } from "./chips.js";
import { Controls } from "./controls.js";
import { byId, isSame, onKey } from "./dom.js";
import { Editor } from "./editor.js";
import { Keeper } from "./keeper.js";
import { List } from "./list.js";
import { MapView } from "./map-view.js";
import { Notices } from "./notices.js";
import { acceptFiles } from "./opener.js";
import { Pieces } from "./pieces.js";
import { Player } from "./player.js";
import * as server from "./server.js";
import { Session } from "./session.js";
import { SpriteView } from "./sprite-view.js";
import { Stage } from "./stage.js";

const POLL_MILLISECONDS = 500;
const NO_IMAGES = [];

const options = await server.options();
const session = new Session();
const stage = new Stage();
const player = new Player(draw);
const list = new List((subject) => session.choose(subject));
const editor = new Editor(session);
const controls = new Controls(options, session);
const notices = new Notices(session, (name) => controls.reveal(name));
const keeper = new Keeper(session, editor.tool);
const spriteView = new SpriteView(session);
const pieces = new Pieces(session, () => stage.view);
const mapView = new MapView(session, pieces);
/** The folder as it was last seen. */
let listing = null;

/** Points the list and the address at the subject. */
function point() {
  const { name, file } = session.subject;
  history.replaceState(null, "", file ? "/" : `#${new URLSearchParams({ sprite: name })}`);
  list.mark(session.subject);
}

function describe() {
  const { subject, preview, isOpen, draft } = session;
  byId("stage").ariaBusy = !session.isSettled;
  if (isOpen) {
    Object.assign(byId("name"), { textContent: subject.name.split("/").at(-1), title: subject.name });
    document.title = `${subject.name} · collider`;
  }
  pieces.show();
  player.load(preview.art?.images ?? NO_IMAGES, preview.layout?.sprite);
  list.markUnsaved(draft.changes.map(({ name }) => name));
  controls.show();
  notices.show();
  keeper.show();
}

function draw() {
  const { scene, chips, counts, facts } = session.preview.map ? mapView.view() : spriteView.of(player.index);
  if (!session.preview.map) delete byId("stage").dataset.drawn;
  byId("level").hidden = !(session.preview.map?.levels.length > 1);
  showChips(byId("toggles"), chips);
  showCounts(byId("counts"), counts);
  byId("facts").textContent = facts.join(" · ");
  stage.tool = editor.show(player.index, scene);
  stage.show(scene);
}

/** Asks for the folder again and again, less often if that is slow. */
async function follow() {
  const started = performance.now();
  if (!document.hidden || !listing) {
    const latest = await server.listing().catch(() => null);
    byId("offline").hidden = Boolean(latest);
    if (latest?.sprites) take(latest);
  }
  setTimeout(follow, Math.max(POLL_MILLISECONDS, 2 * (performance.now() - started)));
}

/** Bakes again if colliders.toml, the subject or an edited file has changed, or if the last bake had no answer. */
function take(latest) {
  const differs = (stamps) => !isSame(stamps(latest), listing && stamps(listing));
  const watched = [session.subject ?? {}, ...session.draft.edits].map(({ name }) => name);
  const isStale = differs((seen) => [seen.stamp, watched.map((name) => named(name, seen)?.stamp)]);
  keeper.setFile(latest.file, differs((seen) => [seen.stamp, seen.sprites.map(({ stamp }) => stamp)]));
  listing = latest;
  byId("folder").textContent = listing.folder;
  editor.isOffered = listing.file.canSave;
  list.setItems(listing.sprites);
  notices.setListing(listing);
  const first = !session.subject && (linked() ?? listing.sprites.find(({ broken }) => !broken));
  if (first) session.choose(first);
  else if (isStale || session.isUnanswered) session.refresh();
}

const named = (wanted, { sprites }) => sprites.find(({ name }) => name === wanted);
const linked = () => listing && named(new URLSearchParams(location.hash.slice(1)).get("sprite"), listing);

session.addEventListener("change", describe);
session.addEventListener("choose", () => {
  editor.open();
  point();
});
session.addEventListener("open", () => {
  player.rewind(session.subject.frame);
  stage.open(session.subject.view);
});
session.addEventListener("move", ({ detail: from }) => {
  list.removeDropped(from.file);
  point();
});
addEventListener("hashchange", () => linked() && session.choose(linked()));
acceptFiles((file) => list.addDropped(file));
for (const digit of "123456789") onKey(digit, () => byId("toggles").children[digit - 1]?.click());

describe();
follow();
