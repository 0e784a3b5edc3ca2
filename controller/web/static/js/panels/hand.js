// A hand of cards. One tap shows a card large, and a second plays it.
import { answer, ifSeen } from "../actions.js";
import { tell } from "../announce.js";
import { fetched } from "../fetched.js";
import { classes, html, Icon } from "../html.js";
import { request } from "../http.js";
import { ICONS } from "../icons.js";
import { isPlayable, pickedCard } from "../scene.js";
import { currentGame, store, update } from "../store.js";

const MOST_UPRIGHT = 4;

/** What a second tap would do, in words. */
export function playLabel(card) {
  const { kind, options } = store.state.prompt;
  const { label } = options.find(({ id }) => id === card.id);
  return label.startsWith(card.name) ? `${kind === "action" ? "Play" : "Choose"} ${label}` : label;
}

/** The rule, and what the card could do now. The table tells the second only to one who may know the card. */
async function look(card) {
  const rule = currentGame()?.pieces.find(({ id }) => id === card.piece)?.text;
  const reply = await request("look", { body: { piece: card.id }, token: store.seat?.key }).catch(() => null);
  const parts = reply?.more.length ? reply.more : [rule].filter(Boolean);
  if (store.picked?.place === card.place && store.picked.revision === store.state.revision) {
    tell([`${card.name}.`, ...parts, isPlayable(card.seat, card) && "Press it again to choose it."].filter(Boolean).join(" "));
  }
  return parts;
}

const Face = ({ card }) => html`<span class="face" aria-hidden="true">${card.art}</span>`;

function Card({ card, seat, place, isPicked }) {
  const playable = isPlayable(seat, card);
  const pick = () => {
    update({ picked: isPicked ? null : { seat, place, revision: store.state.revision } });
    document.querySelector(".preview")?.scrollIntoView({ block: "nearest" });
  };
  return html`
    <li>
      <button type="button" class=${classes("card", card.tone, playable && "playable")} aria-expanded=${String(isPicked)}
        data-card=${card.id} data-option=${playable ? card.id : null} onClick=${isPicked && playable ? ifSeen(() => answer(card.id)) : pick}>
        <${Face} card=${card} />
        <span class="words"><span class="name">${card.name}</span> ${card.note && html`<span class="note">${card.note}</span>`}</span>
        ${card.slot && html`<span class="slot"><span class="unseen">, slot </span>${card.slot}</span>`}
        ${playable && html`<span class="unseen">, can be played</span>`}
      </button>
    </li>`;
}

export function Hand({ drawing, scene, seat, isAside }) {
  const cards = drawing.cards(scene, seat) ?? [];
  const picked = pickedCard(scene);
  const isAsked = cards.some((card) => isPlayable(seat, card));
  return html`
    <div class="holdings"><${drawing.Holdings} seat=${seat} scene=${scene} /></div>
    ${cards.length > 0 && html`
      <ul class=${classes("hand", cards.length <= MOST_UPRIGHT && !isAside && "upright", isAsked && "asked")} aria-label=${`${scene.players[seat - 1]?.name}'s hand`}>
        ${cards.map((card, place) => html`
          <${Card} key=${`${card.slot ?? place} ${card.id}`} card=${card} seat=${seat} place=${place}
            isPicked=${picked?.seat === seat && picked.place === place} />`)}
      </ul>`}`;
}

export function Preview({ card }) {
  const { value: parts = [] } = fetched("look", store.picked, () => look(card), store.picked);
  const close = () => {
    document.querySelector(".card[aria-expanded=true]")?.focus({ preventScroll: true });
    update({ picked: null });
  };
  return html`
    <div class=${classes("preview", card.tone)}>
      <${Face} card=${card} />
      <div class="words" role="group" aria-label=${`About ${card.name}`} tabindex="0">
        <h3>${card.name} ${card.note && html`<span class="hint">${card.note}</span>`}</h3>
        ${parts.map((part) => html`<p>${part}</p>`)}
      </div>
      <button class="bare" aria-label="Put the card back" onClick=${close}><${Icon} path=${ICONS.close} /></button>
    </div>`;
}
