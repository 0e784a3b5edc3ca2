// Characters, verbs and seats as pictures on a 48 by 48 grid, so that a child can play before she can read.
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const SMILE = ["line", "M20.5 31.5q3.5 3 7 0"];
const EYES = ["dark", disc(20.5, 26.5, 0.7) + disc(27.5, 26.5, 0.7)];
const person = (...dress) => [["tint", "M8 47q1-11 16-11t16 11z"], ["skin", disc(24, 27, 10)], EYES, SMILE, ...dress];
const BEARD = ["stone", "M15 31q9 7 18 0-2 11-9 13-7-2-9-13z"];
const CROWN = ["coin", "M14 21 11 7l8 6 5-9 5 9 8-6-3 14z"];
const cone = (tone) => [tone, "M7 21l9-3L26 1l6 17 9 3q-17 4-34 0z"];
const SPARK = ["coin", "M24.5 9l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"];

export const FIGURES = {
  assassin: [["dark", "M8 47q0-8 5-11Q8 14 24 5q16 9 11 31 5 3 5 11z"], ["skin", "M16 23h16v7H16z"], EYES],
  thief: person(["tint", "M14 21a10 11 0 0 1 20 0z"], ["dark", "M13 23.5h22v6H13z"], ["stone", disc(20, 26.5, 2) + disc(28, 26.5, 2)]),
  magician: person(cone("violet"), SPARK),
  king: person(BEARD, CROWN),
  bishop: person(["tint", "M15 21Q12 10 24 2q12 8 9 19z"], ["shine", "M24 8v10m-4-6h8"]),
  merchant: person(["tint", "M11 21q-3-10 13-10t13 10z"], ["stone", "M30 13q2-9 11-10-1 9-11 10z"], ["coin", disc(38, 40, 6)]),
  architect: person(["coin", "M11 21h3a10 11 0 0 1 20 0h3v2H11z"], ["stone", "M32 46V30l14 16z"]),
  warlord: person(["tint", "M24 12q-3-11 12-10-1 7-12 10z"], ["steel", "M13 33V22a11 11 0 0 1 22 0v11l-4-3v-7h-5.5v5h-3v-5H17v7z"]),
  witch: person(cone("dark")),
  "tax-collector": person(["dark", "M10 21v-2h6V5h16v14h6v2z"], ["coin", disc(38, 40, 6)]),
  wizard: person(BEARD, cone("water"), SPARK),
  emperor: person(["tint", "M14 20Q8 7 24 8q16-1 10 12z"], ["coin", `M13 17h22v5H13z${disc(24, 5, 3)}`]),
  abbot: person(["tint", "M11 37Q7 12 24 9q17 3 13 28l-4-3q3-14-9-16-12 2-9 16z"]),
  alchemist: person(["violet", "M14 21v-9h20v9z"], ["coin", "M36 29h4v7l6 10H30l6-10z"]),
  navigator: person(["water", "M5 21q9-3 11-11h16q2 8 11 11z"], ["shine", "M21 15h6"]),
  diplomat: person(["stone", "M11 32Q7 12 24 13q17-1 13 19l-4-2q0-8-9-10-9 2-9 10z"], ["stone", "M33 35h12v11H33z"]),
  artist: person(["violet", "M11 21q-4-9 13-9t14 6z"], ["line", "M24 12V8M35 46l8-13"], ["coin", disc(43, 32, 3)]),
  queen: person(["violet", "M14 20q-5 10-4 18l6-3q-3-8 1-14zm20 0q5 10 4 18l-6-3q3-8-1-14z"], ["coin", "M15 21l-1-9 6 4 4-8 4 8 6-4-1 9z"]),
};

const back = (x, y) => ["water", `M${x} ${y}h18v26H${x}z`];
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

export const die = (face) => [
  ["stone", "M11 6h26q5 0 5 5v26q0 5-5 5H11q-5 0-5-5V11q0-5 5-5z"],
  ["dark", PIPS[face].map((pip) => disc(15 + 9 * (pip % 3), 15 + 9 * Math.floor(pip / 3), 2.2)).join("")],
];

const COINS = [["coin", disc(17, 28, 12)], ["coin", disc(31, 20, 12)], ["line", disc(31, 20, 7)]];
const CARDS = [back(7, 7), back(15, 11), back(23, 15)];
const SWAP = [["line", "M7 17h32l-8-8m10 22H9l8 8"]];

export const SIGNS = {
  crown: [["coin", "M9 38 5 13l12 10 7-15 7 15 12-10-4 25z"]],
  card: [back(15, 11)],
  "take-gold": COINS,
  income: COINS,
  "pay-gold": COINS,
  draw: [back(15, 11), ["shine", "M24 18v12m-6-6h12"]],
  "pay-card": [back(15, 11)],
  redraw: CARDS,
  "take-card": CARDS,
  "swap-hands": SWAP,
  trade: SWAP,
  done: [["steel", "M6 19h20V9l17 15-17 15V29H6z"]],
  nobody: [["stone", disc(24, 24, 16)], ["line", "M13 35l22-22"]],
  murder: FIGURES.assassin,
  rob: FIGURES.thief,
  destroy: FIGURES.warlord,
  beautify: FIGURES.artist,
};

/** Each seat has a badge, which stands beside its city and on any button that means it. */
export const BADGES = [
  [["coin", "M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z"]],
  [["rose", "M24 42C-6 22 12-2 24 14 36-2 54 22 24 42z"]],
  [["water", "M30 5a19 19 0 1 0 13 27A16 16 0 0 1 30 5z"]],
  [["leaf", "M7 41Q3 7 41 7q2 36-34 34z"], ["line", "M7 41l22-22"]],
  [["violet", "M14 9h20l10 11-20 22L4 20z"], ["line", "M4 20h40"]],
  [["steel", "M4 24q14-18 30-4l10-7v22l-10-7Q18 42 4 24z"], ["dark", disc(13, 22, 1)]],
  [["coin", "M28 3 9 27h12l-3 18 21-26H26z"]],
  [["stone", "M12 36a8 8 0 0 1 0-16 12 12 0 0 1 23-2 9 9 0 0 1 1 18z"]],
];
