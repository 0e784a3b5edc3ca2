// The characters in the order of their calls, and the cities.
import { classes, html, Panel } from "/static/js/html.js";
import { Coins, DistrictCard, Picture, Suit } from "./cards.js";
import { BADGES, FIGURES, SIGNS } from "./figures.js";

function fate(id, { view, players }) {
  const seat = view.shown.findIndex((shown) => shown.includes(id));
  const struck = ["murdered", "robbed", "bewitched"].find((field) => view[field] === id);
  if (seat >= 0) return { seat, words: [players[seat].name, struck].filter(Boolean).join(", ") };
  if (view.face_up.includes(id)) return { out: true, words: "sits out" };
  if (view.unanswered.includes(id)) return { out: true, words: struck === "murdered" ? struck : "nobody" };
  return { out: struck === "murdered", words: struck };
}

function Character({ id, color, scene }) {
  const { seat, out, words } = fate(id, scene);
  const playing = scene.view.character === id;
  const onTap = scene.tap(id);
  return html`
    <li class=${classes("cit-character", out && "cit-out", playing && "cit-playing", onTap && "cit-offered")}
      data-character=${id} aria-current=${playing ? "step" : null} onClick=${onTap}>
      <${Picture} parts=${FIGURES[id]} color=${color} />
      <span class="cit-name">${scene.name(id)}</span>
      ${color && html`<span class="cit-corner"><${Suit} color=${color} /><span class="unseen">, earns from ${color}</span></span>`}
      <span class="cit-note">${seat >= 0 && html`<${Picture} parts=${BADGES[seat]} />`}<bdi>${words}</bdi></span>
    </li>`;
}

function City({ scene, index }) {
  const { view, players, prompt, tap } = scene;
  const built = view.cities[index];
  const plots = Math.max(0, view.goal - built.length);
  const onTap = prompt?.kind === "player" ? tap(`seat-${index + 1}`) : null;
  return html`
    <div class=${classes("cit-city", view.seat === index + 1 && "cit-playing", onTap && "cit-offered")} data-city=${index + 1} onClick=${onTap}>
      <div class="cit-banner">
        <h3><${Picture} parts=${BADGES[index]} /><bdi>${players[index].name}</bdi></h3>
        ${view.crown === index + 1 && html`<span class="cit-fact"><${Picture} parts=${SIGNS.crown} />crown</span>`}
        <span class="cit-fact"><${Coins} count=${view.gold[index]} />${view.gold[index]} gold</span>
        <span class="cit-fact">${built.length} of ${view.goal} built</span>
      </div>
      <ul class="cit-street">
        ${built.map((district) => html`<${DistrictCard} scene=${scene} ...${district} />`)}
        ${Array.from({ length: plots }, () => html`<li class="cit-plot" aria-hidden="true" />`)}
      </ul>
    </div>`;
}

export function Board({ scene }) {
  const { view } = scene;
  return html`
    <${Panel} id="board" title=${`Round ${view.round}`}>
      <ul class="cit-cast" aria-label="Characters, in calling order">
        ${view.cast.map(({ id, color }) => html`<${Character} key=${id} id=${id} color=${color} scene=${scene} />`)}
      </ul>
      ${view.cities.map((_, index) => html`<${City} key=${index} scene=${scene} index=${index} />`)}
    <//>`;
}

export function Details({ scene: { view, players } }) {
  return html`
    <${Panel} id="scores" title="Scores">
      <table class="cit-scores">
        <thead><tr><th scope="col">Player</th><th scope="col">Built</th><th scope="col">Points</th></tr></thead>
        <tbody>
          ${players.map(({ name }, index) => html`
            <tr key=${index}>
              <th scope="row"><${Picture} parts=${BADGES[index]} /><bdi>${name}</bdi></th>
              <td>${view.cities[index].length}</td><td>${view.scores[index]}</td>
            </tr>`)}
        </tbody>
      </table>
      <p class="hint">Cards in the deck: ${view.deck_size}</p>
    <//>`;
}
