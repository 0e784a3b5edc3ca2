import { command, send } from "../actions.js";
import { hush, needsTap, tell, wakeVoice } from "../announce.js";
import { MAY_LOCK, staysAwake } from "../awake.js";
import { fetched, refetch } from "../fetched.js";
import { html, Panel } from "../html.js";
import { request } from "../http.js";
import { Radios } from "../panels/fields.js";
import { prefer, PREFERENCES, preferences } from "../preferences.js";
import { latestLine } from "../speech.js";
import { playerName, store, update } from "../store.js";

const VOICE_COMMANDS = { slower: "Slower", faster: "Faster", quieter: "Quieter", louder: "Louder" };
const VERBOSITIES = { brief: "Brief", normal: "Normal", full: "Full" };
const SAMPLE = "New lines will sound like this.";

function change(name, value) {
  prefer(name, value);
  if (name === "reading" || name === "rate") {
    hush();
    if (needsTap()) wakeVoice(SAMPLE);
    else if (preferences.reading === "voice") tell(SAMPLE);
  }
  update();
}

function Preference({ name }) {
  const { label, choices } = PREFERENCES[name];
  return html`<${Radios} name=${name} label=${label} choices=${choices} initial=${preferences[name]} onChoose=${(value) => change(name, value)} />`;
}

/** A seat's own, or with no seat the loudspeaker's. A change at the table is announced, so each line is a cue to look again. */
function Verbosity({ seat }) {
  const { value } = fetched("settings", latestLine(), () => request("settings", { token: seat?.key }), seat);
  const choose = async (setting) => {
    await send("settings", setting);
    refetch("settings");
  };
  return value && html`
    <${Radios} name="verbosity" label=${seat ? `How much ${playerName(seat.number)} is told` : "How much it says"}
      choices=${VERBOSITIES} value=${value.verbosity} onChoose=${(verbosity) => choose({ verbosity })} />
    ${seat && html`
      <${Radios} name="own-guide" label="Explain each rule to me once" choices=${{ true: "On", false: "Off" }}
        value=${String(value.own_guide)} onChoose=${(on) => choose({ own_guide: on === "true" })} />`}`;
}

export function SettingsScreen() {
  const { seat } = store;
  const toRoom = (name) => (name === "stop" ? send("command", { command: name }, { as: store.code }) : command(name, { as: store.code }));
  return html`
    <${Panel} id="phone" title="Listening">
      <${Preference} name="reading" />
      <${Preference} name="rate" />
      ${seat && html`<${Verbosity} seat=${seat} />`}
      <p id="awake" class="hint">${staysAwake() ? "The screen stays on while you have a seat, or this browser's voice is reading." : MAY_LOCK}</p>
    <//>
    <${Panel} id="looks" title="Looks">
      <${Preference} name="theme" />
      <${Preference} name="text" />
    <//>
    <${Panel} id="voice" title="The table's loudspeaker">
      <div class="row even">
        ${Object.entries({ ...VOICE_COMMANDS, stop: "Silence it" }).map(([id, label]) => html`
          <button class="small" onClick=${() => toRoom(id)}>${label}</button>`)}
      </div>
      ${!seat && html`<${Verbosity} seat=${null} />`}
    <//>`;
}
