// The drawn board, with the Keep and the Engineer beside it.
import { classes, html, Icon, Panel } from "/static/js/html.js";
import { counted, listed } from "/static/js/words.js";
import { Castle, Warnings } from "./castle.js";
import { arcAngle, ARCS, RIM, sector } from "./geometry.js";
import { ICONS } from "./icons.js";
import { ArcNumbers, Land } from "./land.js";
import { shopping } from "./spots.js";
import { Tokens } from "./tokens.js";

function OfferedArcs({ scene }) {
  return ARCS.filter((arc) => scene.choose(`arc-${arc}`)).map((arc) => html`
    <path key=${arc} ...${scene.spot(`arc-${arc}`, "offered-arc")} data-arc=${arc}
      d=${sector([28, RIM[0] - 2], arcAngle(arc) - 29, arcAngle(arc) + 29)} />`);
}

/** A figure in one of the square's empty corners. */
function Tally({ x, y, count, children }) {
  return html`
    <g class="tally" transform=${`translate(${x * 236} ${y < 0 ? -200 : 198})`} text-anchor=${x < 0 ? "start" : "end"}>
      <text class="count" y="2">${count}</text><text y="21">${children}</text>
    </g>`;
}

function Picture({ scene }) {
  const { view } = scene;
  const summary = `The board: ${counted(view.towers.length, "Tower")}, ${counted(view.walls.length, "Wall")}, `
    + `${counted(view.monsters.length, "enemy token")}, and ${view.pile_size} in the pile.`;
  return html`
    <svg class="board" viewBox="-238 -226 476 452" role="img" aria-label=${summary}>
      <${Land} />
      <${Castle} scene=${scene} />
      <${ArcNumbers} />
      <${Tokens} scene=${scene} />
      <${Warnings} scene=${scene} />
      <${OfferedArcs} scene=${scene} />
      <${Tally} x=${-1} y=${-1} count=${view.towers.length}>${view.towers.length === 1 ? "Tower" : "Towers"}<//>
      <${Tally} x=${1} y=${-1} count=${view.pile_size}>in the pile<//>
      ${!view.keep && html`
        <${Tally} x=${-1} y=${1} count=${view.walls.length}>${view.walls.length === 1 ? "Wall" : "Walls"}<//>
        <${Tally} x=${1} y=${1} count=${view.monsters.length}>on the board<//>`}
    </svg>`;
}

/** On a phone a plaque shrinks to this, and stands in a corner of the board. */
function Corner({ icons, children }) {
  return html`
    <div class="corner" aria-hidden="true">
      <span>${icons.map(([icon, tone]) => html`<${Icon} path=${ICONS[icon]} tone=${`emblem ${tone}`} />`)}</span>${children}
    </div>`;
}

function Keep({ keep: { standing, facing, weapons }, flames, name, spot }) {
  const armed = weapons.length ? listed(weapons.map(name)) : "No weapon";
  const status = flames ? `Burning: ${counted(flames, "flame")}` : armed; // Fire takes the weapons first.
  return html`
    <div ...${spot("keep", "plaque")} id="keep">
      <${Icon} path=${ICONS.keep} tone=${classes("emblem", standing ? facing : "special")} />
      <div>
        <h3>${standing ? `Keep faces ${facing}` : "Keep is destroyed"}</h3>
        <p>${standing ? status : "It can be rebuilt"}</p>
      </div>
      <${Corner} icons=${[["keep", standing ? facing : "any-color"], ...weapons.map((weapon) => [weapon, "resource"])]}>
        ${standing ? `Keep faces ${facing}` : "No Keep"}
      <//>
    </div>`;
}

function Engineer({ engineer: { task, committed }, needs, name, spot }) {
  const done = committed.length / (committed.length + needs.length || 1);
  return html`
    <div ...${spot("engineer", "plaque")} id="engineer" style=${{ "--done": `${done * 100}%` }}>
      <${Icon} path=${ICONS[task ?? "task"]} tone="emblem resource" />
      <div>
        <h3>${task ? `Building ${name(task)}` : "Engineer is idle"}</h3>
        <p>${task ? `Needs ${shopping(needs, name)}` : "No task"}</p>
      </div>
      <${Corner} icons=${(task ? needs : ["task"]).map((icon) => [icon, "resource"])}>${task ? `For the ${name(task)}` : "Engineer is idle"}<//>
    </div>`;
}

export function Board({ scene }) {
  const { view, name } = scene;
  return html`
    <${Panel} id="board" title="Board" quiet>
      <${Picture} scene=${scene} />
      ${view.keep && html`
        <div class="plaques">
          <${Keep} keep=${view.keep} flames=${view.flames.keep} name=${name} spot=${scene.spot} />
          <${Engineer} engineer=${view.engineer} needs=${view.task_needs} name=${name} spot=${scene.spot} />
        </div>`}
    <//>`;
}
