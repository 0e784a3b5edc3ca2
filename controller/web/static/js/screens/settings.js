import { command } from "../actions.js";
import { hush, tell } from "../announce.js";
import { html, Panel } from "../html.js";
import { Button } from "../panels/button.js";
import { Radios } from "../panels/fields.js";
import { prefer, PREFERENCES, preferences } from "../preferences.js";
import { store } from "../store.js";

const VOICE_COMMANDS = { slower: "Slower", faster: "Faster", quieter: "Quieter", louder: "Louder", verbosity: "Verbosity" };

function change(name, value) {
  prefer(name, value);
  if (name !== "reading" && name !== "rate") return;
  hush();
  // A phone lets a page speak only once it has done so in answer to a tap.
  if (preferences.reading === "voice") tell("New lines will sound like this.");
}

export function SettingsScreen() {
  return html`
    <${Panel} id="phone" title="This phone">
      ${Object.entries(PREFERENCES).map(([name, { label, choices }]) => html`
        <${Radios} key=${name} name=${name} label=${label} choices=${choices} initial=${preferences[name]}
          onChoose=${(value) => change(name, value)} />`)}
    <//>
    <${Panel} id="voice" title=${store.seat ? "Your own lines" : "The table's voice"}>
      <div class="row">
        ${Object.entries(store.seat ? { verbosity: "Verbosity" } : VOICE_COMMANDS).map(([id, label]) => html`
          <${Button} onPress=${() => command(id)}>${label}<//>`)}
      </div>
    <//>`;
}
