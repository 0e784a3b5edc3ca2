// Line drawings on a 24 by 24 grid, for cards, equipment and verbs.
import { COLORS } from "./geometry.js";
import { CASTLE_CARDS, OTHERS, WIZARD_CARDS } from "./wizards-icons.js";

const WALL = "M3 20V6h4v3h3V6h4v3h3V6h4v14zM3 14.5h18M9 14.5V20M15 14.5V20M12 11.5v3";
const BALLISTA = "M12 21V3M9.5 5.5 12 3l2.5 2.5M3 12c4-5 14-5 18 0M3 12l9 5 9-5M9 21h6";
const CATAPULT = "M3 17h18M5 17 16 7M12 17l-2-5M14 17l-3-5.5M15 5a3 3 0 0 0 6 0zM5 20.5a1.5 1.5 0 1 0 0-.1M18 20.5a1.5 1.5 0 1 0 0-.1";
const CARD = "M7 3h10a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 17 21H7a1.5 1.5 0 0 1-1.5-1.5v-15A1.5 1.5 0 0 1 7 3z";
const DISCARD = `${CARD}M9.5 9.5l5 5M14.5 9.5l-5 5`;
const DIE = "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1";
const HAMMER = "M4 21l9.5-9.5M9 7l4-4 8 8-4 4z";
const CLOCKWISE = "M20 12a8 8 0 1 1-3-6.2M17.5 2v4.3h-4.3";

export const ICONS = {
  "show-hand": "M9 5h7v13H9zM9 7 3.5 8.5 6.5 20l4-1.5M16 7l4.5 1.5-3 11.5-3.5-1.5",
  archer: "M5 3c10 0 16 6 16 16M5 3l16 16M3 21 20 4M16.5 4H20v3.5M3 17.5h3.5V21",
  knight: "M6 21h13c0-9-1-15-8-16L9.5 2.5 8.5 6 4 12.5 6 15l5-3c0 4-5 5-5 9zM10 8.5v.1",
  swordsman: "M21 3h-4.5L7.5 13l3.5 3.5 10-9zM5 11.5l7.5 7.5M8.5 15.5 4 20M3 19l2 2",
  hero: "M4 4.5 12 2.5l8 2V12c0 5-4 8-8 9.5C8 20 4 17 4 12zM12 7l1.4 3 3.1.3-2.3 2.2.6 3.2-2.8-1.6-2.8 1.6.6-3.2-2.3-2.2 3.1-.3z",
  brick: "M2.5 11l6-5h13v7l-6 5h-13zM2.5 11h13v7M15.5 11l6-5",
  mortar: "M4 11h16l-2.5 10h-11zM6 11c1-4 6-5 8-2.5M13 11l7-8M5 15h14",
  rope: "M12 10.5a1.5 1.5 0 1 1 1.5 1.5A4 4 0 1 1 16.5 6.5M13.5 12c2.5 0 4-3 3-5.5-2-5-12.5-4.5-12.5 3.5 0 5 5 7.5 10 7 4-.5 6 1 6 4",
  wood: "M7 13a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 13.8 15 4.5c4-2 7.5 3 4.5 6l-10 9.6M7 17v.1M12 12l3.5-3",
  barbarian: "M12 2.5V22M12 7C9.5 7 8 6 7 4c-4.5 3-4.5 8 0 11 1-2 2.5-3 5-3s4 1 5 3c4.5-3 4.5-8 0-11-1 2-2.5 3-5 3z",
  "nice-shot": "M20.5 12A8.5 8.5 0 1 1 12 3.5M16.5 12A4.5 4.5 0 1 1 12 7.5M12 12l6-6M18 2.5V6h3.5",
  tar: "M12 2.5c3 4.5 7 8 7 12a7 7 0 0 1-14 0c0-4 4-7.5 7-12zM8.5 14.5A3.5 3.5 0 0 0 12 18",
  "drive-him-back": "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H9",
  "fortify-wall": "M3 20V6h4v3h3V6h4v3h3V6h4v14zM12 12v5.5M9.2 14.7h5.6",
  missing: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM5.6 5.6l12.8 12.8",
  "draw-2-cards": "M9 7h11v14.5H9zM6 17.5H4V3h11v1.5M14.5 11.5v6M11.5 14.5h6",
  scavenge: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6",
  pit: "M2 8h3v12h14V8h3M6.5 20l2-8 2 8M13.5 20l2-8 2 8",
  "spring-trap": "M4 21h16M4 7l16-4M8 21l8-3-8-3 8-3-8-3 5-4",
  barricade: "M4 20 11 4M11 20 4 4M13 20l7-16M20 20 13 4M2 12h20",
  ballista: BALLISTA,
  catapult: CATAPULT,
  wall: WALL,
  keep: "M5 21l1.5-11L5 8.5V3h3.5v2.5h2V3h3v2.5h2V3H19v5.5L17.5 10 19 21zM10 21v-4a2 2 0 0 1 4 0v4",
  "giant-boulder": "M8 4l8-.5 5 6-1 8-6 3.5-8-1.5-3-7zM8 4l2 6-7 2.5M10 10l6 3 5-3.5M16 13l-2 8",
  "fire-ballista": BALLISTA,
  "fire-catapult": CATAPULT,
  done: "M4 13l5 5L20 6",
  discard: DISCARD,
  trade: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  task: HAMMER,
  "cancel-task": `${HAMMER}M16 18l4 4M20 18l-4 4`,
  rotate: CLOCKWISE,
  card: CARD,
  march: "M12 3v17M6 14l6 6 6-6M6 8l6 6 6-6",
  "monsters-move-clockwise": CLOCKWISE,
  "monsters-move-counter-clockwise": "M4 12a8 8 0 1 0 3-6.2M6.5 2v4.3h4.3",
  plague: "M12 3c9 0 10 10 4.5 13v5h-9v-5C2 13 3 3 12 3zM9 10.5v1.5M15 10.5v1.5M10.5 21v-3M13.5 21v-3",
  "all-players-discard-1-card": DISCARD,
  tokens: "M12 3 22 20H2zM12 10v6M9 13h6",
  harbinger: "M12 3 22 20H2zM12 9v5M12 17v.1",
  equalizer: "M12 3v18M8 21h8M5 6h14M2 14l3-8 3 8c-1 3-5 3-6 0zM16 14l3-8 3 8c-1 3-5 3-6 0z",
  "roll-and-move": DIE,
  roll: DIE,
  ...CASTLE_CARDS,
  ...WIZARD_CARDS,
  ...OTHERS,
};

const RESOURCES = ["brick", "mortar", "rope", "wood"];
/** Pieces that share a picture, by a part of their id. */
const FAMILIES = { "-move-1": "march", "plague-": "plague", "-monster-tokens": "tokens", "-harbinger": "harbinger" };

function iconOf(id) {
  if (Object.hasOwn(ICONS, id)) return id;
  if (COLORS.includes(id)) return "keep";
  const troop = id.match(/-(archer|knight|swordsman|hero)$/)?.[1];
  return troop ?? Object.entries(FAMILIES).find(([part]) => id.includes(part))?.[1];
}

function toneOf(id) {
  const color = id.match(/^(red|green|blue|any-color)\b/)?.[1];
  if (color) return color;
  if (RESOURCES.includes(id)) return "resource";
  return id === "wizard" || Object.hasOwn(WIZARD_CARDS, id) ? "wizard" : "special";
}

/** A piece's or verb's icon, and the class that colors it. Null if it has none. */
export function emblem(id) {
  const icon = iconOf(id);
  return icon ? { path: ICONS[icon], tone: toneOf(id) } : null;
}
