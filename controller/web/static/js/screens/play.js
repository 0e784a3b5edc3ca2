import { answer } from "../actions.js";
import { currentDrawing, drawingFailed, NoPicture } from "../drawings.js";
import { Cached, html, Panel } from "../html.js";
import { Briefing } from "../panels/briefing.js";
import { Lines } from "../panels/lines.js";
import { MenuPanel } from "../panels/menu.js";
import { NowPanel } from "../panels/now.js";
import { PadsPanel } from "../panels/pads.js";
import { PlayersPanel } from "../panels/players.js";
import { currentGame, store } from "../store.js";
import { titled } from "../words.js";

const RECENT_LINES = 4;

/** All that a game's drawing is given. See ../drawings.js. */
function makeScene() {
  const { state, table } = store;
  const pieces = new Map(currentGame()?.pieces.map((piece) => [piece.id, piece]));
  const options = new Set(state.prompt?.options?.map(({ id }) => id));
  return {
    view: state.view,
    prompt: state.prompt,
    players: table.players,
    name: (id) => pieces.get(id)?.name ?? titled(id),
    tap: (id) => (options.has(id) ? () => answer(id) : null),
  };
}

function Welcome() {
  return html`
    <${Panel} id="welcome" title="The table is ready">
      <p>No game is under way. Start one here, or from the table's own menu.</p>
      <a class="button primary" href="#new">Start a game</a>
    <//>`;
}

export function PlayScreen() {
  const { state, table, seat } = store;
  // The two documents arrive apart, and between games they can disagree for a moment.
  const drawing = table.game === state.game ? currentDrawing() : null;
  const scene = makeScene();
  const inputs = [state, table, drawing, store.games];
  const drawn = (Part) => drawing && html`<${Cached} inputs=${inputs} draw=${() => html`<${Part} scene=${scene} />`} />`;
  const board = html`
    <div key="board" class="column board-column">
      ${drawn(drawing?.Board)}
      ${drawingFailed() && html`<${NoPicture} />`}
    </div>`;
  const said = html`
    <div key="said" class="column">
      <${Panel} id="said" title="Just said" quiet><${Lines} lines=${store.lines.slice(-RECENT_LINES)} /><//>
    </div>`;
  const choices = html`
    <div key="choices" class="column">
      ${state.game ? html`
        <${NowPanel} drawing=${drawing} scene=${scene}>
          ${seat && state.prompt?.seat === seat.number && html`<${Briefing} key=${state.revision} />`}
          ${seat && drawing && html`
            <div class="own-hand"><h3>Your hand</h3><${drawing.Hand} seat=${seat.number} scene=${scene} /></div>`}
        <//>` : html`<${Welcome} />`}
      ${table.menu && html`<${MenuPanel} />`}
    </div>`;
  return html`
    <div class=${`spread ${drawing ? "drawn" : ""}`}>
      ${seat ? [choices, said, board] : [board, said, choices]}
      <div key="rest" class="column">
        ${state.game && html`<${PlayersPanel} drawing=${drawing} scene=${scene} />`}
        ${drawn(drawing?.Details)}
        ${store.pads.length > 0 && html`<${Cached} inputs=${[currentGame(), store.pads]} draw=${() => html`<${PadsPanel} />`} />`}
      </div>
    </div>`;
}
