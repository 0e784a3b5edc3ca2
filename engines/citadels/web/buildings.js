// A picture of each district, on a 48 by 48 grid with the ground at 44. Each is a list of [class, path].
const wall = (x, top, width) => ["stone", `M${x} 44V${top}h${width}V44z`];
const roof = (x, eave, width, rise) => ["tint", `M${x - 2} ${eave}l${width / 2 + 2}-${rise}l${width / 2 + 2} ${rise}z`];
const house = (x, eave, width, rise) => [wall(x, eave, width), roof(x, eave, width, rise)];
const dome = (x, eave, width) => [wall(x, eave, width), ["tint", `M${x} ${eave}a${width / 2} ${width / 2} 0 0 1 ${width} 0z`]];
const door = (x = 24, width = 6) => ["dark", `M${x - width / 2} 44v-5a${width / 2} ${width / 2} 0 0 1 ${width} 0v5z`];
const windows = (y, ...xs) => ["dark", xs.map((x) => `M${x - 1} ${y}h2v3h-2z`).join("")];
const line = (path) => ["line", path];
const flag = (x, y) => [line(`M${x} ${y}v-9`), ["tint", `M${x} ${y - 9}l8 2.5-8 2.5z`]];
const cross = (x, y) => line(`M${x} ${y}v-6m-2.5 2.5h5`);
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const WATER = ["water", "M2 44v-4q4-3 7.3 0t7.3 0 7.3 0 7.3 0 7.3 0 7.3 0v4z"];

function fort(x, top, width, tone = "stone") {
  const teeth = Math.max(2, Math.round(width / 6));
  const step = width / (2 * teeth - 1);
  return [tone, `M${x} 44V${top}${`h${step}v3h${step}v-3`.repeat(teeth - 1)}h${step}V44z`];
}

/** A hall with a sign over its door, for the purple districts that have no shape of their own. */
const hall = (sign, tone = "line") => [...house(8, 18, 32, 12), [tone, sign], door(24, 5)];

export const BUILDINGS = {
  manor: [wall(31, 13, 4), ...house(9, 26, 30, 14), door(), windows(31, 15, 33)],
  castle: [fort(13, 24, 22), ...house(5, 19, 9, 11), ...house(34, 19, 9, 11), door(24, 8), windows(24, 9.5, 38.5)],
  palace: [...dome(3, 29, 11), ...dome(34, 29, 11), ...dome(14, 22, 20), ...flag(24, 12), door(), windows(27, 19, 24, 29)],
  temple: [...house(9, 23, 30, 10), line("M15 23v18m6-18v18m6-18v18m6-18v18"), ["tint", "M6 44v-3h36v3z"]],
  church: [...house(19, 31, 22, 8), ...house(9, 21, 12, 12), cross(15, 9), door(15, 5), windows(35, 28, 35)],
  monastery: [wall(19, 14, 10), roof(19, 14, 10, 7), wall(5, 29, 38), ["tint", "M3 29l5-7h32l5 7z"], door(12), door(), door(36)],
  cathedral: [...house(15, 24, 18, 9), ...house(7, 17, 9, 14), ...house(32, 17, 9, 14), cross(24, 15), ["tint", disc(24, 29.5, 3)], door()],
  tavern: [...house(6, 26, 24, 13), door(18), ["tint", "M34 28h7v10h-7z"], line("M41 30h4v5h-4M30 28h4"), ["stone", "M33 28a2 2 0 0 1 3-3 3 3 0 0 1 6 3z"]],
  market: [line("M10 22v22m28-22v22"), wall(8, 35, 32), ["tint", "M5 23l5-10h28l5 10q-5 5-9.5 0-5 5-9.5 0-5 5-9.5 0-5 5-9.5 0z"], ["coin", [17, 24, 31].map((x) => disc(x, 32, 3)).join("")]],
  "trading-post": [...house(5, 24, 22, 10), door(16), ["tint", "M29 44v-8h8v8zm8 0v-8h8v8zm-4-8v-8h8v8z"]],
  docks: [line("M8 30v12m12-12v12m12-12v12M12 30V9l24 3v7"), ["tint", "M31 19h10v8H31z"], ["tint", "M4 30h32v4H4z"], WATER],
  harbor: [line("M24 32V5"), ["stone", "M24 6q14 10 14 22H24zM21 12 10 28h11z"], ["tint", "M6 32h36l-7 10H13z"], WATER],
  "town-hall": [wall(5, 30, 38), ["tint", "M3 30l4-6h34l4 6z"], ...house(17, 14, 14, 10), ["coin", disc(24, 21, 4.5)], line("M24 18.5V21h2"), door(), windows(34, 11, 37)],
  watchtower: [...flag(24, 14), fort(17, 13, 14, "tint"), wall(19, 21, 10), windows(26, 24), door(24, 4)],
  prison: [wall(9, 20, 30), ["tint", "M6 15h36v6H6z"], line("M15 26h18v13H15zm4.5 0v13m4.5-13v13m4.5-13v13")],
  battlefield: [...flag(17, 20), ["tint", "M2 44l15-25 15 25z"], ["dark", "M13 44l4-10 4 10z"], line("M33 17l12 20m0-20L33 37m7-3 5-3m-7 3-5-3")],
  fortress: [fort(16, 9, 16, "tint"), fort(9, 26, 30), fort(3, 18, 10, "tint"), fort(35, 18, 10, "tint"), door(24, 9), windows(16, 24)],
  "haunted-city": [...house(5, 20, 14, 14), ["stone", "M22 44V26a10 10 0 0 1 20 0v18l-5-4-5 4-5-4z"], windows(25, 12, 28, 36)],
  keep: [fort(12, 9, 24, "tint"), door(24, 8), windows(20, 19, 29)],
  laboratory: hall("M22 21h4v4l5 8H17l5-8z", "tint"),
  smithy: hall("M14 23h19v3l-6 2 3 5H19l3-5z", "dark"),
  observatory: [["dark", "M26 20 39 6l4 4-13 14z"], ...dome(9, 29, 28), door(23)],
  graveyard: [["tint", "M6 44V28a7 7 0 0 1 14 0v16z"], ["stone", "M25 44V20a9 9 0 0 1 18 0v24z"], line("M34 33V19m-4 4h8")],
  library: hall("M24 24q-4-3-9-1v9q5-2 9 1 4-3 9-1v-9q-5-2-9 1v9"),
  "great-wall": [fort(2, 22, 44, "tint"), line("M2 32h44M2 38h44M14 32v6m20-6v6m-10 0v6")],
  "school-of-magic": [...house(15, 22, 18, 20), ["coin", "M24 25l1.5 3.5L29 30l-3.5 1.5L24 35l-1.5-3.5L19 30l3.5-1.5z"]],
  "dragon-gate": [wall(10, 18, 5), wall(33, 18, 5), ["tint", "M3 9q21 8 42 0l-4 10H7z"], ["tint", "M7 24h34v4H7z"]],
  university: hall("M14 25l10-4 10 4-10 4zm5 3v4h10v-4", "dark"),
  armory: hall("M18 21h12v6q0 5-6 7-6-2-6-7z", "tint"),
  lighthouse: [["stone", "M16 44l4-28h8l4 28z"], ["coin", "M20 10h8v6h-8z"], roof(20, 10, 8, 6), ["tint", "M18.5 26h11l1 7h-13z"], line("M15 11 6 8m27 3 9-3M15 15l-9 3m27-3 9 3")],
  museum: hall("M16 22h16v11H16zm2 9 5-6 3 3 2-2 3 5"),
  "imperial-treasury": hall(disc(20, 28, 4.5) + disc(29, 28, 4.5), "coin"),
  "map-room": hall("M15 23l6-2 6 2 6-2v10l-6 2-6-2-6 2zm6-2v10m6-8v10"),
  "wishing-well": [line("M14 18v16m20-16v16M24 18v8"), roof(11, 18, 26, 11), wall(11, 33, 26), ["coin", disc(24, 28, 2.5)]],
  quarry: [["tint", "M3 44l9-26 10 5 8-13 15 34z"], wall(12, 35, 11), wall(23, 38, 9)],
  "poor-house": [...house(13, 30, 22, 9), door(20, 5), line("M26 33l6 6m0-6-6 6")],
  "bell-tower": [...house(15, 15, 18, 12), ["coin", "M18.5 29q2-2 2-6a3.5 3.5 0 0 1 7 0q0 4 2 6z"], door()],
  factory: [wall(34, 9, 6), ["tint", "M5 44V28l12-8v8l12-8v8h14v16z"], windows(34, 12, 20, 28, 36)],
  park: [wall(22, 28, 4), ["tint", "M14 30a7 7 0 0 1 0-14 10 10 0 0 1 20 0 7 7 0 0 1 0 14z"]],
  hospital: hall("M22 21h4v4h4v4h-4v4h-4v-4h-4v-4h4z", "tint"),
  "throne-room": hall("M17 32l-1-9 5 4 3-6 3 6 5-4-1 9z", "coin"),
  "ball-room": hall(`${disc(19, 31, 2)}${disc(28, 30, 2)}M21 31v-8l9-2v9`),
};
