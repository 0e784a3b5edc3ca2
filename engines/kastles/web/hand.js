import { classes, html, Icon } from "/static/js/html.js";
import { ICONS, toneOf } from "./icons.js";
import { counted } from "./words.js";

// A draw's options are cards too, but not those of the hand.
const FROM_OWN_HAND = ["action", "defend", "choice"];

function Card({ card: { piece, boulders, red_dot: redDot }, id, slot, name, onTap }) {
  return html`
    <li class=${classes("card", toneOf(piece), onTap && "offered")} data-card=${id} onClick=${onTap}>
      <span class="slot-number"><span class="unseen">Slot </span>${slot}</span>
      <${Icon} path=${ICONS[piece]} />
      <span class="card-name">${name}</span>
      <span class="printed">
        ${boulders > 0 && html`<span>${counted(boulders, "boulder")}</span>`}
        ${redDot && html`<span class="red-dot">red dot</span>`}
      </span>
    </li>`;
}

export function Hand({ scene: { view, prompt, name, tap }, seat }) {
  const cards = view.hands[seat - 1];
  const size = view.hand_sizes[seat - 1];
  if (!size) return html`<p class="hint">${view.kastles[seat - 1].walls.length ? "No cards." : "Out of the game."}</p>`;
  if (!cards) {
    return html`
      <p class="backs">
        ${Array.from({ length: size }, () => html`<span class="back"></span>`)}
        <span class="hint">${counted(size, "hidden card")}</span>
      </p>`;
  }
  const asked = prompt?.seat === seat && FROM_OWN_HAND.includes(prompt.kind);
  return html`
    <ul class="hand">
      ${cards.map((id, index) => {
        const [card, slot] = [view.cards[id], view.slots[seat - 1][index]];
        return html`<${Card} key=${`${slot} ${id}`} id=${id} card=${card} slot=${slot} name=${name(card.piece)}
          onTap=${asked ? tap(id) : null} />`;
      })}
    </ul>`;
}
