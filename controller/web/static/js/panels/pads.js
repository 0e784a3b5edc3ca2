// Virtual pieces for the emulated readers. Each goes through the same driver as a real tag.
import { lay } from "../actions.js";
import { html, Panel } from "../html.js";
import { currentGame, playerName, store } from "../store.js";
import { byGroup } from "../words.js";
import { Button } from "./button.js";

const COMMAND_CARDS = {
  select: "Select", next: "Next", previous: "Previous", back: "Back", menu: "Menu", ask: "Ask", look: "Look",
  undo: "Undo", redo: "Redo", stop: "Stop", repeat: "Repeat", explain: "Explain",
};

const seatOf = (pad) => Number(pad.match(/^seat-(\d+)$/)?.[1]);

function pieces() {
  const game = currentGame();
  const cards = (group, entries) => entries.map(([id, name]) => ({ id, name, group }));
  return [
    ...(game?.pieces ?? []),
    ...cards("This game's command cards", (game?.verbs ?? []).map(({ id, label }) => [id, label])),
    ...cards("The table's command cards", Object.entries(COMMAND_CARDS)),
  ];
}

export function PadsPanel() {
  const chosen = () => document.getElementById("piece").value;
  return html`
    <${Panel} id="pads" title="Pads">
      <p class="hint">No reader is wired up, so these pads are emulated. Lay any piece on one.</p>
      <label for="piece">Piece</label>
      <select id="piece">
        ${byGroup(pieces()).map(([group, items]) => html`
          <optgroup key=${group} label=${group}>
            ${items.map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}
          </optgroup>`)}
      </select>
      <div class="pads">
        ${store.pads.filter((pad) => !seatOf(pad)).map((pad) => html`
          <div key=${pad}>
            <${Button} class="pad" onPress=${() => lay(pad, { piece: chosen() })}>Lay on ${pad}<//>
            <${Button} class="small" onPress=${() => lay(pad, {})}>Lift from ${pad}<//>
          </div>`)}
      </div>
      <div class="row even">
        ${store.pads.filter(seatOf).map((pad) => html`
          <${Button} key=${pad} class="small" onPress=${() => lay(pad, { piece: chosen() })}>Lay on <bdi>${playerName(seatOf(pad))}</bdi>'s pad<//>`)}
      </div>
    <//>`;
}
