import { html, Icon } from "/static/js/html.js";
import { counted, listed } from "/static/js/words.js";
import { Figure, hasFigure } from "./figures.js";
import { emblem, ICONS } from "./icons.js";

// Other prompts name cards too, such as one that was just drawn, but those are in nobody's hand.
export const HAND_PROMPTS = ["action", "discard", "give", "hit-card", "ammunition", "pay", "ally-card", "overlord"];

export const Portrait = ({ kind }) => html`
  <svg class="portrait" viewBox="-19 -19 38 38" aria-hidden="true"><${Figure} kind=${kind} /></svg>`;

export function cards({ view, name, players }, seat) {
  const isOverlord = seat === view.overlord?.seat;
  const held = isOverlord ? players[seat - 1]?.seat !== "trusted" && view.overlord.hand : view.hands[seat - 1];
  if (!held) return null;
  return held.map((id, index) => {
    const { path, tone } = emblem(id) ?? { path: ICONS.card, tone: "special" };
    const art = hasFigure(id) ? html`<${Portrait} kind=${id} />` : html`<${Icon} path=${path} />`;
    return { id, piece: id, name: name(id), art, tone, slot: view.slots[seat - 1]?.[index] };
  });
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

export function Holdings({ scene, seat }) {
  const { view, players } = scene;
  const held = cards(scene, seat);
  if (held?.length === 0) return html`<p class="hint">Nothing in hand. ${seat !== view.overlord?.seat && notes(scene, seat)}</p>`;
  if (seat === view.overlord?.seat) {
    const why = players[seat - 1]?.seat === "trusted" ? "The Overlord. The table does not track these tokens." : "The Overlord's tokens are secret.";
    return !held && html`<p class="hint">${why}</p>`;
  }
  const note = notes(scene, seat);
  return html`${!held && html`<${Unseen} size=${view.hand_sizes[seat - 1]} />`}${note && html`<p class="hint">${note}</p>`}`;
}
