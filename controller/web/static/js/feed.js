// Keeps the store in step with the table. MQTT pushes the public game. HTTP gives the private view,
// fills in what was missed, and stands in for the broker while that is away.
import { tell } from "./announce.js";
import { ROOT, subscribe } from "./broker.js";
import { otherwise, pause, request } from "./http.js";
import { remember } from "./memory.js";
import { catchUpSpeech, takePublicLine } from "./speech.js";
import { store, update, updateSoon } from "./store.js";

const POLL_MS = 1500;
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
let hasCatalog = false;
let doubting;
let clashUntil = 0;

const isPushed = () => subscribed && tableOnline;

export async function followTable() {
  for (;;) {
    if (!isPushed() || store.link !== "live") await catchUp();
    await pause(POLL_MS);
  }
}

/** Fetch everything. Calls that come while one is under way share one more round. */
export function catchUp() {
  again = true;
  catchingUp ??= (async () => {
    while (again) {
      again = false;
      setLink(await fetchAll().then(() => "live", () => "stale"));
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
  await checkSeat();
  await Promise.all([fetchState(), fetchTable(), catchUpSpeech(refreshSeat), hasCatalog || fetchCatalog()]);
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
    else takeState(state);
  },
  table(table) {
    if (store.seat) return catchUp(); // The broker's copy may hold another seat's menu in place of this one's.
    tablePushes += 1;
    return takeTable(table);
  },
  speech(line) {
    if (!takePublicLine(line)) catchUp();
  },
};

export function takeState(state) {
  if (state.revision >= (store.state?.revision ?? 0)) updateSoon({ state });
}

async function fetchState() {
  const { seat, state: before } = store;
  const state = await request("state", { token: seat?.key });
  if (seat !== store.seat) return;
  // With nothing newer in between, the table is right even if its revision is lower: it has new data.
  if (before === store.state) updateSoon({ state });
  else takeState(state);
}

function refreshSeat() {
  fetchState().catch(catchUp);
}

async function fetchTable() {
  const pushes = tablePushes;
  const table = await request("table", { token: store.seat?.key });
  if (pushes === tablePushes) takeTable(table);
}

/** A seat has a menu of its own, and a phone with no seat shares the table's. */
function takeTable(table) {
  const isOwn = table.menu?.seat === (store.seat?.number ?? null);
  updateSoon({ table: isOwn ? table : { ...table, menu: null } });
}

async function fetchCatalog() {
  const [games, pads] = await Promise.all([request("games"), request("emulator/pads").catch(otherwise(404, []))]);
  hasCatalog = true;
  update({ games, pads });
}

/** A key ends with its game, or when the seat is released at the table. */
async function checkSeat() {
  const { seat } = store;
  if (!seat) return;
  const me = await request("me", { token: seat.key }).catch(otherwise(401, null));
  if (me || seat !== store.seat) return;
  remember("seat", null);
  update({ seat: null, reply: null });
  tell("This phone no longer has a seat.");
}
