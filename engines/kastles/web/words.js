// A kastle in words, for its picture's label and for the list beneath.
import { listed } from "/static/js/words.js";

export const WALLS = [1, 2, 3, 4, 5, 6];
const THREATS = { sure: "about to fall", possible: "in danger" };

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The attack that waits for this seat's answer, if there is one. */
export const attackOn = ({ attack }, seat) => (attack?.target === seat ? attack : null);

export function standing(kastle) {
  return kastle.walls.length ? counted(kastle.walls.length, "wall") : "Out";
}

export function grounds({ catapults, moat, boat, spare_moats, spare_boats }) {
  const withSpares = (name, spares) => (spares ? counted(spares + 1, name) : `a ${name}`);
  return listed([catapults > 0 && counted(catapults, "Catapult"), moat && withSpares("Moat", spare_moats), boat && withSpares("Boat", spare_boats)].filter(Boolean));
}

export function describePlace({ view, threat }, seat, wall) {
  const kastle = view.kastles[seat - 1];
  const has = (field) => kastle[field].includes(wall);
  if (!has("walls")) return has("jackos") ? "Jacko rebuilding" : "Gap";
  return [
    has("spies") ? "Spy" : "Wall",
    has("royal") && (kastle.royal.length === 1 ? "the royal card" : "maybe the royal card"),
    has("gunpowder") && "Gunpowder",
    has("saboteurs") && "Saboteur",
    attackOn(view, seat)?.walls.includes(wall) ? "under attack" : THREATS[threat(`wall-${seat}-${wall}`)],
  ].filter(Boolean).join(", ");
}
