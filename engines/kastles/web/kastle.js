// One kastle from above: six walls in a ring, numbered clockwise from the top, round the royal card.
import { classes, html } from "/static/js/html.js";
import { ICONS, toneOf } from "./icons.js";
import { attackOn, grounds, standing, WALLS } from "./words.js";

const RING = 58;
const BATTLEMENTS = "M-25 12V-13h8v5h6v-5h8v5h6v-5h8v5h6v-5h8V12z";
const JOINTS = "M-25 2h14M11 2h14M-18 2v10M18 2v10";
const RUBBLE = "M-22 11l2-7 7 1 1 6zM-9 11l3-4 5 4zM11 11l2-8 7 2 2 6z";
const WEAPONS = { strike: "strike", ignite: "flaming-arrow", "burn-boat": "flaming-arrow", dragon: "dragon" };
const ON_A_PLACE = ["walls", "gunpowder", "saboteurs", "jackos", "spies"];
const CATAPULTS_DRAWN = 3;

function at(wall, radius) {
  const angle = ((wall - 1) * Math.PI) / 3;
  return `translate(${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)})`;
}

/** A card on the table, as a round token. */
function Token({ id, x = 0, y = 0, size = 1, class: more }) {
  return html`
    <g class=${classes("token", toneOf(id), more)} data-token=${id} transform=${`translate(${x} ${y}) scale(${size})`}>
      <circle r="12" /><path d=${ICONS[id]} transform="scale(.75) translate(-12 -12)" />
    </g>`;
}

function Place({ scene, seat, wall, weapon }) {
  const [kastle, old] = [scene.view, scene.before].map((view) => view?.kastles[seat - 1]);
  const has = (field) => kastle[field].includes(wall);
  const changed = old && ON_A_PLACE.some((field) => has(field) !== old[field].includes(wall));
  const spot = `wall-${seat}-${wall}`;
  const hidden = has("royal") ? "kingster-queenie" : has("spies") && "spy";
  return html`
    <g ...${scene.spot(spot, "place", has("walls") ? "standing" : "gap", changed && "changed")} data-wall=${wall} transform=${at(wall, RING)}>
      <rect class="halo" x="-30" y="-20" width="60" height="39" rx="8" />
      ${has("walls")
        ? html`<path class="stone" d=${BATTLEMENTS} /><path class="joints" d=${JOINTS} />`
        : html`<rect class="footing" x="-25" y="-13" width="50" height="25" rx="4" /><path class="rubble" d=${RUBBLE} />`}
      <text class="number" y="2.5">${wall}${has("royal") && kastle.royal.length > 1 ? "?" : ""}</text>
      ${hidden && html`<${Token} id=${hidden} y=${19} size=${0.72} />`}
      ${has("jackos") && html`<${Token} id="jacko" x=${-19} y=${-8} />`}
      ${has("gunpowder") && html`<${Token} id="gunpowder" x=${-20} y=${9} size=${0.95} />`}
      ${has("saboteurs") && html`<${Token} id="saboteur" x=${20} y=${9} size=${0.95} />`}
      ${!weapon && scene.threat(spot) && html`
        <g class="warning" data-threat=${spot} transform="translate(0 -21)"><path d="M0-11 11 8h-22z" /><text y="1">!</text></g>`}
      ${weapon && html`<${Token} id=${weapon} y=${-21} size=${1.1} class="incoming" />`}
    </g>`;
}

function Catapults({ count }) {
  const drawn = count > CATAPULTS_DRAWN ? 1 : count;
  return html`
    ${Array.from({ length: drawn }, (_, index) => html`<${Token} key=${index} id="catapult" x=${-92 + index * 29} y=${93} size=${1.1} />`)}
    ${count > drawn && html`<text class="times" x="-75" y="94">× ${count}</text>`}`;
}

export function Kastle({ scene, seat, name }) {
  const { view } = scene;
  const kastle = view.kastles[seat - 1];
  const attack = attackOn(view, seat);
  const weapon = WEAPONS[attack?.kind];
  const label = [`${name}'s kastle`, standing(kastle), grounds(kastle)].filter(Boolean).join(", ");
  return html`
    <svg class="kastle" viewBox="-106 -103 212 210" role="img" aria-label=${label}>
      ${kastle.moat && html`<circle class="moat" r="94" /><circle class="ripples" r="94" />`}
      <circle class="hill" r="86" />
      <circle class="yard" r="36" />
      ${kastle.walls.length > 0 && kastle.royal.length === 0 && html`
        <path class="crown" d=${ICONS["kingster-queenie"]} transform="scale(1.35) translate(-12 -13)" />`}
      ${WALLS.map((wall) => html`
        <${Place} key=${wall} scene=${scene} seat=${seat} wall=${wall} weapon=${attack?.walls.includes(wall) && weapon} />`)}
      <${Catapults} count=${kastle.catapults} />
      ${kastle.moat && html`<${Token} id="moat" x=${63} y=${93} size=${1.1} />`}
      ${kastle.boat && html`<${Token} id="boat" x=${92} y=${93} size=${1.1} />`}
      ${attack?.kind === "burn-boat" && html`<${Token} id=${weapon} x=${94} y=${68} class="incoming" />`}
    </svg>`;
}
