// The enemy tokens' pictures.
import { html } from "/static/js/html.js";
import { point } from "./geometry.js";
import { BONE, DARK_WOOD, goblin, GOLD, IRON, orc, shape, stroke, troll, WOOD } from "./paint.js";
import { WIZARDS_FIGURES } from "./wizards-figures.js";

const wheels = (y, ...xs) => xs.map((x) => html`<circle cx=${x} cy=${y} r="3.2" fill=${DARK_WOOD} />`);

const FIGURES = {
  goblin,
  orc,
  troll,
  "goblin-king": () => [goblin(), shape(GOLD, "M-7-5.5-8.5-15l5 4L0-17l3.5 6 5-4L7-5.5z")],
  "goblin-saboteur": () => [
    goblin(),
    shape("#3a3340", "M-8-2c-1-12 17-12 16 0C4-6-4-6-8-2z"),
    html`<circle cx="-9" cy="9" r="4.5" fill="#2a2630" />`,
    shape("#ff9330", "M-12 5l-3.5-1 2-1.5-.5-3 2.5 2 2-1z"),
  ],
  healer: () => [goblin("#c4dd8a"), shape(BONE, "M-8-4c-2-14 18-14 16 0z"), shape("#d33", "M-1-12h2v2h2v2H1v2h-2v-2h-2v-2h2z")],
  "orc-warlord": () => [
    orc(),
    shape(BONE, "M-7-6c-6-1-8-5-6-10 1 4 4 5 8 6zM7-6c6-1 8-5 6-10-1 4-4 5-8 6z"),
    shape(IRON, "M-9-4c0-12 18-12 18 0H1.5L0 0l-1.5-4z"),
  ],
  "troll-mage": () => [troll(), shape("#7a4fc0", "M-12-6l6-3 8-10 4 10 6 3z")],
  shaman: () => [
    shape("#e2553f", "M-3-8-11-16l1 10zM3-8l8-8-1 10z"),
    shape(GOLD, "M-3-8l3-10 3 10z"),
    shape("#f1e4c4", "M0-10c8 0 10 4 9 10S4 12 0 12-8 6-9 0s1-10 9-10z"),
    shape("#2c2420", "M-7-3l5.5 1.5L-4 2zM7-3 1.5-1.5 4 2z"),
    stroke("M-4 7h8M-2 5v4M2 5v4"),
  ],
  breathtaker: () => [
    shape("#5b4a86", "M0-15c8 4 12 13 12 24l-5-2-2 6-5-4-5 4-2-6-5 2c0-11 4-20 12-24z"),
    shape("#1c1626", "M0-8c5 2 7 10 0 14-7-4-5-12 0-14z"),
    shape("#9ff5ee", "M-5-3l4.5 1.5L-3.5 1zM5-3 .5-1.5 3.5 1z"),
  ],
  "siege-tower": () => [shape(WOOD, "M-8 9l2-16-2-2v-5h4v2.5h2V-14h4v2.5h2V-14h4v5L6-7l2 16z"), stroke("M-6-6H6M-7 1H7M-6-6 7 1-8 9"), wheels(10, -5, 5)],
  "war-wagon": () => [shape(IRON, "M-8-6l1-7 3 5 4-6 4 6 3-5 1 7z"), shape(WOOD, "M-12 6v-6c0-12 24-12 24 0v6z"), stroke("M-12 0h24M-4-8V6M4-8V6"), wheels(7.5, -7, 7)],
  "battering-ram": () => [shape(WOOD, "M-11 7v-9l10-9L9-2v9z"), shape(DARK_WOOD, "M-14-2H8v5h-22z"), shape(IRON, "M8-4l8 4.5L8 5z"), wheels(8.5, -7, 4)],
  barracks: () => [shape(WOOD, "M-10 10V-2h20v12z"), shape("#8f3b2c", "M-14-1 0-12 14-1z"), shape("#2c2420", "M-3 10V3h6v7z")],
  "forward-camp": () => [shape("#d33", "M0-9v-7l8 2.5L0-11"), shape("#d9b77e", "M-14 10 0-10l14 20z"), shape("#2c2420", "M-4.5 10 0 0l4.5 10z")],
  ...WIZARDS_FIGURES,
};

const RANKS = {
  boss: ["goblin-king", "orc-warlord", "troll-mage", "healer", "conjurer"],
  "mega-boss": ["shaman", "breathtaker", "basilisk", "chimera", "dragon", "hydra", "necromancer", "warlock"],
};
const FLYING = ["gargoyle", "phoenix", "dragon"];

const WING = "M-11-9c-5-5-10-6-15-5 0 3 1 5 3 6-1 0-2 1-2 1 1 3 3 4 5 4l-2 2c2 2 5 3 8 2z";
const SPIKES = `M${Array.from({ length: 24 }, (_, index) => point(index % 2 ? 15 : 19, index * 15)).join("L")}z`;

export const hasFigure = (kind) => Object.hasOwn(FIGURES, kind);
export const flies = (kind) => FLYING.includes(kind);

/** A token's disc and picture. A Boss has a second rim, a Mega Boss has spikes, and whatever flies has wings. */
export function Figure({ kind }) {
  const rank = Object.keys(RANKS).find((name) => RANKS[name].includes(kind)) ?? "";
  return html`
    ${flies(kind) && html`<g class="wings"><path d=${WING} /><path d=${WING} transform="scale(-1 1)" /></g>`}
    ${rank === "boss" && html`<circle class="disc boss" r="17.5" />`}
    ${rank === "mega-boss" && html`<path class="disc spikes" d=${SPIKES} />`}
    <circle class=${`disc ${rank}`} r="15" />
    ${hasFigure(kind)
      ? html`<g class="figure" transform="scale(0.92)">${FIGURES[kind]()}</g>`
      : html`<text class="initial">${kind.charAt(0).toUpperCase()}</text>`}`;
}
