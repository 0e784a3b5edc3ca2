// The same board in words: a row for each arc, a column for each ring.
import { html, Panel } from "/static/js/html.js";
import { capital } from "/static/js/words.js";
import { ARCS, colorOf } from "./geometry.js";
import { burning, condition, threatTo } from "./spots.js";

const COLUMNS = ["forest", "archer", "knight", "swordsman", "wall", "castle"];

function isIn(piece, arc, column) {
  if (piece.kind === "forward-camp") return column === "forest" && colorOf(piece.arc) === colorOf(arc);
  return piece.arc === arc && column === (piece.lodged ? "wall" : piece.ring);
}

function tower(scene, arc) {
  const { view, players } = scene;
  if (!view.towers.includes(arc)) return ["No Tower"];
  const owner = players[view.homes?.indexOf(arc)];
  return [
    arc === view.wizards_tower ? "Wizard's Tower" : "Tower",
    arc === view.kings_tower && "the King's",
    owner && `${owner.name}'s home`,
    burning(view.flames[`tower-${arc}`]),
    threatTo(`tower-${arc}`, scene),
  ];
}

function wall(scene, arc) {
  const { view } = scene;
  if (!view.walls.includes(arc)) return ["No Wall"];
  return [view.fortified.includes(arc) ? "Fortified Wall" : "Wall", burning(view.flames[`wall-${arc}`]), threatTo(`wall-${arc}`, scene)];
}

const STRUCTURES = { wall, castle: tower };

function contents(scene, arc, column) {
  const { view, name } = scene;
  const here = (pieces) => pieces.filter((piece) => isIn(piece, arc, column));
  return [
    STRUCTURES[column]?.(scene, arc).filter(Boolean).join(", "),
    ...here(view.equipment).map(({ kind }) => name(kind)),
    ...here(view.monsters).map((monster) => [name(monster.kind), ...condition(monster, scene)].join(", ")),
  ].filter(Boolean);
}

function Cell({ things }) {
  if (!things.length) return html`<td><span class="unseen">Empty</span></td>`;
  return html`<td>${things.map((thing) => html`<p>${`${thing}.`}</p>`)}</td>`;
}

export function BoardTable({ scene }) {
  return html`
    <${Panel} id="words" title="The board in words">
      <div class="sideways" role="group" aria-label="The table, which scrolls sideways" tabindex="0">
        <table aria-labelledby="words-title">
          <thead><tr><th scope="col">Arc</th>${COLUMNS.map((column) => html`<th scope="col">${capital(column)}</th>`)}</tr></thead>
          <tbody>
            ${ARCS.map((arc) => html`
              <tr>
                <th scope="row">${`${arc} ${colorOf(arc)}`}</th>
                ${COLUMNS.map((column) => html`<${Cell} things=${contents(scene, arc, column)} />`)}
              </tr>`)}
          </tbody>
        </table>
      </div>
    <//>`;
}
