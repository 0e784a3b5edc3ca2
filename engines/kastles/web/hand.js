import { html, Icon } from "/static/js/html.js";
import { ICONS, toneOf } from "./icons.js";
import { counted } from "./words.js";

// A draw's options are cards too, but not those of the hand.
export const HAND_PROMPTS = ["action", "defend", "choice"];

export function cards({ view, name }, seat) {
  return view.hands[seat - 1]?.map((id, index) => {
    const { piece, boulders, red_dot: redDot } = view.cards[id];
    const note = html`${boulders > 0 && counted(boulders, "boulder")}${redDot && html` <span class="red-dot"><span class="unseen">red dot</span></span>`}`;
    return { id, piece, name: name(piece), art: html`<${Icon} path=${ICONS[piece]} />`, tone: toneOf(piece), slot: view.slots[seat - 1][index], note };
  }) ?? null;
}

export function Holdings({ scene: { view }, seat }) {
  const size = view.hand_sizes[seat - 1];
  if (!size) return html`<p class="hint">${view.kastles[seat - 1].walls.length ? "No cards." : "Out of the game."}</p>`;
  return !view.hands[seat - 1] && html`
    <p class="backs">
      ${Array.from({ length: size }, () => html`<span class="back"></span>`)}
      <span class="hint">${counted(size, "hidden card")}</span>
    </p>`;
}
