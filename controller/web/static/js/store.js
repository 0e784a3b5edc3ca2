// All that the dashboard shows. Every change goes through `update`, which redraws.
import { recall } from "./memory.js";

export const store = {
  /** "live", "checking" or "stale". */
  link: "checking",
  /** GET /api/state, the seat for which it was fetched, and GET /api/table. */
  state: null,
  viewer: null,
  table: null,
  games: [],
  /** The revision of the state that is on the screen, which may be a moment behind. */
  shownRevision: null,
  /** The emulated pads' names. Empty with real readers. */
  pads: [],
  /** What was said, oldest first: {key, text, own, lists, burst}. Lines that came together share a burst. */
  lines: [],
  code: recall("code", null),
  /** The seats that this phone holds, and the one that it shows: {number, key}. Between two hands it shows none. */
  held: [],
  seat: null,
  /** The other player for whom this phone has chosen to answer. */
  actingFor: null,
  /** The card that is shown large: {seat, place, revision}. */
  picked: null,
  screen: "play",
  /** What lies over the screen: a component. */
  sheet: null,
  /** Whether a tap is on its way to the table. */
  busy: false,
  problem: "",
  /** For a refusal: the revision that it is about. It goes when the game moves on. */
  refusedAt: null,
};

const BURST_MS = 25;

let redraw = () => {};
let waiting = null;

export function onUpdate(listener) {
  redraw = listener;
}

export function update(changes = {}) {
  Object.assign(store, changes);
  clearTimeout(waiting);
  waiting = null;
  redraw();
  store.shownRevision = store.state?.revision;
}

/** For news from the table. One answer brings several messages, which are then drawn together. */
export function updateSoon(changes) {
  Object.assign(store, changes);
  waiting ??= setTimeout(update, BURST_MS);
}

/** The two documents arrive apart, and between games they can disagree for a moment. */
export const isOneGame = () => store.table.number === (store.state.number ?? null);

export const token = () => store.seat?.key ?? store.code;
export const currentGame = () => store.games.find((game) => game.id === store.state?.game);
export const playerName = (seat) => store.table?.players[seat - 1]?.name ?? `Seat ${seat}`;
export const holds = (seat) => store.held.some(({ number }) => number === seat);
export const isCovered = () => store.held.length > 1 && !store.seat;

/** A seat has a menu of its own, and a phone with no seat shares the table's. Set-up is for all. */
export function ownMenu() {
  const menu = store.table?.menu;
  return menu && (menu.for_all || menu.seat === (store.seat?.number ?? null)) ? menu : null;
}
