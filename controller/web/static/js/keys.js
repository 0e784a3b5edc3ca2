// This phone's seat keys. Each has an entry of its own, so that no game and no other tab can erase another's.
import { otherwise, request } from "./http.js";
import { recall, remember } from "./memory.js";

/** Where the first release kept its one key, as {number, key}, with no word of its game. */
const OLD_ENTRY = "seat";

const entry = (game, seat) => `key.${game}.${seat}`;

/** It is stored before the table hears of it, so a lost reply cannot lose the seat. */
export function keyFor(game, seat) {
  const random = [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => byte.toString(16).padStart(2, "0"));
  const key = recall(entry(game, seat), random.join(""));
  remember(entry(game, seat), key);
  return key;
}

export const forgetKey = (game, seat) => remember(entry(game, seat), null);

export async function opens(number, key) {
  const me = await request("me", { token: key }).catch(otherwise(401, null));
  return me?.seat === number;
}

/** The seats of this game that this phone holds, as {number, key}. A refused key is kept: the game may just have changed. */
export async function heldSeats({ number: game, players }) {
  const old = recall(OLD_ENTRY, null);
  const seats = await Promise.all(players.map(async ({ claimed }, index) => {
    const number = index + 1;
    const key = claimed && recall(entry(game, number), old?.number === number && old.key);
    if (!key || !(await opens(number, key))) return null;
    if (key === old?.key) {
      remember(entry(game, number), key);
      remember(OLD_ENTRY, null);
    }
    return { number, key };
  }));
  return seats.filter(Boolean);
}
