// The question that the game is asking, its answers, and the hand that answers it.
import { answer, step } from "../actions.js";
import { classes, html, Icon } from "../html.js";
import { ICONS } from "../icons.js";
import { handSeat, isChoosing, isPlayable, pickedCard } from "../scene.js";
import { uncover } from "../sitting.js";
import { holds, isCovered, playerName, store, update } from "../store.js";
import { forScreen } from "../wording.js";
import { Button } from "./button.js";
import { Hand, playLabel, Preview } from "./hand.js";
import { openSeats, SeatButton } from "./seats.js";

/** Up to this many letters in all, the choices beside a hand share a row as small tiles. */
const MOST_IN_A_ROW = 140;

function Options({ options: given, drawing, scene, besideHand }) {
  const lengths = given.map(({ label }) => label.length);
  const longest = Math.max(...lengths);
  const isFew = besideHand && lengths.reduce((sum, length) => sum + length) <= MOST_IN_A_ROW;
  const inRow = isFew && given.length > 2;
  // Among a few, Done comes last, under the thumb. In a long list it stays at the top, where it can be seen.
  const options = isFew ? [...given].sort((a, b) => (a.id === "done") - (b.id === "done")) : given;
  const shape = (longest <= 2 && "tiny") || (inRow && "in-row") || (longest > 56 && "wordy");
  return html`
    <ul class=${classes("options", shape)} aria-labelledby="question">
      ${options.map(({ id, label }) => html`
        <li key=${`${scene.prompt.kind} ${id}`} style=${{ "--letters": label.length }}>
          <${Button} data-option=${id} class=${classes(id === "done" && "primary")} onPress=${() => answer(id)}>
            ${drawing?.optionArt(id, scene)}<span>${label}</span>
          <//>
        </li>`)}
    </ul>`;
}

/** In place of choices that this phone does not show. */
function Waiting({ prompt }) {
  const name = html`<bdi>${playerName(prompt.seat)}</bdi>`;
  if (prompt.options) {
    return html`<button class="small quiet" onClick=${() => update({ actingFor: prompt.seat, picked: null })}>Answer for ${name}</button>`;
  }
  const isOnAnotherPhone = store.seat && store.table.players[prompt.seat - 1]?.claimed;
  return html`
    <div class="row waiting">
      <p class="hint">Only ${name} can see these choices.</p>
      ${!isOnAnotherPhone && !holds(prompt.seat) && html`<${SeatButton} number=${prompt.seat} />`}
    </div>`;
}

function Cover({ prompt }) {
  const asked = store.held.filter(({ number }) => number === prompt.seat);
  return html`
    <div class="cover">
      <${Icon} path=${ICONS.hidden} />
      <p class="outcome">${asked.length ? html`Pass the phone to <bdi>${playerName(prompt.seat)}</bdi>` : "The hands are covered"}</p>
      <div class="row even">
        ${(asked.length ? asked : store.held).map((seat) => html`
          <${Button} key=${seat.number} class="primary" onPress=${() => uncover(seat)}>I am <bdi>${playerName(seat.number)}</bdi><//>`)}
      </div>
    </div>`;
}

/** One small button stands beside the question. */
function Aside({ prompt }) {
  if (isCovered()) return null;
  if (store.table.can.back && isChoosing()) return html`<${Button} class="small" onPress=${() => step("back")}>Back<//>`;
  if (store.held.length > 1 && store.table.secrets) return html`<button class="small" onClick=${() => uncover(null)}>Cover</button>`;
  return !store.seat && store.code && prompt.options && html`<button class="small quiet" onClick=${openSeats}>Sit down</button>`;
}

function Turn({ drawing, scene, card }) {
  const { prompt } = scene;
  const seat = drawing && handSeat();
  const inHand = seat ? (drawing.cards(scene, seat) ?? []).filter((each) => isPlayable(seat, each)) : [];
  const options = isChoosing() ? prompt.options.filter(({ id }) => !inHand.some((each) => each.id === id)) : [];
  const handFirst = inHand.length > 0 || prompt.kind === "action" || !isChoosing();
  const plays = card && isPlayable(card.seat, card);
  const whose = seat === store.seat?.number ? seat !== prompt.seat && "Your hand" : store.seat && `${playerName(seat)}'s hand`;
  const hand = seat && html`
    <div key="hand" class="own-hand">
      ${whose && html`<h3>${whose}</h3>`}
      <${Hand} drawing=${drawing} scene=${scene} seat=${seat} isAside=${!handFirst} />
    </div>`;
  const choices = html`
    <div key="choices" class=${classes("choices", plays && "overlaid")}>
      ${plays && html`<${Button} id="play-card" class="primary" onPress=${() => answer(card.id)}>${playLabel(card)}<//>`}
      ${options.length > 0 && html`<${Options} options=${options} drawing=${drawing} scene=${scene} besideHand=${handFirst} />`}
      ${!isChoosing() && html`<${Waiting} prompt=${prompt} />`}
    </div>`;
  return handFirst ? [hand, choices] : [choices, hand];
}

export function NowPanel({ drawing, scene }) {
  const { prompt } = scene;
  const isMine = prompt.seat === store.seat?.number;
  const picked = drawing && pickedCard(scene);
  const card = picked?.seat === handSeat() ? picked : null;
  return html`
    <section id="now-panel" class=${classes("panel", isMine && "mine", card && "previewing")} aria-labelledby="now-title">
      <h2 id="now-title" class="unseen" tabindex="-1">${isMine ? `Your move, ${playerName(prompt.seat)}` : `${playerName(prompt.seat)}'s move`}</h2>
      <div class="asking"><p id="question">${forScreen(prompt.text)}</p><${Aside} prompt=${prompt} /></div>
      ${card && html`<${Preview} card=${card} />`}
      ${isCovered() ? html`<${Cover} prompt=${prompt} />` : html`<${Turn} drawing=${drawing} scene=${scene} card=${card} />`}
    </section>`;
}
