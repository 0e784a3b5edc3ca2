// Line drawings on a 24 by 24 grid, for the cards and tokens of The Wizard's Tower.
export const FLAME = "M12 2c1 4 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2.5-5.5.5 1.5 1 2.2 2 2.5C9 8 10 4.5 12 2z";
const CLOUD = "M7 13a4 4 0 0 1-.5-8 6 6 0 0 1 11 1 3.5 3.5 0 0 1-.5 7z";
const SPARK = "M18.5 2v6M15.5 5h6";
const FIREBALL = "M9 10a5.5 5.5 0 1 0 5 5 5.5 5.5 0 0 0-5-5zM5 11.3 12 4l-.5 3.5L21 3l-4.5 9.5L20 12l-7.3 7.3";

export const CASTLE_CARDS = {
  berserk: "M4 20 17 7M13 3c5 0 8 3 8 8l-4-1-3-3zM3 9l3 1M7 4l1.5 3M15 18l1 3M18 15l3 1.5",
  "change-color": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3v9l7.8 4.5M12 12l-7.8 4.5",
  "change-range": "M3 9c5-5 13-5 18 0M5.5 16c4-3.5 9-3.5 13 0M12 2v20M9.5 19.5 12 22l2.5-2.5M9.5 4 12 2l2.5 2",
  "double-strike": "M4 4l14 14M20 4 6 18M4 4v3M4 4h3M20 4v3M20 4h-3M15 20l5-5M4 15l5 5",
  enchanted: `M3 21 14 10M5 14l5 5M14 10v3M14 10h-3${SPARK}M7 4v4M5 6h4M19 13v4M17 15h4`,
  flaming: FLAME,
  "knock-back": "M20 4v16M16 12H4M9 7l-5 5 5 5M16 7l-2 1M16 17l-2-1",
  "never-lose-hope": "M2 18h20M6.5 18a5.5 5.5 0 0 1 11 0M12 4v4M4 8.5 6.5 11M20 8.5 17.5 11M7 21.5h10",
  reinforce: "M6 22V3M6 4h14l-3.5 4.5L20 13H6M11 6.5v4M9 8.5h4",
  "stand-together": "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM16 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM2 20c0-8 10-8 10 0 0-8 10-8 10 0z",
};

export const WIZARD_CARDS = {
  "arcane-assembly": `M3 21V11h14v10zM3 16h14M10 11v5M7 16v5M13 16v5${SPARK}`,
  "azriels-fist": "M8 21v-3l-3-5V6.5a1.7 1.7 0 0 1 3.5 0V5a1.7 1.7 0 0 1 3.5 0 1.7 1.7 0 0 1 3.5.5A1.7 1.7 0 0 1 19 7v7l-3 4v3M8.5 6v4M12 5v5M15.5 6v4M5 13h7",
  "red-fireball": FIREBALL,
  "green-fireball": FIREBALL,
  "blue-fireball": FIREBALL,
  "burning-blast": "M12 2l2 6 6-3-3 6 5 3-6 1.5 1 6-5-4-5 4 1-6L2 14l5-3-3-6 6 3z",
  "chain-lightning": "M9 2 4 10h5l-3 7M18 4l-5 8h5l-4 10M9 10l5-1",
  "extinguishing-wind": "M2 9h11a3 3 0 1 0-3-3M2 13h17a3 3 0 1 0-3-3M2 17h10a2.5 2.5 0 1 1-2.5 2.5",
  "eye-of-the-oracle": "M2 13c5-8 15-8 20 0-5 8-15 8-20 0zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM12 2v2M5 4l1 2M19 4l-1 2",
  "hammer-of-light": "M6 6h12v6H6zM12 12v10M12 1.5V3M2 4l1.5 1M22 4l-1.5 1M2 13l1.5-1M22 13l-1.5-1",
  hypnotize: "M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.3 5.3 0 0 1 10.5 0 7 7 0 0 1-14 0A9 9 0 0 1 17 3.7",
  "lightning-bolt": "M14 2 5 14h6l-1 8 9-12h-6z",
  "mystical-manufacturing": `M3 11h17c-1 3-4 4-7 4v3l3 3H6l3-3v-3c-3 0-5-1-6-4z${SPARK}`,
  "rain-of-ice": "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9.5 3.5 12 6l2.5-2.5M9.5 20.5 12 18l2.5 2.5",
  "rain-of-iron": "M5 3v12M2.5 12 5 15.5 7.5 12M12 6v15M9.5 18l2.5 3.5 2.5-3.5M19 3v12M16.5 12l2.5 3.5 2.5-3.5",
  "ring-of-fire": "M12 8a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 2l3 4 4-1v4l3 3c0 13-20 13-20 0l3-3V5l4 1z",
  teleport: "M4 19c0-3 16-3 16 0s-16 3-16 0zM12 16V3M8.5 6.5 12 3l3.5 3.5M6 10v3M18 10v3",
  "thalgars-blessing": "M6 8h12c0 5-2 7-6 7S6 13 6 8zM12 15v6M8 21h8M12 2v3M6.5 3.5 8 5M17.5 3.5 16 5",
  "valadors-wave": "M2 17c5 0 4-12 12-12 3 0 5 1.5 6 4-5-2-8 7 2 8M2 21c3-2 4 1 7 0s4-1 6 0 4 0 7 0",
  "wall-of-force": "M3 21c0-14 18-14 18 0M7.5 21c0-8 9-8 9 0M12 7V2M9.5 4.5 12 2l2.5 2.5M5 9 3 6M19 9l2-3",
  "war-storm": `${CLOUD}M13 13l-3 4.5h4L11.5 22M6.5 16l-1.5 3M18.5 16 17 19`,
  "wizard-quake": "M2 16h6l2-5 3 10 2.5-5H22M6 12 5 4l3 1 2-2 2 3 3-1 1 7",
};

export const OTHERS = {
  douse: "M4 9h13l-2 12H6zM5 9c0-7 11-7 11 0M20.5 11c2 3 1.5 4.5 0 4.5s-2-1.5 0-4.5z",
  wizard: "M3 20h18M6 20 13 3l5 17M12 11v4M10 13h4",
  "1-imp-per-tower": "M6 9 5 3l5 4h4l5-4-1 6c3 6-2 10-6 12-4-2-9-6-6-12zM9.5 12v.5M14.5 12v.5M9.5 16h5",
  "flaming-boulder": FIREBALL,
  trebuchet: "M3 21h18M7 21l5-12 5 12M4 4l15 9M17 13h4v4h-4zM4 4v5",
};
