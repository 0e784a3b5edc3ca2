// The story of the game, a turn at a time, with the latest turn first.
import { command } from "../actions.js";
import { fetched } from "../fetched.js";
import { Cached, Component, html, Panel } from "../html.js";
import { request } from "../http.js";
import { Lines } from "../panels/lines.js";
import { Replies } from "../panels/menu.js";
import { playerName, store } from "../store.js";
import { byGroup } from "../words.js";

const COMMANDS = { stop: "Stop", repeat: "Repeat", explain: "Explain" };

function Turns({ entries }) {
  const turns = byGroup(entries.map((entry) => ({ ...entry, group: `${entry.turn} ${entry.seat}` })));
  return turns.reverse().map(([group, lines]) => {
    const [{ turn, seat }] = lines;
    return html`
      <div key=${group} class="chapter">
        <h3>${seat ? html`Turn ${turn}: <bdi>${playerName(seat)}</bdi>` : "Setting up"}</h3>
        <ul class="lines">${lines.map(({ id, text }) => html`<li key=${id}>${text}</li>`)}</ul>
      </div>`;
  });
}

export class LogScreen extends Component {
  state = { explainedAt: null };

  async give(name) {
    await command(name);
    this.setState({ explainedAt: name === "explain" ? store.state.revision : null });
  }

  render() {
    const { seat, state, table } = store;
    const { value: entries } = fetched("journal", state.revision, () => request("journal", { token: seat?.key }), `${table.number} ${seat?.key}`);
    return html`
      <${Panel} id="log" title="The story so far">
        <div class="row even">
          ${Object.entries(COMMANDS).map(([id, label]) => html`<button class="small" onClick=${() => this.give(id)}>${label}</button>`)}
        </div>
        ${this.state.explainedAt === state.revision && html`<${Replies} />`}
        ${entries?.length === 0 && html`<p class="hint">Nothing has happened yet.</p>`}
        ${entries && html`<${Cached} inputs=${[entries]} draw=${() => html`<${Turns} entries=${entries} />`} />`}
      <//>
      <${Panel} id="spoken" title="Every line" quiet>
        <details><summary>Every line that was said, newest first</summary><${Lines} lines=${[...store.lines].reverse()} /></details>
      <//>`;
  }
}
