// Taking a seat, leaving it, and asking for one whose phone has died.
import { actAndFetch, complain, send } from "./actions.js";
import { hush, tell } from "./announce.js";
import { catchUp } from "./feed.js";
import { show } from "./holding.js";
import { pause, request } from "./http.js";
import { forgetKey, keyFor, opens } from "./keys.js";
import { closeSheet } from "./sheets.js";
import { holds, playerName, store, token, update } from "./store.js";

const ASK_AGAIN_MS = 700;

const anyToken = () => token() ?? store.held[0]?.key;

function goToPlay() {
  closeSheet();
  location.hash = "play";
}

export async function claim(number) {
  const key = keyFor(store.table.number, number);
  await send(`seats/${number}/claim`, { key }, { as: anyToken(), quiet: true });
  await catchUp(); // With or without a reply, the key tells whether the seat is this phone's.
  if (holds(number)) goToPlay();
  else if (store.link === "live" && anyToken() && !store.problem) complain("The table did not reply. Try again.");
}

/** The same game afresh, with this phone in the seats that it had. */
export async function playAgain() {
  const seats = store.held.map(({ number }) => number);
  if (!(await actAndFetch("again", {}))) return;
  for (const number of seats) await claim(number);
}

export async function leave(number) {
  const [game, { key }] = [store.table.number, store.held.find((seat) => seat.number === number)];
  if (!(await actAndFetch(`seats/${number}/release`, {}, { as: key }))) return;
  forgetKey(game, number);
  closeSheet();
}

/** Waits for someone at the table. `onAsked` is called once the room has been asked. */
export async function takeOver(number, onAsked) {
  const key = keyFor(store.table.number, number);
  const asked = await send(`seats/${number}/takeover`, { key }, { as: anyToken() });
  if (!asked) return;
  onAsked();
  while ((await request("table").catch(() => ({ menu: asked }))).menu?.serial === asked.serial) await pause(ASK_AGAIN_MS);
  const isGiven = await opens(number, key).catch(() => false);
  await catchUp();
  if (isGiven) return goToPlay();
  closeSheet();
  return complain(`The table did not give up ${playerName(number)}'s seat. You can ask again.`);
}

/** Show this seat's hand, or with null cover every hand. */
export async function uncover(seat) {
  hush();
  show(seat);
  update();
  if (!seat) tell("The hands are covered.");
  await catchUp();
}
