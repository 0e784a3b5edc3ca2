// Seats, the table's menu, and how a friend joins.
import { claim } from "../actions.js";
import { html, Panel } from "../html.js";
import { Button } from "../panels/button.js";
import { InvitePanel } from "../panels/invite.js";
import { MenuPanel } from "../panels/menu.js";
import { store } from "../store.js";

function Seat({ player, number }) {
  const name = html`<bdi>${player.name}</bdi>`;
  if (number === store.seat?.number) return html`${name} <span class="tag turn">this phone</span>`;
  if (player.seat === "computer") return html`${name} <span class="tag">computer</span>`;
  if (player.claimed) return html`${name} <span class="tag">on another phone</span>`;
  if (store.seat) return html`${name} <span class="tag">no phone</span>`;
  return html`<${Button} onPress=${() => claim(number)}>Sit as ${name}<//>`;
}

export function TableScreen() {
  const { players } = store.table;
  return html`
    <${Panel} id="seats" title="Seats">
      <p class="hint">${players.length ? "Claim your seat to see your own hand and choices first." : "No game is under way."}</p>
      <ul class="seats">
        ${players.map((player, index) => html`<li key=${index}><${Seat} player=${player} number=${index + 1} /></li>`)}
      </ul>
      <a class="button" href="#new">Start a new game</a>
    <//>
    <${MenuPanel} />
    <${InvitePanel} />`;
}
