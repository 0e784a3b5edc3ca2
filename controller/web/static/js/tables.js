// Every table on the broker, for whoever runs the room. It only watches.
import { ROOT, subscribe } from "./broker.js";
import { html, render } from "./html.js";
import { Status } from "./panels/status.js";
import { followPreferences } from "./preferences.js";
import { listed, outcome } from "./words.js";

const UNKNOWN = {
  checking: "Looking for the broker…",
  stale: "The broker is away, so this page does not know which tables are online.",
};

/** Each table's retained topics, by its name. */
const tables = new Map();
/** Tables not heard from since the connection broke. A broker that restarts forgets those that have left. */
let unconfirmed = new Set();
let link = "checking";
let scheduled = false;

function progress({ state, table }) {
  const players = table?.players ?? [];
  if (state?.result) return outcome(state.result, players);
  if (!state?.prompt) return "Waiting for a game.";
  return `${players[state.prompt.seat - 1]?.name ?? `Seat ${state.prompt.seat}`}'s move.`;
}

/** Whatever else publishes on the broker must not blank the page. */
function summary(topics) {
  try {
    const { title, players = [] } = topics.table ?? {};
    return [title ?? "No game", listed(players.map((player) => player.name)), progress(topics)].map(String);
  } catch {
    return ["Unknown", "", "This table's messages cannot be read."];
  }
}

function statusOf(name) {
  if (unconfirmed.has(name)) return "stale";
  return tables.get(name).status === "online" ? "live" : "offline";
}

function Table({ name, topics }) {
  const [title, players, news] = summary(topics);
  return html`
    <li class="panel">
      <div class="masthead"><h2>${name}</h2><${Status} link=${statusOf(name)} /></div>
      <p class="game">${title}</p>
      <p class="hint">${players}</p>
      <p>${news}</p>
    </li>`;
}

function Overview() {
  const names = [...tables.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const online = names.filter((name) => statusOf(name) === "live").length;
  return html`
    <header>
      <div class="masthead">
        <img src="/static/icon.svg" alt="" />
        <h1>All tables</h1>
        <div role="status"><${Status} link=${link} /></div>
        <a class="button small" href="/">This table</a>
      </div>
    </header>
    <main>
      <p class="hint">${link === "live" ? `${online} of ${names.length} online` : UNKNOWN[link]}</p>
      <ul class="tables">${names.map((name) => html`<${Table} key=${name} name=${name} topics=${tables.get(name)} />`)}</ul>
    </main>`;
}

/** A roomful of retained messages arrives at once, and is drawn once. */
function draw() {
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame(() => {
    scheduled = false;
    render(html`<${Overview} />`, document.getElementById("app"));
  });
}

function setLink(value) {
  link = value;
  draw();
}

followPreferences();
draw();
subscribe(["status", "state", "table"].map((topic) => `${ROOT}/+/${topic}`), {
  onMessage(name, topic, value) {
    if (topic === "status") unconfirmed.delete(name);
    const topics = { ...tables.get(name), [topic]: value };
    if (Object.values(topics).some(Boolean)) tables.set(name, topics);
    else tables.delete(name);
    draw();
  },
  onUp: () => setLink("live"),
  onDown() {
    unconfirmed = new Set(tables.keys());
    setLink("stale");
  },
});
