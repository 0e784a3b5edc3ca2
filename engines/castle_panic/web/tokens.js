// What stands on the board's spaces: Monsters and Field Equipment.
import { classes, html } from "/static/js/html.js";
import { Figure } from "./figures.js";
import { Flames } from "./flames.js";
import { arcAngle, colorAngle, colorOf, middle, point, spread, WALL_RADIUS } from "./geometry.js";
import { ICONS } from "./icons.js";

/** The two tokens that lie across a line, and so take no room in a space. */
function astride({ kind, arc, lodged }) {
  if (lodged) return point(WALL_RADIUS, arcAngle(arc));
  return kind === "forward-camp" ? point(middle("forest"), colorAngle(colorOf(arc))) : null;
}

function placeOf(piece, pieces) {
  if (astride(piece)) return { x: astride(piece)[0], y: astride(piece)[1], scale: 1 };
  const sharing = pieces.filter((other) => other.arc === piece.arc && other.ring === piece.ring && !astride(other));
  return spread(sharing.length, piece.arc, piece.ring)[sharing.indexOf(piece)];
}

/** Placed by a style, not an attribute, so that a token slides when it moves. */
const placed = ({ x, y, scale }) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });

const Badge = ({ kind, x, y, r, children }) => html`
  <g class=${kind} transform=${`translate(${x} ${y})`}><circle r=${r} /><text>${children}</text></g>`;

function Monster({ monster, place, onTap }) {
  return html`
    <g class=${classes("monster", onTap && "offered")} style=${placed(place)} onClick=${onTap}
      data-monster=${monster.id} data-space=${`${monster.arc} ${monster.ring}`}>
      ${onTap && html`<circle class="halo" r="20" />`}
      ${monster.tarred && html`<path class="tar" d="M-17-5c-6 6 0 9-3 14s5 5 6 9 7 0 11 3 7-2 12-2 4-5 9-8-1-8 1-13S-10-12-17-5z" />`}
      <${Figure} kind=${monster.kind} />
      ${monster.crew?.map((health, index) => html`<${Badge} kind="crew" x="-14" y=${10 - index * 12} r="6">${health}<//>`)}
      <${Flames} count=${monster.flames} transform="translate(10 -13)" />
      <${Badge} kind="health" x="11" y="10" r="7.5">${monster.health}<//>
    </g>`;
}

function Equipment({ kind, place }) {
  return html`
    <g class="equipment" style=${placed(place)} data-equipment=${kind}>
      <rect x="-13" y="-13" width="26" height="26" rx="5" />
      <path d=${ICONS[kind]} transform="scale(0.85) translate(-12 -12)" />
    </g>`;
}

export function Tokens({ scene: { view, tap } }) {
  const { equipment } = view;
  const pieces = [...equipment, ...view.monsters];
  // In the Castle a token would hide its Tower, so there it stands aside, smaller.
  const place = (piece) => {
    const usual = placeOf(piece, pieces);
    if (piece.ring !== "castle" || !view.towers.includes(piece.arc)) return usual;
    return { x: usual.x + 9, y: usual.y + 7, scale: Math.min(usual.scale, 0.75) };
  };
  return html`
    <g>${equipment.map((item) => html`<${Equipment} key=${`${item.arc} ${item.ring}`} kind=${item.kind} place=${place(item)} />`)}</g>
    <g>${view.monsters.map((monster) => html`
      <${Monster} key=${monster.id} monster=${monster} place=${place(monster)} onTap=${tap(monster.id)} />`)}</g>`;
}
