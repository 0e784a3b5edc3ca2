// The form for POST /api/game, built from what GET /api/games says of each game.
import { enterGame, send } from "../actions.js";
import { fetched } from "../fetched.js";
import { Component, html, Panel } from "../html.js";
import { request } from "../http.js";
import { confirm } from "../panels/confirm.js";
import { Checkbox, Radios } from "../panels/fields.js";
import { Lineup, seatsFor } from "../panels/lineup.js";
import { store } from "../store.js";
import { keptNote } from "./saves.js";
import { checklistOf } from "./tags.js";

const PARTS = { cards: "Cards", tokens: "Tokens", dice: "Dice", board: "Board" };
const MEDIA = { table: "Real", virtual: "On screen" };
const real = (...parts) => Object.fromEntries(Object.keys(PARTS).map((part) => [part, parts.includes(part) ? "table" : "virtual"]));
const WAYS = [
  { label: "With our tagged pieces, and the table rolls the dice", media: real("cards", "tokens", "board") },
  { label: "With our tagged pieces and our own dice", media: real("cards", "tokens", "dice", "board") },
  { label: "On our board, and the table deals and rolls", media: real("board") },
  { label: "With no pieces, by ear and on screen", media: real() },
];

/** The last game's way, or else what suits the readers: tagged pieces need real ones. */
function usualMedia() {
  const { chance, board } = store.table;
  return chance ? { ...chance, board } : WAYS[store.pads.length ? 3 : 0].media;
}

function Option({ id, label, text, choices, default: initial }) {
  const common = { name: `option-${id}`, label, hint: text, initial };
  if (!choices.length) return html`<${Checkbox} ...${common} />`;
  return html`<${Radios} ...${common} choices=${Object.fromEntries(choices.map((choice) => [choice.id, choice.label]))} />`;
}

function chosenOptions(game, form) {
  const chosen = ({ id, choices }) => (choices.length ? form.get(`option-${id}`) : form.has(`option-${id}`));
  return Object.fromEntries(game.options.filter((option) => chosen(option) !== option.default).map((option) => [option.id, chosen(option)]));
}

/** Where boxes differ, the tags say what is in this one. So a job half done can change the deck. */
async function deckWarning(game) {
  if (!game.pieces.some(({ values }) => values.length)) return null;
  const { tagged, count } = await checklistOf(game.id).catch(() => ({}));
  return tagged > 0 && tagged < count && `Only ${tagged} of about ${count} pieces of ${game.title} are tagged. Once enough cards are tagged to deal, `
    + "the table takes them for the whole deck, and leaves the rest out.";
}

export class NewGameScreen extends Component {
  // The form starts from the game before, and is not disturbed if another phone starts one meanwhile.
  state = {
    game: store.state.game,
    players: store.table.players.length ? store.table.players.map(({ name, seat }) => ({ name, seat })) : [{}, {}],
    media: usualMedia(),
  };

  async start(event, game, settings) {
    event.preventDefault();
    const form = new FormData(event.target);
    const { board, ...chance } = this.state.media;
    const players = seatsFor(game, this.state.players, chance.cards).map(({ name, seat }) => ({ name: name.trim(), seat }));
    const onYes = async () => {
      const guide = form.has("guide");
      if (settings && guide !== settings.guide && !(await send("settings", { guide }))) return;
      await enterGame("game", { game: game.id, players, chance, board, options: chosenOptions(game, form), step_by_step: form.has("steps") });
    };
    const warning = await deckWarning(game);
    if (warning) confirm({ title: "This box is only partly tagged", paragraphs: [warning], yes: "Start anyway", no: "Not yet", onYes });
    else onYes();
  }

  render(_, { players, media }) {
    const game = store.games.find(({ id }) => id === this.state.game) ?? store.games[0];
    if (!game) return html`<p class="panel">Looking for the table…</p>`;
    const { value: settings } = fetched("guide", this, () => request("settings"), this);
    const way = WAYS.findIndex((each) => Object.keys(PARTS).every((part) => each.media[part] === media[part]));
    const titles = Object.fromEntries(store.games.map(({ id, title }) => [id, title]));
    return html`
      <${Panel} id="new" title="New game">
        <form onSubmit=${(event) => this.start(event, game, settings)}>
          <${Radios} name="game" label="Which game?" choices=${titles} value=${game.id} onChoose=${(id) => this.setState({ game: id })} />
          <${Radios} name="way" label="How will you play?" choices=${Object.fromEntries(WAYS.map(({ label }, index) => [index, label]))}
            value=${String(way)} onChoose=${(index) => this.setState({ media: WAYS[index].media })} />
          <details>
            <summary>Another mix of pieces${way < 0 && html` <span class="tag turn">chosen</span>`}</summary>
            <div class="column">
              ${Object.entries(PARTS).map(([part, label]) => html`
                <${Radios} name=${part} label=${label} choices=${MEDIA} value=${media[part]}
                  onChoose=${(medium) => this.setState({ media: { ...media, [part]: medium } })} />`)}
            </div>
          </details>
          <${Lineup} game=${game} players=${players} cards=${media.cards} onChange=${(changed) => this.setState({ players: changed })} />
          ${settings && html`
            <${Checkbox} name="guide" label="Guide for new players" initial=${settings.guide || settings.first_game}
              hint="The table explains each rule the first time that it comes up." />`}
          ${[media.cards, media.tokens, media.board].includes("table") && html`
            <${Checkbox} name="steps" label="Set up step by step" initial=${true} hint="The table says what to do with the pieces, and waits." />`}
          ${game.options.length > 0 && html`
            <details key=${game.id}>
              <summary>Optional rules</summary>
              <div class="column">${game.options.map((option) => html`<${Option} key=${option.id} ...${option} />`)}</div>
            </details>`}
          ${keptNote() && html`<p id="kept" class="reply">${keptNote()}</p>`}
          <button class="primary">Start the game</button>
        </form>
      <//>`;
  }
}
