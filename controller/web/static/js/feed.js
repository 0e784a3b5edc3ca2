// Keeps the store in step with the table. MQTT pushes the public game. HTTP gives the private view,
// fills in what was missed, and stands in for the broker while that is away.
import { tell } from "./announce.js";
import { ROOT, subscribe } from "./broker.js";
import { checkSeats, followPrompt } from "./holding.js";
import { otherwise, pause, request } from "./http.js";
import { opens } from "./keys.js";
import { catchUpSpeech, takePublicLine } from "./speech.js";
import { store, update, updateSoon } from "./store.js";

const POLL_MS = 1500;
const BROWSER_CONNECTIONS = 6;
/** The table drops a channel after 30 seconds. */
const SIGN_OF_LIFE_MS = 10000;
/** How long the table may take to answer a doubt before the phone says that it is out of date. */
const DOUBT_MS = 2500;
/** Longer than the pause between the `presence` messages of two tables that share a name. */
const CLASH_MS = 3000;

let subscribed = false;
let tableOnline = false;
let tablePushes = 0;
let reconnect = null;
let catchingUp = null;
let again = false;
/** The game for which the catalog was fetched. Each seat has an emulated pad. */
let catalogFor;
let doubting;
let clashUntil = 0;

const isPushed = () => subscribed && tableOnline;

export async function followTable() {
  setInterval(keepChannels, SIGN_OF_LIFE_MS);
  addEventListener("storage", catchUp); // Another tab has sat down, or left.
  for (;;) {
    if (!isPushed() || store.link !== "live") await catchUp();
    await pause(POLL_MS);
  }
}

/** Fetch everything. Calls that come while one is under way share one more round. */
export function catchUp() {
  again = true;
  catchingUp ??= (async () => {
    let isRetry = false;
    while (again) {
      again = false;
      const failure = await fetchAll().then(() => null, (error) => error);
      if (failure) console.warn("Could not catch up:", failure.errors?.[0] ?? failure);
      // A key that ended half way through is no sign of a bad connection.
      if (failure?.status === 401 && !isRetry) again = true;
      else setLink(failure ? "stale" : "live");
      isRetry = Boolean(failure);
    }
    catchingUp = null;
  })();
  return catchingUp;
}

/** Something went unanswered, so trust nothing until it has been fetched again. */
export function doubt() {
  startChecking();
  reconnect?.();
  return catchUp();
}

function startChecking() {
  if (store.link !== "live") return;
  update({ link: "checking" });
  doubting = setTimeout(() => setLink("stale"), DOUBT_MS);
}

function setLink(link) {
  clearTimeout(doubting);
  if (link === store.link) return;
  if (link === "stale") tell("This phone is out of date. Looking for the table.");
  else if (store.link === "stale") tell("Up to date again.");
  update({ link });
}

async function fetchAll() {
  if (!reconnect) listen((await request("health")).table);
  const [pushes, { seat }] = [tablePushes, store];
  // After a drop, any of the browser's idle connections may be dead. Trying them all at once finds one that is not.
  const tries = Array.from({ length: store.link === "stale" ? BROWSER_CONNECTIONS : 1 }, () => request("table", { token: seat?.key }));
  const table = await Promise.any(tries);
  await checkSeats(table);
  if (pushes === tablePushes || seating(table) !== seating(store.table)) takeTable(table);
  followPrompt();
  if (store.seat !== seat && table.menu) again = true;
  const listeners = { onLines: refreshSeat, onRefused: catchUp };
  await Promise.all([fetchState(), catchUpSpeech(listeners), catalogFor === table.number || fetchCatalog(table.number)]);
}

function listen(name) {
  const topics = ["status", "state", "table", "speech", "presence"].map((topic) => `${ROOT}/${name}/${topic}`);
  reconnect = subscribe(topics, {
    onMessage: (_, topic, value) => value && receive(topic, value),
    onUp() {
      subscribed = true;
      catchUp();
    },
    onDown() {
      const wasPushed = isPushed();
      subscribed = tableOnline = false;
      if (!wasPushed) return;
      startChecking();
      catchUp();
    },
  });
}

/** While another table has this one's name, a message may be from either, so it is only a cue to fetch. */
function receive(topic, value) {
  if (topic === "presence") clashUntil = performance.now() + CLASH_MS;
  if (topic !== "status" && performance.now() < clashUntil) catchUp();
  else RECEIVERS[topic](value);
}

const RECEIVERS = {
  status(status) {
    tableOnline = status === "online";
    catchUp();
  },
  state(state) {
    if (store.seat) refreshSeat();
    else takeState(state, null);
  },
  table(table) {
    const isMasked = store.seat && table.menu && table.menu.seat !== store.seat.number; // It may hide this seat's own menu.
    if (isMasked || seating(table) !== seating(store.table)) return catchUp();
    tablePushes += 1;
    return takeTable(table);
  },
  speech(line) {
    if (!takePublicLine(line)) catchUp();
  },
};

const seating = (table) => [table?.number, table?.secrets, ...(table?.players ?? []).map(({ claimed }) => claimed)].join();

/** `viewer` is the seat for which it was fetched. */
export function takeState(state, viewer, { isRight = false } = {}) {
  if (viewer !== store.seat || !(isRight || state.revision >= (store.state?.revision ?? 0))) return;
  updateSoon({ state, viewer });
  if (store.table && followPrompt()) catchUp();
}

async function fetchState() {
  const { seat, state: before } = store;
  const state = await request("state", { token: seat?.key });
  // With nothing newer in between, the table is right even if its revision is lower: it has new data.
  takeState(state, seat, { isRight: before === store.state });
}

function refreshSeat() {
  fetchState().catch(catchUp);
}

/** Another seat's menu is none of this phone's business. */
function takeTable(table) {
  const mayShow = [null, store.seat?.number].includes(table.menu?.seat);
  updateSoon({ table: mayShow ? table : { ...table, menu: null } });
}

async function fetchCatalog(number) {
  const knownGames = store.games.length ? store.games : request("games");
  const [games, pads] = await Promise.all([knownGames, request("emulator/pads").catch(otherwise(404, []))]);
  catalogFor = number;
  update({ games, pads });
}

/** The seat that is shown keeps its channel alive by listening. The others on a shared phone need a sign of life. */
async function keepChannels() {
  const waiting = store.held.filter((seat) => seat !== store.seat);
  const alive = await Promise.all(waiting.map(({ number, key }) => opens(number, key).catch(() => true)));
  if (alive.includes(false)) catchUp();
}
