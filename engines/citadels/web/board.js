// The characters in the order of their calls, and the cities.
import { classes, html, Panel } from "/static/js/html.js";
import { counted, listed } from "/static/js/words.js";
import { District, Picture, Purse } from "./cards.js";
import { BADGES, FIGURES, SIGNS } from "./figures.js";
import { fate } from "./spots.js";

function Character({ id, color, scene }) {
  const { seat, out, struck, words } = fate(id, scene);
  const playing = scene.view.character === id;
  return html`
    <li ...${scene.spot(`character-${id}`, "cit-character", out && "cit-out", playing && "cit-playing")}
      data-character=${id} aria-current=${playing ? "step" : null}>
      <${Picture} parts=${FIGURES[id]} color=${color} />
      <span class="cit-name">${scene.name(id)}${words && `, ${words}`}</span>
      ${seat >= 0 && html`<span class="cit-owner"><${Picture} parts=${BADGES[seat]} /></span>`}
      ${struck && html`<span class="cit-struck" aria-hidden="true">!</span>`}
    </li>`;
}

function City({ scene, index }) {
  const { view, before, players } = scene;
  const [seat, built] = [index + 1, view.cities[index]];
  const plots = Math.max(0, view.goal - built.length);
  const isNew = (district, place) => before && JSON.stringify(before.cities[index][place]) !== JSON.stringify(district)
    && before.cities[index].length <= built.length;
  const hasLost = before?.cities[index].length > built.length;
  return html`
    <div ...${scene.spot(`seat-${seat}`, "cit-city", view.seat === seat && "cit-playing")} data-city=${seat}>
      <div class="cit-banner">
        <h3>
          <${Picture} parts=${BADGES[index]} /><bdi>${players[index].name}</bdi>
          ${view.crown === seat && html`<${Picture} parts=${SIGNS.crown} /><span class="unseen">, with the crown</span>`}
        </h3>
        <${Purse} count=${view.gold[index]} />
        <span class="cit-fact cit-built">${built.length} of ${view.goal} built</span>
      </div>
      <ul class="cit-street" style=${{ "--plots": Math.max(view.goal, built.length) }}>
        ${built.map((district, place) => html`<${District} scene=${scene} seat=${seat} ...${district} changed=${isNew(district, place)} />`)}
        ${Array.from({ length: plots }, (_, place) => html`<li class=${hasLost && !place ? "cit-plot changed" : "cit-plot"} aria-hidden="true" />`)}
      </ul>
    </div>`;
}

export function Board({ scene }) {
  const { view } = scene;
  return html`
    <${Panel} id="board" title=${`Round ${view.round}`} quiet>
      <ul class="cit-cast" aria-label="Characters, in calling order">
        ${view.cast.map(({ id, color }) => html`<${Character} key=${id} id=${id} color=${color} scene=${scene} />`)}
      </ul>
      <div class=${classes("cit-cities", view.cities.length > 2 && "cit-many")} role="group" aria-label="The cities" tabindex="0">
        ${view.cities.map((_, index) => html`<${City} key=${index} scene=${scene} index=${index} />`)}
      </div>
    <//>`;
}

export function Details({ scene: { view, players, name } }) {
  return html`
    <${Panel} id="words" title="The cities in words">
      ${players.map((player, index) => html`
        <p key=${index}>
          <strong><bdi>${player.name}</bdi> has ${counted(view.scores[index], "point")} in all.</strong>
          ${" "}${listed(view.cities[index].map(({ kind }) => name(kind))) || "Nothing is built"}.
        </p>`)}
      <p class="hint">Round ${view.round}. Cards in the deck: ${view.deck_size}.</p>
    <//>`;
}
