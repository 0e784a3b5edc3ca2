// Which of its seats this phone shows. With several, it follows the game, and covers a secret hand before it is passed on.
import { forgetOwnLines, tell } from "./announce.js";
import { heldSeats } from "./keys.js";
import { playerName, store, updateSoon } from "./store.js";

let game = null;

export function show(seat) {
  if (seat === store.seat) return false;
  if (store.held.length > 1 && !seat) forgetOwnLines();
  updateSoon({ seat, picked: null, actingFor: null, lines: store.lines.filter(({ own }) => !own) });
  return true;
}

/** True if the seat has changed, so that all must be fetched again. */
export function followPrompt() {
  const { held, seat, state, table } = store;
  const current = held.includes(seat) ? seat : null;
  if (held.length < 2) return show(held[0] ?? null);
  const asked = held.find(({ number }) => number === state?.prompt?.seat);
  if (!table.secrets) return show(asked ?? current ?? held[0]);
  if (!asked || asked === current) return show(current);
  const isPassed = show(null);
  if (isPassed) tell(`Pass the phone to ${playerName(asked.number)}.`);
  return isPassed;
}

/** Sit down in every seat of this game whose key still works. */
export async function checkSeats(table) {
  const found = await heldSeats(table);
  const held = found.map((seat) => store.held.find(({ key }) => key === seat.key) ?? seat);
  const lost = store.held.filter((seat) => !held.includes(seat));
  const isSameGame = game === table.number;
  game = table.number;
  if (isSameGame) for (const { number } of lost) tell(`This phone no longer has ${playerName(number)}'s seat.`);
  else if (lost.length && !held.length) tell("This phone no longer has a seat.");
  updateSoon({ held });
}
