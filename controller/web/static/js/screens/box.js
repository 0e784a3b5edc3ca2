// The numbers that are printed on the owner's pieces, in place of stand-ins.
import { send } from "../actions.js";
import { tell } from "../announce.js";
import { Component, html, Panel } from "../html.js";
import { request } from "../http.js";
import { GamePicker } from "../panels/fields.js";
import { store, update } from "../store.js";
import { counted } from "../words.js";

function Value({ box: { key, label, value, min, max, confirmed } }) {
  const id = `box-${key}`;
  return html`
    <li class="entry">
      <span class="words">
        <label for=${id}>${label}</label>
        <span id=${`${id}-hint`} class="hint">${min} to ${max}. ${confirmed ? "Known." : `The stand-in is ${value}.`}</span>
      </span>
      <input id=${id} name=${key} type="number" inputmode="numeric" min=${min} max=${max} aria-describedby=${`${id}-hint`}
        defaultValue=${confirmed ? value : ""} placeholder=${value} />
    </li>`;
}

export class BoxScreen extends Component {
  state = { game: store.state.game, saved: "" };

  componentDidMount() {
    request("games").then((games) => update({ games }), () => {}); // Some may have been entered at the table. If it is away, the status says so.
  }

  async save(event, game) {
    event.preventDefault();
    const form = new FormData(event.target);
    const entered = game.box_values.filter(({ key, value, confirmed }) => form.get(key) !== "" && !(confirmed && Number(form.get(key)) === value));
    const games = await send("box", { game: game.id, values: Object.fromEntries(entered.map(({ key }) => [key, Number(form.get(key))])) });
    if (!games) return;
    const saved = entered.length ? `Saved ${counted(entered.length, "value")}, for the next new game.` : "Nothing has changed.";
    this.setState({ saved });
    update({ games });
    tell(saved);
  }

  render(_, { saved }) {
    const games = store.games.filter((each) => each.box_values.length);
    const game = games.find(({ id }) => id === this.state.game) ?? games[0];
    if (!game) return html`<p class="panel">Looking for the table…</p>`;
    const standIns = game.box_values.filter(({ confirmed }) => !confirmed).length;
    return html`
      <${Panel} id="box" title="Box values">
        <p class="hint">Some numbers are printed only on the pieces, so the table plays with stand-ins until you enter yours. Leave blank any that you cannot check.</p>
        <${GamePicker} games=${games} value=${game.id} onChoose=${(id) => this.setState({ game: id, saved: "" })} />
        <form key=${game.id} onSubmit=${(event) => this.save(event, game)}>
          <p class="lead">${standIns ? `${counted(standIns, "stand-in")} left.` : "No stand-in is left."}</p>
          <ul class="list">${game.box_values.map((box) => html`<${Value} key=${`${box.key} ${box.confirmed} ${box.value}`} box=${box} />`)}</ul>
          <div class="footer">
            ${saved && html`<p class="reply">${saved}</p>`}
            <button class="primary">Save</button>
          </div>
        </form>
      <//>`;
  }
}
