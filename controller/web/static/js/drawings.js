// Loads the current game's drawing. The rest of the dashboard knows no game, and plays one whose drawing is absent or fails.
//
// A drawing is the folder engines/<game>/web. It holds style.css, and index.js, which exports:
//   Board, Details         components that take {scene}: what shares the screen with the choices, and what stands below them
//   Holdings               a component that takes {scene, seat}: what a seat has besides the cards that can be seen
//   cards(scene, seat)     those cards, or null: [{id, piece, name, art, tone, slot, note}]. The class `tone` sets --card.
//   HAND_PROMPTS           the kinds of prompt whose options can be cards of the asked seat's hand
//   turn(scene)            the seat whose turn it is
//   optionArt(id, scene)   a small picture for an option's button, or null
//   onBoard(view)          the part of a view whose changes the drawing points out
//   spots(scene)           the ids of the places that can be corrected. They are named as in GET /api/marks.
//   describe(spot, scene)  {title, art, text, piece, parts: [spot], mends: [{group, label, answers}]}, or null if it is gone
//   aim(spot, scene)       the option that a tap on that place gives now, or null
// scene.js says what a scene is. Whatever can be tapped is also a button, so a drawing needs no keyboard handling.
import { folderOf } from "../games/index.js"; // The server writes this from the list of games.
import { Component, html } from "./html.js";
import { store, update } from "./store.js";

/** By folder: {sheet, drawing, failed}. */
const loaded = new Map();

const current = () => loaded.get(folderOf(store.state?.game));

export const currentDrawing = () => current()?.drawing;
export const drawingFailed = () => Boolean(current()?.failed);
export const drawingIsLoading = () => Boolean(folderOf(store.state?.game)) && !currentDrawing() && !drawingFailed();

/** Games use the same class names for different things, so only one game's sheet applies at a time. */
export function followGame() {
  const folder = folderOf(store.state?.game);
  if (folder && !loaded.has(folder) && store.link === "live") load(folder);
  for (const [name, { sheet }] of loaded) {
    const media = name === folder ? "all" : "not all";
    if (sheet.media !== media) sheet.media = media;
  }
}

async function load(folder) {
  const path = `/static/games/${folder}`;
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${path}/style.css` });
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  const entry = { sheet };
  loaded.set(folder, entry);
  document.head.append(sheet);
  try {
    [entry.drawing] = await Promise.all([import(`${path}/index.js`), styled]);
  } catch {
    entry.failed = true; // A browser remembers a failed import until the page is loaded again.
  }
  update();
}

/** A fault in a drawing costs the picture, and never the buttons. */
export class Guarded extends Component {
  componentDidCatch(error) {
    const entry = current();
    if (!entry?.drawing && !this.recovering) throw error;
    console.error(error);
    Object.assign(entry, { drawing: null, failed: true });
    this.recovering = true; // One redraw can meet several faults.
    this.setState({});
    queueMicrotask(() => {
      this.recovering = false;
      update();
    });
  }

  render = ({ children }) => children;
}

export const NoPicture = () => html`
  <div class="panel">
    <p>The picture of the game did not load. You can still play.</p>
    <button class="small" onClick=${() => location.reload()}>Load the page again</button>
  </div>`;
