// The index of the rules. Each chapter folds, and each rule is a heading, so a screen reader can jump between them.
import { tell } from "../announce.js";
import { fetched } from "../fetched.js";
import { Component, html, Panel } from "../html.js";
import { request } from "../http.js";
import { GamePicker } from "../panels/fields.js";
import { store } from "../store.js";
import { counted } from "../words.js";

const Entry = ({ entry }) => html`<div class="rule"><h3>${entry.title}</h3><p>${entry.text}</p></div>`;

/** Those with every word in their title come first. */
function matching(chapters, search) {
  const words = search.toLowerCase().match(/[\p{L}\d']+/gu) ?? [];
  const has = (text) => words.every((word) => new RegExp(`\\b${word}`).test(text.toLowerCase()));
  const entries = chapters.flatMap((chapter) => chapter.entries);
  const titled = entries.filter(({ title, also }) => has(`${title} ${also}`));
  return [...new Set([...titled, ...entries.filter(({ title, text }) => has(`${title} ${text}`))])];
}

const tally = (found) => (found.length ? `${counted(found.length, "rule")} found.` : "No rule has those words.");

export class RulesScreen extends Component {
  state = { game: store.state.game, search: "" };

  render(_, { search }) {
    const game = this.state.game ?? store.games[0]?.id;
    if (!game) return html`<p class="panel">Looking for the table…</p>`;
    const { value: chapters = [] } = fetched("rules", store.state.number ?? this, () => request(`rules?game=${game}`), game);
    const found = search.trim() ? matching(chapters, search) : null;
    const submit = (event) => {
      event.preventDefault();
      if (found) tell(tally(found));
    };
    return html`
      <${Panel} id="rules" title="The rules">
        <${GamePicker} games=${store.games} value=${game} onChoose=${(id) => this.setState({ game: id })} />
        <form role="search" onSubmit=${submit}>
          <label class="stacked">Find a rule or a piece
            <input type="search" value=${search} onInput=${(event) => this.setState({ search: event.target.value })} />
          </label>
        </form>
        ${found
          ? html`<p class="hint">${tally(found)}</p>${found.map((entry) => html`<${Entry} key=${entry.id} entry=${entry} />`)}`
          : html`<div>${chapters.map(({ title, entries }) => html`
              <details key=${`${game} ${title}`}>
                <summary>${title}</summary>
                ${entries.map((entry) => html`<${Entry} key=${entry.id} entry=${entry} />`)}
              </details>`)}</div>`}
        <a class="button" href="#learn">Learn to play</a>
      <//>`;
  }
}
