// What the tokens' pictures are made of. Each is about 30 wide and centered on 0, 0.
import { html } from "/static/js/html.js";

export const shape = (fill, d) => html`<path fill=${fill} d=${d} />`;
export const stroke = (d) => html`<path fill="none" d=${d} />`;
export const eyes = (x, y, fill) => html`
  <g stroke="none">
    ${[-x, x].map((cx) => html`<circle cx=${cx} cy=${y} r="2" fill=${fill} /><circle cx=${cx} cy=${y + 0.2} r="1" fill="#1c1410" />`)}
  </g>`;

export const WOOD = "#b98546";
export const DARK_WOOD = "#6f4722";
export const IRON = "#aab2bb";
export const BONE = "#fffaf0";
export const GOLD = "#f6c544";

export const goblin = (skin = "#a5cf4f") => [
  shape(skin, "M-6-3-15-7c0 6 3 10 8 10zM6-3l9-4c0 6-3 10-8 10z"),
  shape(skin, "M0-8c5 0 8 3 8 8s-4 10-8 10-8-5-8-10 3-8 8-8z"),
  eyes(3.4, -0.8, "#fff2a0"),
  stroke("M-6-4l4 1.6M6-4 2-2.4"),
  shape(BONE, "M-4 4h8c-1 4-7 4-8 0z"),
];

export const orc = (skin = "#5ea36b") => [
  shape(skin, "M-8-4l-5-2 2 7 3 1zM8-4l5-2-2 7-3 1z"),
  shape(skin, "M0-11c6 0 8 4 8.5 9L10 5c0 5-5 6.5-10 6.5S-10 10-10 5l1.5-7C-8-7-6-11 0-11z"),
  shape("#2c2420", "M-2.5-7l-1-5L0-15l3.5 3-1 5z"),
  eyes(3.8, -1.6, "#ffd9a0"),
  stroke("M-7-5l5.5 2M7-5 1.5-3M-6.5 7h13"),
  shape(BONE, "M-6.5 7l.5-5.5L-3 7zM6.5 7 6 1.5 3 7z"),
];

export const troll = (skin = "#93a3c4") => [
  shape(skin, "M-9-4c-7-2-7 7-1 7zM9-4c7-2 7 7 1 7z"),
  shape(skin, "M0-12c6 0 8 4 9.5 9S12 12 0 12-11 2-9.5-3-6-12 0-12z"),
  eyes(4.2, -3.6, BONE),
  stroke("M-7.5-6.5H-2M7.5-6.5H2M-7 8.5c3-2 11-2 14 0"),
  shape("#00000022", "M-1.5-3c-5 8 8 8 3 0"),
  shape(BONE, "M2.5 7V4.5h3v3.2z"),
];

export const dot = (fill, cx, cy, r) => html`<circle cx=${cx} cy=${cy} r=${r} fill=${fill} />`;
export const moved = (transform, ...parts) => html`<g transform=${transform}>${parts}</g>`;
/** The left half, and its mirror image. */
export const both = (...parts) => [moved("", ...parts), moved("scale(-1 1)", ...parts)];
