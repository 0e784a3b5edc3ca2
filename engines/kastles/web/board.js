// Every kastle, with the deck and the discards.
import { classes, html, Icon, Panel } from "/static/js/html.js";
import { ICONS, toneOf } from "./icons.js";
import { Kastle } from "./kastle.js";
import { attackOn, counted, describePlace, grounds, standing, WALLS } from "./words.js";

function Plot({ scene, seat }) {
  const { view, players, prompt } = scene;
  const kastle = view.kastles[seat - 1];
  const name = players[seat - 1]?.name ?? `Seat ${seat}`;
  const playing = prompt && view.seat === seat;
  const alarm = (attackOn(view, seat) && "under attack") || (!playing && scene.threat(`seat-${seat}`) && "can fire");
  const note = alarm || (playing && view.frenzy && "Frenzy!");
  return html`
    <li ...${scene.spot(`seat-${seat}`, "plot", playing && "playing", !kastle.walls.length && "out")} data-seat=${seat}>
      <h3><bdi>${name}</bdi> <span class="hint">${standing(kastle)}</span></h3>
      <${Kastle} scene=${scene} seat=${seat} name=${name} />
      ${note && html`<p class=${classes("tag", "turn", alarm && "alarm")}>${note}</p>`}
    </li>`;
}

function Piles({ scene: { view, name } }) {
  const top = view.cards[view.discards.at(-1)]?.piece;
  return html`
    <p class="piles">
      <span><span class="back"></span>Deck: ${counted(view.deck, "card")}</span>
      <span>
        ${top && html`<${Icon} path=${ICONS[top]} tone=${`emblem ${toneOf(top)}`} />`}
        Discards: ${view.discards.length}${top && `, ${name(top)} on top`}
      </span>
    </p>`;
}

export function Board({ scene }) {
  return html`
    <${Panel} id="board" title="The kastles" quiet>
      <ul class="plots">
        ${scene.view.kastles.map((_, index) => html`<${Plot} key=${index} scene=${scene} seat=${index + 1} />`)}
      </ul>
      <${Piles} scene=${scene} />
    <//>`;
}

export function Details({ scene }) {
  const { view, players } = scene;
  const seats = view.kastles.map((_, index) => index + 1);
  const cell = (seat, words) => html`<td>${view.kastles[seat - 1].walls.length ? words : "Out"}</td>`;
  return html`
    <${Panel} id="words" title="The kastles in words">
      <div class="sideways" role="group" aria-label="The table, which scrolls sideways" tabindex="0">
        <table aria-labelledby="words-title">
          <thead>
            <tr><th scope="col">Place</th>${seats.map((seat) => html`<th scope="col"><bdi>${players[seat - 1]?.name}</bdi></th>`)}</tr>
          </thead>
          <tbody>
            ${WALLS.map((wall) => html`
              <tr><th scope="row">${wall}</th>${seats.map((seat) => cell(seat, describePlace(scene, seat, wall)))}</tr>`)}
            <tr><th scope="row">Beside</th>${seats.map((seat) => cell(seat, grounds(view.kastles[seat - 1]) || "Nothing"))}</tr>
          </tbody>
        </table>
      </div>
    <//>`;
}
