// Citadels and Kids' Citadels. See /static/js/drawings.js for what a drawing exports.
import { html } from "/static/js/html.js";
import { BUILDINGS } from "./buildings.js";
import { Coins, Picture, Purse } from "./cards.js";
import { BADGES, die, FIGURES, SIGNS } from "./figures.js";
import { colorOf } from "./spots.js";

export { Board, Details } from "./board.js";
export { aim, describe, spots } from "./spots.js";

// Other prompts name cards too, such as one that was just drawn, but those are in nobody's hand.
export const HAND_PROMPTS = ["action", "build", "discard"];

export const turn = ({ view }) => view.seat;
export const onBoard = ({ cities }) => ({ cities });

export function cards({ view, name }, seat) {
  return view.hands[seat - 1]?.map((id, index) => {
    const { color, cost } = view.districts[id];
    const note = html`${view.kids && html`<${Coins} count=${cost} /> `}<span class="unseen">${color}, </span>costs ${cost}`;
    return { id, piece: id, name: name(id), art: html`<${Picture} parts=${BUILDINGS[id]} />`, tone: `cit-${color}`, slot: view.slots[seat - 1]?.[index], note };
  }) ?? null;
}

export function Holdings({ scene: { view, name }, seat }) {
  const [held, size] = [view.hands[seat - 1], view.hand_sizes[seat - 1]];
  const characters = view.characters[seat - 1].map((id) => html`
    <span class="cit-fact">
      <${Picture} parts=${FIGURES[id] ?? SIGNS.card} color=${colorOf(id, view)} />${id in FIGURES ? name(id) : "Secret character"}
    </span>`);
  return html`
    <p class="cit-banner">
      ${characters}
      ${held && html`<${Purse} count=${view.gold[seat - 1]} />`}
      ${!held?.length && html`<span class="cit-fact"><${Picture} parts=${SIGNS.redraw} />${size} card${size !== 1 && "s"}</span>`}
    </p>`;
}

function picture(id, { view, prompt }) {
  const kind = id.replace(/^use-|-plus-\d+$/, "");
  if (Object.hasOwn(view.districts, kind)) return { parts: BUILDINGS[kind], color: view.districts[kind].color };
  if (id.startsWith("seat-")) return { parts: BADGES[id.slice(5) - 1] };
  if (prompt.kind === "die") return { parts: die(id) };
  if (view.kids && id === "rob") return { parts: die(4) };
  return { parts: FIGURES[id] ?? SIGNS[id], color: colorOf(id, view) };
}

export function optionArt(id, scene) {
  const { parts, color } = picture(id, scene);
  if (!parts) return null;
  return html`<span class=${scene.view.kids ? "cit-art cit-big" : "cit-art"}><${Picture} parts=${parts} color=${color} /></span>`;
}
