// Who sits where, and the questions that come before a phone takes or leaves a seat.
import { MAY_LOCK, staysAwake } from "../awake.js";
import { html } from "../html.js";
import { openSheet, Sheet } from "../sheets.js";
import { claim, leave, takeOver } from "../sitting.js";
import { holds, playerName, store } from "../store.js";
import { confirm } from "./confirm.js";

function askToSit(number) {
  const name = playerName(number);
  const shared = store.table.secrets ? "It covers each hand before you pass it on." : "It shows the hand of whoever is asked.";
  confirm({
    title: `Sit as ${name}?`,
    paragraphs: [
      store.held.length ? `${name} will share this phone. ${shared}` : `${name}'s hand and choices will come to this phone.`,
      !staysAwake() && MAY_LOCK,
    ],
    yes: "Yes, sit down",
    onYes: () => claim(number),
  });
}

function askToLeave(number) {
  confirm({
    title: `Leave ${playerName(number)}'s seat?`,
    paragraphs: ["The game goes on, and any phone can take the seat."],
    yes: "Yes, leave",
    onYes: () => leave(number),
  });
}

function askToTakeOver(number) {
  const name = playerName(number);
  const Waiting = () => html`
    <${Sheet} title="The table is asking">
      <p>Someone must now agree with the table's own buttons. This phone then has ${name}'s seat.</p>
    <//>`;
  confirm({
    title: `Move ${name}'s seat here?`,
    paragraphs: ["Another phone has this seat. If that phone has died or is lost, the table can ask the room to give it to this one."],
    yes: "Ask the table",
    onYes: () => takeOver(number, () => openSheet(Waiting)),
  });
}

export function SeatButton({ number }) {
  const name = html`<bdi>${playerName(number)}</bdi>`;
  const whose = html`<span class="unseen">: ${name}</span>`;
  if (holds(number)) return html`<button class="small" onClick=${() => askToLeave(number)}>Leave seat${store.held.length > 1 && whose}</button>`;
  if (store.table.players[number - 1]?.claimed) {
    return html`<button class="small quiet" onClick=${() => askToTakeOver(number)}>Move here${whose}</button>`;
  }
  return html`<button class=${store.held.length ? "small" : "small primary"} onClick=${() => askToSit(number)}>Sit as ${name}</button>`;
}

function whereabouts({ seat, claimed }, number) {
  if (seat === "computer") return "The computer";
  if (holds(number)) return "On this phone";
  return claimed ? "On another phone" : "No phone";
}

export function Seats() {
  return html`
    <ul class="list seats">
      ${store.table.players.map((player, index) => html`
        <li key=${index} class="entry">
          <span class="avatar" aria-hidden="true">${index + 1}</span>
          <span class="words"><strong><bdi>${player.name}</bdi></strong> <span class="hint">${whereabouts(player, index + 1)}</span></span>
          ${player.seat !== "computer" && html`<${SeatButton} number=${index + 1} />`}
        </li>`)}
    </ul>`;
}

export const openSeats = () => openSheet(() => html`<${Sheet} title="Who has this phone?"><${Seats} /><//>`);
