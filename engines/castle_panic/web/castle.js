// Walls, Towers and the Keep.
import { html } from "/static/js/html.js";
import { Flames } from "./flames.js";
import { arcAngle, ARCS, at, colorAngle, curve, RIM, sector, TOWER_RADIUS, WALL_RADIUS } from "./geometry.js";
import { ICONS } from "./icons.js";

const Rubble = () => html`<path class="rubble" d="M-10 5l2-6 5 1 1 5zM0 7l1-5 5-1 3 5zM-3-3l2-5 5 1 1 5z" />`;

function Wall({ arc, standing, fortified }) {
  const [from, to] = [arcAngle(arc) - 28, arcAngle(arc) + 28];
  if (!standing) return html`<path class="breach" d=${curve(WALL_RADIUS, from, to)} />`;
  return html`
    <g class=${fortified ? "wall fortified" : "wall"} data-wall=${arc}>
      <path class="stone" d=${sector([WALL_RADIUS - 5, WALL_RADIUS + 5], from, to)} />
      <path class="merlons" pathLength="13" d=${curve(WALL_RADIUS + 2.5, from, to)} />
      ${fortified && html`<path class="shield" transform=${at(WALL_RADIUS, arcAngle(arc))} d="M-7-7h14v6c0 5-4 8-7 9-3-1-7-4-7-9zM0-4v8M-4-.5h8" />`}
    </g>`;
}

function WizardsTower() {
  return html`
    <g class="wizards-tower">
      <path class="stone" d="M-8 13l2-17H6l2 17z" />
      <path class="shadow" d="M2.5-4H6l2 17H3.5z" />
      <path class="roof" d="M-11-3C-5-8-2-13 0-20 2-13 5-8 11-3z" />
      <path class="star" d="M0-12l1.2 2.8L4-8l-2.8 1.2L0-4l-1.2-2.8L-4-8l2.8-1.2z" />
      <path class="door" d="M-2.5 13V8a2.5 2.5 0 0 1 5 0v5zM-1 0h2v3h-2z" />
    </g>`;
}

function PlainTower() {
  return html`
    <g>
      <path class="stone" d="M-9 13l1.5-17L-10-7v-6h4.5v3h3v-3h5v3h3v-3H10v6L7.5-4 9 13z" />
      <path class="shadow" d="M3-4h4.5L9 13H4z" />
      <path class="door" d="M-2.5 13V8a2.5 2.5 0 0 1 5 0v5zM-1-3h2v4h-2z" />
    </g>`;
}

/** A home Tower shows its owner's seat on a pennant, and the King's Tower wears a crown. */
function Tower({ arc, view }) {
  const owner = (view.homes ?? []).indexOf(arc) + 1;
  return html`
    <g class="tower" data-tower=${arc}>
      <${arc === view.wizards_tower ? WizardsTower : PlainTower} />
      ${arc === view.kings_tower && html`<path class="crown" d="M-7-13l-1.5-8 5 3L0-23l3.5 5 5-3L7-13z" />`}
      ${owner > 0 && html`<g class="home"><path d="M-15-2h11v12l-5.5 4-5.5-4z" /><text x="-9.5" y="5">${owner}</text></g>`}
    </g>`;
}

function Fires({ flames }) {
  return Object.entries(flames).map(([structure, count]) => {
    const [kind, arc] = structure.split("-");
    // On a Wall the flames stand aside, since Monsters stop at its middle.
    const place = { wall: at(WALL_RADIUS, arcAngle(arc) + 15), tower: `${at(TOWER_RADIUS, arcAngle(arc))} translate(4 6)` };
    return html`<g key=${structure} data-burning=${structure}><${Flames} count=${count} transform=${place[kind]} /></g>`;
  });
}

function Keep({ keep: { standing, facing, weapons } }) {
  if (!standing) return html`<${Rubble} />`;
  const angle = colorAngle(facing);
  const size = weapons.length > 1 ? 0.68 : 1;
  return html`
    <g class=${`keep ${facing}`} data-facing=${facing}>
      <path class="sight" d=${sector([RIM[0], RIM[1] + 1], angle - 60, angle + 60)} />
      <path class="pointer" transform=${`rotate(${angle})`} d="M0-39l11 21h-22z" />
      <circle class="stone" r="21" />
      <circle class="merlons" r="18.5" pathLength="24" />
      <circle class="floor" r="16" />
      ${(weapons.length ? weapons : ["keep"]).map((weapon, index, all) => html`
        <path class="weapon" d=${ICONS[weapon]}
          transform=${`translate(${(index - (all.length - 1) / 2) * 14.5}) scale(${size}) translate(-12 -12)`} />`)}
    </g>`;
}

const structures = () => [
  ...ARCS.flatMap((arc) => [[`wall-${arc}`, at(WALL_RADIUS, arcAngle(arc) - 17)], [`tower-${arc}`, at(TOWER_RADIUS, arcAngle(arc))]]),
  ["keep", "translate(0 0)"],
];

/** A warning sign on each structure that the next move threatens. It is hollow where that depends on a roll or a choice. */
export const Warnings = ({ scene }) => structures().map(([spot, place]) => scene.threat(spot) && html`
  <g key=${spot} class=${`warning ${scene.threat(spot)}`} data-threat=${spot} transform=${`${place} scale(0.85)`}>
    <path d="M0-14 14 10h-28z" /><text y="2">!</text>
  </g>`);

export function Castle({ scene: { view, before, spot } }) {
  const changed = (field, arc) => before && before[field].includes(arc) !== view[field].includes(arc) && "changed";
  return html`
    ${ARCS.map((arc) => html`
      <g ...${spot(`tower-${arc}`, "structure", changed("towers", arc))} transform=${at(TOWER_RADIUS, arcAngle(arc))}>
        <circle class="ground" r="18" />
        ${view.towers.includes(arc) ? html`<${Tower} arc=${arc} view=${view} />` : html`<${Rubble} />`}
      </g>
      <g ...${spot(`wall-${arc}`, "structure", changed("walls", arc) || changed("fortified", arc))}>
        <path class="ground" d=${sector([WALL_RADIUS - 9, WALL_RADIUS + 14], arcAngle(arc) - 29, arcAngle(arc) + 29)} />
        <${Wall} arc=${arc} standing=${view.walls.includes(arc)} fortified=${view.fortified.includes(arc)} />
      </g>`)}
    ${view.keep && html`<g ...${spot("keep", "structure")}><${Keep} keep=${view.keep} /></g>`}
    <${Fires} flames=${view.flames} />`;
}
