// Tagging a box: a checklist of its pieces. The job itself is the table's, so the loudspeaker and its buttons follow it too.
import { actAndFetch, command, lay, send } from "../actions.js";
import { catchUp } from "../feed.js";
import { fetched, refetch } from "../fetched.js";
import { classes, Component, html, Icon, Panel } from "../html.js";
import { request } from "../http.js";
import { ICONS } from "../icons.js";
import { Button } from "../panels/button.js";
import { confirm } from "../panels/confirm.js";
import { GamePicker } from "../panels/fields.js";
import { MenuItems, Replies } from "../panels/menu.js";
import { PhotoButton, sendPhoto } from "../panels/photo.js";
import { closeSheet, openSheet, Sheet } from "../sheets.js";
import { latestLine } from "../speech.js";
import { store } from "../store.js";
import { forScreen } from "../wording.js";
import { byGroup, counted } from "../words.js";

const MENDING = { replace: "Replace a sticker", rename: "Rename or forget a tag", "any-order": "Tag in any order" };

export const checklistOf = (game) => request(`tags?game=${encodeURIComponent(game)}`);

const covered = (pieces) => pieces.reduce((sum, { tagged, count }) => sum + Math.min(tagged, count), 0);
const total = (pieces) => pieces.reduce((sum, { count }) => sum + count, 0);
const newSticker = () => `04${[...crypto.getRandomValues(new Uint8Array(6))].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;

// The table says the name, so it comes as a line, to the screen reader and the loudspeaker alike.
const showPhoto = async (file) => (await sendPhoto("tags/photo", file)) && catchUp();

function Job({ menu, byCamera }) {
  return html`
    <div class="job">
      <${Replies} menu=${menu} />
      <p id="menu-text" class="outcome">${forScreen(menu.text)}</p>
      ${byCamera && html`<${PhotoButton} key="photo" id="photo" class="primary" onPhoto=${showPhoto}>Photograph a piece<//>`}
      <${MenuItems} menu=${menu} />
      <div class="row even">
        <${Button} class="small" onPress=${() => command("back", { as: store.code })}>Back<//>
        ${store.pads.length > 0 && html`<button class="small" onClick=${() => lay(store.pads[0], { uid: newSticker() })}>Lay an emulated sticker</button>`}
      </div>
    </div>`;
}

export class TagsScreen extends Component {
  state = { game: store.state.game ?? store.games[0]?.id, started: false };

  async start(job, piece) {
    if (!(await actAndFetch("tags/start", { game: this.state.game, job, piece }))) return;
    closeSheet();
    this.setState({ started: true });
    document.getElementById("tags-title").focus();
  }

  forget(piece) {
    const onYes = async () => {
      if (await send("tags/forget", { game: this.state.game, piece: piece.id })) closeSheet();
      refetch("tags");
    };
    confirm({ title: `Forget the tags of ${piece.name}?`, paragraphs: ["Its stickers can then be tagged again."], yes: "Yes, forget", onYes });
  }

  open(piece) {
    openSheet(() => html`
      <${Sheet} title=${piece.name}>
        <p>${piece.tagged} of ${piece.count} tagged.</p>
        ${piece.tagged < piece.count && html`<${Button} class="primary" onPress=${() => this.start("guided", piece.id)}>Tag this piece<//>`}
        ${piece.tagged > 0 && html`
          <${Button} onPress=${() => this.start("replace")}>Replace a sticker<//>
          <button onClick=${() => this.forget(piece)}>Forget ${counted(piece.tagged, "tag")}</button>`}
      <//>`);
  }

  group([group, pieces], next) {
    return html`
      <details key=${group}>
        <summary>${group} <span class=${classes("tag", covered(pieces) === total(pieces) && "turn")}>${covered(pieces)} of ${total(pieces)}</span></summary>
        <ul class="list">
          ${pieces.map((piece) => html`
            <li key=${piece.id}>
              <button class=${classes("entry", piece.id === next && "chosen")} data-piece=${piece.id} onClick=${() => this.open(piece)}>
                <span class=${classes("tick", piece.tagged >= piece.count && "done")}><${Icon} path=${ICONS.check} /></span>
                <span class="words">${piece.name}</span> <span class="hint">${piece.tagged} of ${piece.count}</span>
              </button>
            </li>`)}
        </ul>
      </details>`;
  }

  render(_, { started }) {
    const game = (this.state.game ??= store.games[0]?.id);
    if (!game) return html`<p class="panel">Looking for the table…</p>`;
    const menu = store.table.menu?.seat === null ? store.table.menu : null;
    const { value: list } = fetched("tags", `${latestLine()} ${menu?.serial}`, () => checklistOf(game), game);
    const guided = () => this.start("guided", list.next ?? undefined);
    return html`
      <${Panel} id="tags" title="Tag the pieces">
        ${!menu && html`<${GamePicker} games=${store.games} value=${game} onChoose=${(id) => this.setState({ game: id })} />`}
        ${list && html`
          <label class="stacked progress">${list.tagged} of ${list.count} tagged<progress value=${list.tagged} max=${list.count} /></label>`}
        ${menu ? html`<${Job} menu=${menu} byCamera=${list?.by_camera} />` : html`
          ${started ? html`<${Replies} />` : html`<p class="hint">Put a sticker on each piece. The table names one piece after another, and you lay each on the play pad.</p>`}
          ${list?.tagged < list?.count && html`<${Button} class="primary" onPress=${guided}>${list.tagged ? "Go on tagging" : "Start tagging"}<//>`}
          ${list && html`<${Button} onPress=${() => this.start("camera")}>Tag by photo, with no need to see<//>`}
          <div class="row even">
            ${Object.entries(MENDING).map(([job, label]) => html`<${Button} class="small" onPress=${() => this.start(job)}>${label}<//>`)}
          </div>`}
      <//>
      ${list && html`<${Panel} id="checklist" title="Checklist"><div>${byGroup(list.pieces).map((group) => this.group(group, menu && list.next))}</div><//>`}`;
  }
}
