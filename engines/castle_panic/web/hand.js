import { classes, html, Icon } from "/static/js/html.js";
import { counted, listed } from "/static/js/words.js";
import { Figure, hasFigure } from "./figures.js";
import { emblem, ICONS } from "./icons.js";

// Other prompts name cards too, such as one that was just drawn, but those are in nobody's hand.
const FROM_OWN_HAND = ["action", "discard", "give", "hit-card", "ammunition", "pay", "ally-card", "overlord"];

export const Portrait = ({ kind }) => html`
  <svg class="portrait" viewBox="-19 -19 38 38" aria-hidden="true"><${Figure} kind=${kind} /></svg>`;

function Card({ id, slot, name, onTap }) {
  const { path, tone } = emblem(id) ?? { path: ICONS.card, tone: "special" };
  return html`
    <li class=${classes("card", tone, onTap && "offered")} data-card=${id} onClick=${onTap}>
      ${slot && html`<span class="slot-number"><span class="unseen">Slot </span>${slot}</span>`}
      ${hasFigure(id) ? html`<${Portrait} kind=${id} />` : html`<${Icon} path=${path} />`}
      <span class="card-name">${name}</span>
    </li>`;
}

function Cards({ scene: { prompt, name, tap }, seat, cards, slots }) {
  if (!cards.length) return html`<p class="hint">Nothing in hand.</p>`;
  const asked = prompt?.seat === seat && FROM_OWN_HAND.includes(prompt.kind);
  return html`
    <ul class="hand">
      ${cards.map((id, index) => html`
        <${Card} key=${`${slots?.[index] ?? index} ${id}`} id=${id} slot=${slots?.[index]} name=${name(id)}
          onTap=${asked ? tap(id) : null} />`)}
    </ul>`;
}

function Unseen({ size }) {
  if (size === null) return html`<p class="hint">The table does not track this hand.</p>`;
  return html`
    <p class="backs">
      ${Array.from({ length: size }, () => html`<span class="back"></span>`)}
      <span class="hint">${counted(size, "hidden card")}</span>
    </p>`;
}

/** What the optional rules give a seat. */
function notes({ view, name }, seat) {
  const [home, trophies] = [view.homes?.[seat - 1], view.trophies[seat - 1] ?? []];
  return [
    view.out.includes(seat) ? "Out of the game." : home && `Home: Tower ${home}.`,
    view.spare_walls.includes(seat) && "Holds a Wall.",
    view.scores && `${counted(view.scores[seat - 1], "point")}.`,
    view.scores && trophies.length > 0 && `Slain: ${listed(tallied(trophies.map(name)))}.`,
  ].filter(Boolean).join(" ");
}

function tallied(names) {
  return [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} × ${count}` : name;
  });
}

function OverlordsHand({ scene, seat }) {
  const { hand } = scene.view.overlord;
  if (scene.players[seat - 1]?.seat === "trusted") return html`<p class="hint">The Overlord. The table does not track these tokens.</p>`;
  return hand ? html`<${Cards} scene=${scene} seat=${seat} cards=${hand} />` : html`<p class="hint">The Overlord's tokens are secret.</p>`;
}

export function Hand({ scene, seat }) {
  const { view } = scene;
  if (seat === view.overlord?.seat) return html`<${OverlordsHand} scene=${scene} seat=${seat} />`;
  const [cards, note] = [view.hands[seat - 1], notes(scene, seat)];
  return html`
    ${cards
      ? html`<${Cards} scene=${scene} seat=${seat} cards=${cards} slots=${view.slots[seat - 1]} />`
      : html`<${Unseen} size=${view.hand_sizes[seat - 1]} />`}
    ${note && html`<p class="hint">${note}</p>`}`;
}
