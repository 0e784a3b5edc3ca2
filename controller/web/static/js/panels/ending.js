// The end of a game: who won, why, and how each score adds up.
import { classes, html, Icon } from "../html.js";
import { ICONS } from "../icons.js";
import { marksNow } from "../scene.js";
import { playAgain } from "../sitting.js";
import { playerName, store } from "../store.js";
import { counted, outcome } from "../words.js";
import { Button } from "./button.js";

function Score({ seat, score, lines = [], hasWon }) {
  return html`
    <table class=${classes("score", hasWon && "won")}>
      <thead><tr><th scope="col"><bdi>${playerName(seat)}</bdi></th><th scope="col">${counted(score, "point")}</th></tr></thead>
      <tbody>${lines.map(({ label, points }) => html`<tr><th scope="row">${label}</th><td>${points}</td></tr>`)}</tbody>
    </table>`;
}

export function EndingPanel() {
  const { state: { result }, table } = store;
  const { value, fresh } = marksNow();
  const marks = fresh ? value : null;
  const ranked = result.scores
    .map((score, index) => ({ score, seat: index + 1, lines: marks?.scores[index], hasWon: result.winners.includes(index + 1) }))
    .sort((a, b) => b.hasWon - a.hasWon || b.score - a.score);
  return html`
    <section id="ending-panel" class="panel" aria-labelledby="now-title">
      <div class="verdict">
        <${Icon} path=${result.winners.length ? ICONS.cup : ICONS.fallen} />
        <h2 id="now-title" tabindex="-1">Game over</h2>
        <p class="outcome">${outcome(result, table.players)}</p>
        <p id="why">${marks?.ending}</p>
      </div>
      <div class="row even">
        <a class="button" href="#new">New game</a>
        <${Button} class="primary" onPress=${playAgain}>Same again<//>
      </div>
      ${ranked.length > 0 && html`<div class="scores">${ranked.map((each) => html`<${Score} key=${each.seat} ...${each} />`)}</div>`}
    </section>`;
}
