// The drawn board, with the Keep and the Engineer in words beneath it.
import { classes, html, Icon, Panel } from "/static/js/html.js";
import { counted, listed } from "/static/js/words.js";
import { Castle } from "./castle.js";
import { arcAngle, ARCS, RIM, sector } from "./geometry.js";
import { ICONS } from "./icons.js";
import { ArcNumbers, Land } from "./land.js";
import { Tokens } from "./tokens.js";

const ASKS_FOR_AN_ARC = ["arc", "wall", "fortify", "tower"];

function OfferedArcs({ scene: { prompt, tap } }) {
  if (!ASKS_FOR_AN_ARC.includes(prompt?.kind)) return null;
  return ARCS.filter((arc) => tap(String(arc))).map((arc) => html`
    <path key=${arc} class="offered-arc" data-arc=${arc} onClick=${tap(String(arc))}
      d=${sector([28, RIM[0] - 2], arcAngle(arc) - 29, arcAngle(arc) + 29)} />`);
}

/** A figure in one of the square's empty corners. */
function Tally({ x, y, count, children }) {
  return html`
    <g class="tally" transform=${`translate(${x * 222} ${y * 200})`} text-anchor=${x < 0 ? "start" : "end"}>
      <text class="count" y="2">${count}</text><text y="19">${children}</text>
    </g>`;
}

function Picture({ scene }) {
  const { view } = scene;
  const summary = `The board: ${counted(view.towers.length, "Tower")}, ${counted(view.walls.length, "Wall")}, `
    + `${counted(view.monsters.length, "enemy token")}, and ${view.pile_size} in the pile.`;
  return html`
    <svg class="board" viewBox="-226 -226 452 452" role="img" aria-label=${summary}>
      <${Land} />
      <${Castle} view=${view} />
      <${ArcNumbers} />
      <${Tokens} scene=${scene} />
      <${OfferedArcs} scene=${scene} />
      <${Tally} x=${-1} y=${-1} count=${view.towers.length}>${view.towers.length === 1 ? "Tower" : "Towers"}<//>
      <${Tally} x=${1} y=${-1} count=${view.walls.length}>${view.walls.length === 1 ? "Wall" : "Walls"}<//>
      <${Tally} x=${-1} y=${1} count=${view.monsters.length}>on the board<//>
      <${Tally} x=${1} y=${1} count=${view.pile_size}>in the pile<//>
    </svg>`;
}

function Keep({ keep: { standing, facing, weapons }, flames, name }) {
  const armed = weapons.length ? listed(weapons.map(name)) : "No weapon";
  const status = flames ? `Burning: ${counted(flames, "flame")}` : armed; // Fire takes the weapons first.
  return html`
    <div class="plaque" id="keep">
      <${Icon} path=${ICONS.keep} tone=${classes("emblem", standing ? facing : "special")} />
      <div>
        <h3>${standing ? `Keep faces ${facing}` : "Keep is destroyed"}</h3>
        <p>${standing ? status : "It can be rebuilt"}</p>
      </div>
    </div>`;
}

function Engineer({ engineer: { task, committed }, needs, name }) {
  const done = committed.length / (committed.length + needs.length || 1);
  return html`
    <div class="plaque" id="engineer" style=${{ "--done": `${done * 100}%` }}>
      <${Icon} path=${ICONS[task ?? "task"]} tone="emblem resource" />
      <div>
        <h3>${task ? `Building ${name(task)}` : "Engineer is idle"}</h3>
        <p>${task ? `Needs ${shopping(needs, name)}` : "No task"}</p>
      </div>
    </div>`;
}

function shopping(needs, name) {
  return listed([...new Set(needs)].map((id) => `${needs.filter((other) => other === id).length} ${name(id)}`));
}

export function Board({ scene }) {
  const { view, name } = scene;
  return html`
    <${Panel} id="board" title="Board" quiet>
      <${Picture} scene=${scene} />
      ${view.keep && html`
        <div class="plaques">
          <${Keep} keep=${view.keep} flames=${view.flames.keep} name=${name} />
          <${Engineer} engineer=${view.engineer} needs=${view.task_needs} name=${name} />
        </div>`}
    <//>`;
}
