import { classes, html } from "/static/js/html.js";
import { BUILDINGS } from "./buildings.js";

const MOST_COINS_DRAWN = 6;
// A shape for each color, so that color is never the only clue.
const SUITS = {
  yellow: "M1 10 0 2l3.5 3L6 1l2.5 4L12 2l-1 8z",
  blue: "M4.5 0h3v3.5H11v3H7.5V12h-3V6.5H1v-3h3.5z",
  green: "M6 0l6 6-6 6-6-6z",
  red: "M1 1h10v5q0 4-5 6-5-2-5-6z",
  purple: "M6 0l1.5 4.5L12 6 7.5 7.5 6 12 4.5 7.5 0 6l4.5-1.5z",
};

export function Picture({ parts, color }) {
  return html`
    <svg class=${classes("cit-picture", color && `cit-${color}`)} viewBox="0 0 48 48" aria-hidden="true">
      ${parts.map(([tone, path]) => html`<path class=${`cit-${tone}`} d=${path} />`)}
    </svg>`;
}

export function Suit({ color }) {
  return html`<svg class=${`cit-suit cit-${color}`} viewBox="-1 -1 14 14" aria-hidden="true"><path d=${SUITS[color]} /></svg>`;
}

/** Coins to count, for those who do not know their numerals. A purse too full to count at a glance is only a number. */
export function Coins({ count }) {
  const drawn = Array.from({ length: count > MOST_COINS_DRAWN ? 1 : count }, () => html`<i />`);
  return html`<span class="cit-coins" aria-hidden="true">${drawn}</span>`;
}

export const Purse = ({ count }) => html`<span class="cit-fact cit-purse"><${Coins} count=${count} /><span>has ${count} gold</span></span>`;

/** Its name is a tap away, and in the table below the board. */
export function District({ scene, seat, kind, coins, changed }) {
  const { color, cost } = scene.view.districts[kind];
  const spot = `district-${seat}-${kind}${coins ? `-plus-${coins}` : ""}`;
  return html`
    <li ...${scene.spot(spot, "cit-district", `cit-${color}`, changed && "changed", scene.threat(`district-${seat}-${kind}`))} data-district=${kind}>
      <${Picture} parts=${BUILDINGS[kind]} />
      <span class="unseen">${scene.name(kind)}, ${color}, worth </span>
      <span class="cit-corner"><${Suit} color=${color} /><b>${cost + coins}</b></span>
    </li>`;
}
