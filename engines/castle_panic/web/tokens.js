// What stands on the board's spaces: Monsters and Field Equipment, and what has just become of them.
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

/** Where it lies. In a stack, `stack` is all who share it. */
function placeOf(piece, { equipment, monsters, towers }) {
  if (astride(piece)) return { x: astride(piece)[0], y: astride(piece)[1], scale: 1.1 };
  const sharing = [...equipment, ...monsters].filter((other) => other.arc === piece.arc && other.ring === piece.ring && !astride(other));
  const places = spread(sharing.length, piece.arc, piece.ring);
  const place = places[sharing.indexOf(piece)];
  const stack = place.stacked && sharing.filter((other, index) => places[index].stacked && other.id);
  // In the Castle a token would hide its Tower, so there it stands aside.
  const aside = piece.ring === "castle" && towers.includes(piece.arc) ? { x: place.x + 9, y: place.y + 7, scale: 0.9 } : {};
  return { ...place, ...aside, stack: stack?.length > 1 ? stack : null };
}

/** Placed by a style, not an attribute, so that a token slides when it moves. */
const placed = ({ x, y, scale }) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });

/** An id can be used again, in a game that began from a position. */
const sameAs = (monster) => ({ id, kind }) => id === monster.id && kind === monster.kind;

const Badge = ({ kind, x, y, r, children }) => html`
  <g class=${kind} transform=${`translate(${x} ${y})`}><circle r=${r} /><text>${children}</text></g>`;

/** The top of a stack stands for all of it, and a tap on it lists them. */
function attributesOf(monster, stack, scene) {
  if (!stack) return scene.spot(`monster-${monster.id}`, "monster");
  if (monster !== stack.at(-1)) return { class: "monster beneath" };
  const marks = new Set(stack.flatMap(({ id }) => scene.spot(`monster-${id}`).class.split(" ")));
  return scene.spot(`space-${monster.arc}-${monster.ring}`, "monster", "stack", ...marks);
}

function Monster({ monster, scene }) {
  const place = placeOf(monster, scene.view);
  const was = scene.before?.monsters.find(sameAs(monster));
  const isNew = scene.before && !was;
  return html`
    <g ...${attributesOf(monster, place.stack, scene)} style=${placed(place)} data-monster=${monster.id} data-space=${`${monster.arc} ${monster.ring}`}>
      <circle class="halo" r="20" />
      ${place.stack && html`<circle class="disc" cx="-5" cy="-4" r="15" /><circle class="disc" cx="-2.5" cy="-2" r="15" />`}
      ${monster.tarred && html`<path class="tar" d="M-17-5c-6 6 0 9-3 14s5 5 6 9 7 0 11 3 7-2 12-2 4-5 9-8-1-8 1-13S-10-12-17-5z" />`}
      <${Figure} kind=${monster.kind} />
      ${monster.crew?.map((health, index) => html`<${Badge} kind="crew" x="-14" y=${10 - index * 13} r="7">${health}<//>`)}
      <${Flames} count=${monster.flames} transform="translate(10 -13)" />
      ${place.stack
        ? html`<g class="how-many" transform="translate(6 11)"><rect x="-14" y="-9" width="28" height="18" rx="6" /><text>×${place.stack.length}</text></g>`
        : html`<${Badge} kind=${classes("health", was && was.health !== monster.health && "changed")} x="11" y="10" r="8.5">${monster.health}<//>`}
      ${isNew && html`<path class="spark changed" transform="translate(-13 -13)" d="M0-9l2.5 6.5L9 0 2.5 2.5 0 9l-2.5-6.5L-9 0l6.5-2.5z" />`}
    </g>`;
}

function Equipment({ item, scene }) {
  return html`
    <g ...${scene.spot(`equipment-${item.arc}-${item.ring}`, "equipment")} style=${placed(placeOf(item, scene.view))} data-equipment=${item.kind}>
      <rect x="-13" y="-13" width="26" height="26" rx="5" />
      <path d=${ICONS[item.kind]} transform="scale(0.85) translate(-12 -12)" />
    </g>`;
}

/** A trail behind each Monster that has moved, and a cross where one has left the board. */
function Traces({ view, before }) {
  return before?.monsters.map((old) => {
    const [from, monster] = [placeOf(old, before), view.monsters.find(sameAs(old))];
    if (!monster) return html`<path key=${old.id} class="gone changed" style=${placed(from)} d="M-8-8 8 8M8-8-8 8" />`;
    const to = placeOf(monster, view);
    const hasMoved = old.arc !== monster.arc || old.ring !== monster.ring;
    return hasMoved && html`<path key=${old.id} class="trail changed" d=${`M${from.x},${from.y}L${to.x},${to.y}`} />`;
  });
}

export function Tokens({ scene }) {
  const { view } = scene;
  return html`
    <g><${Traces} view=${view} before=${scene.before} /></g>
    <g>${view.equipment.map((item) => html`<${Equipment} key=${`${item.arc} ${item.ring}`} item=${item} scene=${scene} />`)}</g>
    <g>${view.monsters.map((monster) => html`<${Monster} key=${`${monster.id} ${monster.kind}`} monster=${monster} scene=${scene} />`)}</g>`;
}
