// The phone's page: a header, one screen at a time, and whatever lies over it.
import { askForCode, enterCode } from "./actions.js";
import { needsTap, wakeVoice } from "./announce.js";
import { keepAwake, MAY_LOCK, staysAwake } from "./awake.js";
import { drawingIsLoading, followGame, Guarded } from "./drawings.js";
import { followTable } from "./feed.js";
import { firstHeading, keepingFocus } from "./focus.js";
import { classes, html, Icon, render } from "./html.js";
import { ICONS } from "./icons.js";
import { Status } from "./panels/status.js";
import { Steps } from "./panels/steps.js";
import { followPreferences, preferences } from "./preferences.js";
import { AskScreen } from "./screens/ask.js";
import { BoxScreen } from "./screens/box.js";
import { LearnScreen } from "./screens/learn.js";
import { LogScreen } from "./screens/log.js";
import { NewGameScreen } from "./screens/new-game.js";
import { PlayScreen } from "./screens/play.js";
import { RulesScreen } from "./screens/rules.js";
import { SavesScreen } from "./screens/saves.js";
import { SettingsScreen } from "./screens/settings.js";
import { TableScreen } from "./screens/table.js";
import { TagsScreen } from "./screens/tags.js";
import { closeSheet } from "./sheets.js";
import { isOneGame, onUpdate, playerName, store, token, update } from "./store.js";
import { followTaps, noteShown } from "./taps.js";

const SCREENS = {
  play: { label: "Play", Screen: PlayScreen },
  ask: { label: "Ask", Screen: AskScreen },
  log: { label: "Log", Screen: LogScreen },
  table: { label: "Table", Screen: TableScreen },
  settings: { label: "Settings", Screen: SettingsScreen },
  rules: { label: "The rules", Screen: RulesScreen, under: "ask" },
  learn: { label: "Learn to play", Screen: LearnScreen, under: "table" },
  new: { label: "New game", Screen: NewGameScreen, under: "table" },
  saves: { label: "Saved games", Screen: SavesScreen, under: "table" },
  tags: { label: "Tags", Screen: TagsScreen, under: "table" },
  box: { label: "Box values", Screen: BoxScreen, under: "table" },
};

function Tabs() {
  const current = (id) => (id === store.screen ? "page" : id === SCREENS[store.screen].under ? "true" : null);
  return html`
    <nav aria-label="Screens">
      ${Object.entries(SCREENS).filter(([, { under }]) => !under).map(([id, { label }]) => html`
        <a href=${`#${id}`} aria-current=${current(id)}><${Icon} path=${ICONS[id]} />${label}</a>`)}
    </nav>`;
}

function Header() {
  const hasSteps = store.screen === "play" && store.state?.game && store.table;
  return html`
    <header inert=${Boolean(store.sheet)}>
      <div class="masthead">
        <div class="title">
          <h1>${store.table?.title ?? "tablecrier"}</h1>
          <div class="whereabouts">
            <${Status} link=${store.link} />
            ${store.seat && html`<p class="seated"><bdi>${playerName(store.seat.number)}</bdi>'s seat</p>`}
          </div>
        </div>
        ${token() ? hasSteps && html`<${Steps} />` : html`<button id="enter-code" class="small primary" onClick=${askForCode}>Enter code</button>`}
      </div>
      <${Tabs} />
    </header>`;
}

function Notice() {
  if (store.link === "stale") {
    return html`<aside class="notice problem" aria-label="Problem"><p>Out of date. Looking for the table…</p></aside>`;
  }
  if (store.problem && !store.sheet && [null, store.state?.revision].includes(store.refusedAt)) {
    return html`
      <aside class="notice problem" aria-label="Problem">
        <p>${store.problem}</p>
        <button class="small" onClick=${() => update({ problem: "" })}>Dismiss</button>
      </aside>`;
  }
  return needsTap() && html`
    <aside class="notice" aria-label="Voice">
      <p>This phone can speak only after a tap. ${!staysAwake() && MAY_LOCK}</p>
      <button class="small primary">Turn the voice on</button>
    </aside>`;
}

function Dashboard() {
  const { Screen } = SCREENS[store.screen];
  const hasTable = store.state && store.table;
  const isReady = hasTable && isOneGame() && store.viewer === store.seat && !drawingIsLoading();
  return html`
    <${Header} />
    <main class=${classes(store.screen, store.link, store.busy && "busy", !isReady && "loading")}
      data-revision=${store.state?.revision} inert=${Boolean(store.sheet)}>
      ${hasTable ? html`<${Guarded}><${Screen} /><//>` : html`<p class="panel">Looking for the table…</p>`}
    </main>
    ${store.sheet && html`<${Guarded}><${store.sheet} /><//>`}
    <${Notice} />`;
}

function draw() {
  const { state, table, seat } = store;
  const title = `${SCREENS[store.screen].label} - ${table?.title ?? "tablecrier"}`;
  if (title !== document.title) document.title = title;
  if (store.actingFor !== state?.prompt?.seat) store.actingFor = null;
  followGame();
  keepAwake(Boolean(state?.prompt && (store.held.length || preferences.reading === "voice")));
  keepingFocus(() => render(html`<${Dashboard} />`, document.getElementById("app")));
  noteShown([state?.revision, table?.menu?.serial, seat, store.actingFor, store.picked, store.sheet], state?.prompt?.seat);
}

/** Show the screen that the address names. A code in the address is used once, and taken out of it. */
function followAddress() {
  const fragment = location.hash.slice(1);
  const code = new URLSearchParams(fragment).get("code");
  if (code !== null) {
    history.replaceState(null, "", location.pathname);
    enterCode(code);
  }
  update({ screen: Object.hasOwn(SCREENS, fragment) ? fragment : "play", sheet: null, picked: null, problem: "" });
}

onUpdate(draw);
followPreferences();
followTaps();
followAddress();
addEventListener("hashchange", () => {
  followAddress();
  firstHeading()?.focus({ preventScroll: true });
  scrollTo(0, 0);
});
addEventListener("click", () => wakeVoice());
addEventListener("keydown", ({ key }) => key === "Escape" && (store.sheet ? closeSheet() : update({ picked: null })));
followTable();
