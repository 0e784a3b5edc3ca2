// The stored games, last played first.
import { enterGame } from "../actions.js";
import { fetched } from "../fetched.js";
import { Component, html, Panel } from "../html.js";
import { request } from "../http.js";
import { confirm } from "../panels/confirm.js";
import { store } from "../store.js";
import { listed, outcome } from "../words.js";

const PAGE = 20;
const LIST_SECONDS = 30;

/** For whoever is about to put another game on the table. */
export function keptNote() {
  const { state, table } = store;
  return state.prompt && `${table.title} with ${listed(table.players.map(({ name }) => name))} is not finished. It will be kept under Saved games.`;
}

function progress({ game, players, turn, seat, winners }) {
  if (!game) return "This game cannot be read.";
  if (winners) return `Finished at turn ${turn}. ${outcome({ winners }, players)}`;
  return turn ? `Turn ${turn}, ${players[seat - 1].name}'s move.` : "Being set up.";
}

function resume({ number, title }) {
  const onYes = () => enterGame(`saves/${number}/resume`);
  return keptNote() ? confirm({ title: `Go to ${title}?`, paragraphs: [keptNote()], yes: "Yes, change games", onYes }) : onYes();
}

function Save({ save }) {
  const id = `save-${save.number}`;
  return html`
    <li class="entry" data-save=${save.number}>
      <span id=${id} class="words">
        <strong>${save.title}</strong> <span><bdi>${listed(save.players.map(({ name }) => name))}</bdi></span>${" "}
        <span class="hint">${progress(save)}</span>
      </span>
      ${save.open
        ? html`<a class="button small primary" href="#play" aria-describedby=${id}>On the table</a>`
        : html`<button class="small" aria-describedby=${id} onClick=${() => resume(save)}>${save.finished ? "Look" : "Resume"}</button>`}
    </li>`;
}

export class SavesScreen extends Component {
  state = { most: PAGE };

  render(_, { most }) {
    const { value: saves } = fetched("saves", store.state.revision, () => request("saves", { seconds: LIST_SECONDS }));
    return html`
      <${Panel} id="saves" title="Saved games">
        <p class="hint">${saves?.length === 0 ? "No game has been played yet." : "Every move is saved. The last game played comes first."}</p>
        ${saves?.length > 0 && html`<ul class="list">${saves.slice(0, most).map((save) => html`<${Save} key=${save.number} save=${save} />`)}</ul>`}
        ${saves?.length > most && html`<button class="small" onClick=${() => this.setState({ most: most + PAGE })}>Older games</button>`}
        <a class="button" href="#new">New game</a>
      <//>`;
  }
}
