// Who plays in a new game.
import { fetched } from "../fetched.js";
import { html, Icon } from "../html.js";
import { request } from "../http.js";
import { ICONS } from "../icons.js";
import { store } from "../store.js";
import { counted } from "../words.js";

const MOST_OFFERED = 8;
const KINDS = {
  table: { tracked: "Has cards read out", trusted: "Reads own cards", computer: "The computer" },
  virtual: { tracked: "A person", computer: "The computer" },
};

/** The players as this game can seat them. The computer fills any seat that it still needs. */
export function seatsFor(game, players, cards) {
  const seats = players.slice(0, game.players.max).map(({ name = "", seat }) => ({ name, seat: seat in KINDS[cards] ? seat : "tracked" }));
  while (seats.length < game.players.min) seats.push({ name: "", seat: "computer" });
  return seats;
}

function Player({ number, player, kinds, onChange, onRemove }) {
  return html`
    <li class="row player-fields">
      <input aria-label=${`Name of player ${number}`} value=${player.name} placeholder=${`${player.seat === "computer" ? "Computer" : "Player"} ${number}`}
        maxlength="40" autocomplete="off" onInput=${(event) => onChange({ name: event.target.value })} />
      <select aria-label=${`Who plays seat ${number}`} value=${player.seat} onChange=${(event) => onChange({ seat: event.target.value })}>
        ${Object.entries(kinds).map(([id, label]) => html`<option key=${id} value=${id}>${label}</option>`)}
      </select>
      ${onRemove && html`<button type="button" class="bare" aria-label=${`Remove player ${number}`} onClick=${onRemove}><${Icon} path=${ICONS.close} /></button>`}
    </li>`;
}

export function Lineup({ game, players, cards, onChange }) {
  const seats = seatsFor(game, players, cards);
  const { min, max } = game.players;
  const { value: known = [] } = fetched("players", store.table.number, () => request("players"));
  const nameless = seats.findIndex(({ name, seat }, index) => !name.trim() && (seat !== "computer" || index >= players.length));
  const hasRoom = nameless >= 0 || seats.length < max;
  const offered = hasRoom ? known.filter(({ name }) => !seats.some((seat) => seat.name === name)).slice(0, MOST_OFFERED) : [];
  const put = (place, player) => onChange(Object.assign([...seats], { [place]: { ...seats[place], ...player } }));
  const added = seats.length - players.length;
  return html`
    <fieldset class="column">
      <legend>Who plays?</legend>
      <p id="seats-hint" class="hint">
        ${game.title} takes ${min} to ${max} players.
        ${added > 0 && ` The computer fills ${counted(added, "seat")}, unless someone else joins.`}
        ${added < 0 && ` So the last ${counted(-added, "player")} cannot join.`}
        ${cards === "table" && " To have cards read out and remembered, lay each on the pad as you draw it. Otherwise lay only those that you play."}
      </p>
      <ul class="column">
        ${seats.map((player, place) => html`
          <${Player} key=${place} number=${place + 1} player=${player} kinds=${KINDS[cards]} onChange=${(changes) => put(place, changes)}
            onRemove=${seats.length > min && (() => onChange(seats.filter((_, other) => other !== place)))} />`)}
      </ul>
      <div class="row chips">
        ${offered.map((player) => html`
          <button key=${player.name} type="button" class="small" onClick=${() => put(nameless < 0 ? seats.length : nameless, player)}>
            Add <bdi>${player.name}</bdi>
          </button>`)}
        ${seats.length < max && html`<button type="button" class="small" onClick=${() => put(seats.length, {})}>Add a player</button>`}
      </div>
    </fieldset>`;
}
