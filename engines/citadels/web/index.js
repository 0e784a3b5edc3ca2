// Citadels and Kids' Citadels. See /static/js/drawings.js for what a drawing exports.
import { html } from "/static/js/html.js";
import { BUILDINGS } from "./buildings.js";
import { Coins, DistrictCard, Picture } from "./cards.js";
import { BADGES, die, FIGURES, SIGNS } from "./figures.js";

export { Board, Details } from "./board.js";

// Other prompts name cards too, such as one that was just drawn, but those are in nobody's hand.
const FROM_OWN_HAND = ["action", "build", "discard"];

export const turn = ({ view }) => view.seat;

const colorOf = (character, view) => view.cast.find(({ id }) => id === character)?.color;

export function Hand({ scene, seat }) {
  const { view, prompt, name, tap } = scene;
  const cards = view.hands[seat - 1];
  const size = view.hand_sizes[seat - 1];
  const asked = prompt?.seat === seat && FROM_OWN_HAND.includes(prompt.kind);
  const characters = view.characters[seat - 1].map((id) => html`
    <span class="cit-fact">
      <${Picture} parts=${FIGURES[id] ?? SIGNS.card} color=${colorOf(id, view)} />${id in FIGURES ? name(id) : "Secret character"}
    </span>`);
  return html`
    <p class="cit-banner">
      ${characters}
      ${cards && html`<span class="cit-fact"><${Coins} count=${view.gold[seat - 1]} />${view.gold[seat - 1]} gold</span>`}
      ${!cards?.length && html`<span class="cit-fact"><${Picture} parts=${SIGNS.redraw} />${size} card${size !== 1 && "s"}</span>`}
    </p>
    ${cards?.length > 0 && html`
      <ul class="cit-hand">
        ${cards.map((kind, index) => html`
          <${DistrictCard} scene=${scene} kind=${kind} slot=${view.slots[seat - 1]?.[index]} onTap=${asked ? tap(kind) : null} />`)}
      </ul>`}`;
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
