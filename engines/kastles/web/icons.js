// Line drawings on a 24 by 24 grid, for cards and verbs.
const CARD = "M7 3h10a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 17 21H7a1.5 1.5 0 0 1-1.5-1.5v-15A1.5 1.5 0 0 1 7 3z";
const CROWN = "M4 19 2.5 7l5.5 5L12 4l4 8 5.5-5L20 19zM4.5 22h15";
const CATAPULT = "M3 17h18M5 17 16 7M12 17l-2-5M15 5a3 3 0 0 0 6 0zM5 21.5a1.5 1.5 0 1 0 0-.1M18 21.5a1.5 1.5 0 1 0 0-.1";

export const ICONS = {
  gunpowder: "M7 8h10c2 4 2 9 0 13H7c-2-4-2-9 0-13zM5.8 12h12.4M5.8 17h12.4M12 8c0-3 2-4 4.5-4M19 2.5l1.5-1M19.5 5l1.5.5",
  "flaming-arrow": "M3 21 14 10M3 17h4v4M13 11c-3-3-1-6 2-8 0 2 2 2 6-1-1 3 1 5-1 8s-5 3-7 1z",
  jacko: "M4 21l9.5-9.5M9 7l4-4 8 8-4 4z",
  saboteur: "M12 2c5 3 7 7 7 12l2 7H3l2-7c0-5 2-9 7-12zM8 11h8c0 4-2 6-4 6s-4-2-4-6zM10.5 13v.1M13.5 13v.1",
  water: "M12 2.5c3 4.5 7 8 7 12a7 7 0 0 1-14 0c0-4 4-7.5 7-12zM8.5 14.5A3.5 3.5 0 0 0 12 18",
  catapult: CATAPULT,
  thieves: "M2 8c4-2 7-1 10 1 3-2 6-3 10-1 0 6-3 9-6 9l-4-3-4 3c-3 0-6-3-6-9zM6 11.5l3 1M18 11.5l-3 1",
  spy: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  crucible: "M3 10h18M5 10c-2 6 1 10 7 10s9-4 7-10M7 19l-1 3M17 19l1 3M9 7c-2-2 2-3 0-5M15 7c-2-2 2-3 0-5",
  moat: "M2 7c3-4 4 4 7 0s4 4 7 0 3 2 6 0M2 13c3-4 4 4 7 0s4 4 7 0 3 2 6 0M2 19c3-4 4 4 7 0s4 4 7 0 3 2 6 0",
  boat: "M2 16h20l-4 5H6zM11 16V2l8 11h-8M11 5l-6 8h6",
  dragon: "M4 22c0-6 1-9 3-12L4 3l6 4 1-5 3 5 8 5-1 2h-7l5 4-2 1-6-2c-1 2-1 3 0 5M13.5 10.5v.1",
  wizard: "M2 20c6 2 14 2 20 0l-5-2-2-10 3-5-7 3-4 12zM7 18h10M12 11v4M10 13h4",
  "kingster-queenie": CROWN,
  "do-or-die": CROWN,
  fire: CATAPULT,
  done: "M4 13l5 5L20 6",
  discard: `${CARD}M9.5 9.5l5 5M14.5 9.5l-5 5`,
  "discard-all": "M9 7h11v14.5H9zM6 17.5H4V3h11v1.5M12 12l5 5M17 12l-5 5",
  strike: "M8 4l8-.5 5 6-1 8-6 3.5-8-1.5-3-7zM8 4l2 6-7 2.5M10 10l6 3 5-3.5M16 13l-2 8",
};

const TONES = {
  blaze: ["gunpowder", "flaming-arrow", "dragon"],
  tide: ["water", "moat", "boat"],
  stealth: ["saboteur", "thieves", "spy", "wizard"],
  timber: ["catapult", "crucible", "strike", "fire"],
  craft: ["jacko"],
};

/** The class that colors a piece or verb. */
export const toneOf = (id) => Object.keys(TONES).find((tone) => TONES[tone].includes(id)) ?? "plain";
