// What the table has just said, or the briefing that opens this seat's turn. Both were read as lines, so here they are only shown.
import { fetched } from "../fetched.js";
import { html, Icon } from "../html.js";
import { request } from "../http.js";
import { ICONS } from "../icons.js";
import { openSheet, Sheet } from "../sheets.js";
import { latestNews } from "../speech.js";
import { store } from "../store.js";
import { Lines } from "./lines.js";

/** A line that comes this long after the turn opened is newer than the briefing. */
const OPENING_MS = 1500;

let opening = {};

function briefing() {
  const { seat, state } = store;
  const { value, fresh } = fetched("briefing", state.revision, () => request("ask", { body: { topic: "briefing" }, token: seat.key }), seat);
  return fresh ? value : null;
}

function isOpening(turn) {
  const { seat, state, table, lines } = store;
  const whose = `${table.number} ${turn} ${seat?.number}`;
  if (whose !== opening.whose) opening = { whose, revision: state.revision, at: performance.now() };
  if (performance.now() - opening.at < OPENING_MS) opening.burst = lines.at(-1)?.burst;
  return Boolean(seat) && seat.number === turn && opening.revision === state.revision && opening.burst === lines.at(-1)?.burst;
}

function Recent() {
  const reply = store.seat && store.state.prompt && briefing();
  return html`
    <${Sheet} title="How things stand">
      <h3>Just said</h3>
      <${Lines} lines=${latestNews()} />
      ${reply && html`<h3>Your briefing</h3><div class="reply">${[reply.text, ...reply.more].map((part) => html`<p>${part}</p>`)}</div>`}
    <//>`;
}

export function Captions({ turn }) {
  const reply = isOpening(turn) && briefing();
  return html`
    <section id="said-panel" aria-label=${reply ? "Briefing" : "Just said"} onClick=${() => openSheet(Recent)}>
      ${reply ? html`<p id="briefing">${reply.text}</p>` : html`<p>${latestNews().map(({ text }) => text).join(" ")}</p>`}
      <button class="bare" aria-label="More of what was said"><${Icon} path=${ICONS.more} /></button>
    </section>`;
}
