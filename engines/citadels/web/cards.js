import { classes, html } from "/static/js/html.js";
import { BUILDINGS } from "./buildings.js";

const MOST_COINS_DRAWN = 8;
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

/** Coins to count, for those who do not know their numerals. The number is always given too. */
export function Coins({ count }) {
  const drawn = Array.from({ length: Math.min(count, MOST_COINS_DRAWN) }, () => html`<i />`);
  return html`<span class="cit-coins" aria-hidden="true">${drawn}${count > MOST_COINS_DRAWN && "+"}</span>`;
}

export function DistrictCard({ scene: { view, name }, kind, coins = 0, tucked = 0, slot, onTap }) {
  const { color, cost } = view.districts[kind];
  return html`
    <li class=${classes("cit-card", `cit-${color}`, onTap && "cit-offered")} data-card=${kind} onClick=${onTap}>
      <${Picture} parts=${BUILDINGS[kind]} />
      <span class="cit-name">${name(kind)}</span>
      <span class="cit-corner">
        <${Suit} color=${color} /><span class="unseen">, ${color}, worth </span><b>${cost + coins}</b>
      </span>
      <${Coins} count=${cost} />
      ${coins > 0 && html`<span class="cit-note">+${coins} coin${coins > 1 && "s"}</span>`}
      ${tucked > 0 && html`<span class="cit-note">${tucked} under it</span>`}
      ${slot && html`<span class="cit-note">Slot ${slot}</span>`}
    </li>`;
}
