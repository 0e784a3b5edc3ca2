// One screenful holds the turn: the board, the latest words, the question and the hand. The rest lies below it.
import { drawingFailed, NoPicture } from "../drawings.js";
import { Cached, classes, html, Panel } from "../html.js";
import { Captions } from "../panels/captions.js";
import { EndingPanel } from "../panels/ending.js";
import { MenuPanel } from "../panels/menu.js";
import { NowPanel } from "../panels/now.js";
import { PadsPanel } from "../panels/pads.js";
import { PlayersPanel } from "../panels/players.js";
import { SayPanel } from "../panels/say.js";
import { inspect } from "../panels/spot.js";
import { drawingNow, makeScene } from "../scene.js";
import { currentGame, ownMenu, store } from "../store.js";

function Welcome() {
  return html`
    <${Panel} id="welcome" title="The table is ready">
      <img src="/static/icon.svg" alt="" />
      <p>It reads the cards, keeps the board, and says what to do next. No game is under way.</p>
      <a class="button primary" href="#new">Start a game</a>
      <div class="row even">
        <a class="button" href="#learn">Learn to play</a>
        <a class="button" href="#rules">The rules</a>
      </div>
      <div class="row even">
        <a class="button" href="#saves">Saved games</a>
        <a class="button" href="#tags">Tag the pieces</a>
      </div>
    <//>`;
}

function Game() {
  // Until the table has replied, the view may still hold the hand of whoever had the phone before.
  const isAnothersView = store.table.secrets && store.viewer && store.viewer !== store.seat;
  const drawing = isAnothersView ? null : drawingNow();
  const scene = makeScene(inspect);
  const drawn = (Part) => drawing && html`<${Cached} inputs=${scene.inputs} draw=${() => html`<${Part} scene=${scene} />`} />`;
  const menu = ownMenu();
  return html`
    ${menu?.for_all && html`<${MenuPanel} />`}
    <div class=${classes("turn-screen", scene.prompt ? "under-way" : "over")}>
      ${scene.prompt ? html`<${NowPanel} drawing=${drawing} scene=${scene} />` : html`<${EndingPanel} />`}
      <${Captions} turn=${drawing ? drawing.turn(scene) : scene.prompt?.seat} />
      <div class="stage">${drawn(drawing?.Board)}${drawingFailed() && html`<${NoPicture} />`}</div>
    </div>
    <${SayPanel} />
    ${menu && !menu.for_all && html`<${MenuPanel} />`}
    <${PlayersPanel} drawing=${drawing} scene=${scene} />
    ${drawn(drawing?.Details)}`;
}

export function PlayScreen() {
  return html`
    ${store.state.game ? html`<${Game} />` : html`<${Welcome} />${ownMenu() && html`<${MenuPanel} />`}`}
    ${store.pads.length > 0 && html`<${Cached} inputs=${[currentGame(), store.pads]} draw=${() => html`<${PadsPanel} />`} />`}`;
}
