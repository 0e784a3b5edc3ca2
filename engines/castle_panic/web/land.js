// The printed board, which never changes: rings, trees, and the rim with each arc's number and color.
import { Component, html } from "/static/js/html.js";
import { arcAngle, ARCS, at, colorAngle, colorOf, COLORS, curve, middle, point, RIM, RINGS, sector, space } from "./geometry.js";

const TREES = 96;
const RIM_MIDDLE = (RIM[0] + RIM[1]) / 2;

function Tree({ index }) {
  const wobble = Math.sin(index * 12.9898);
  const radius = middle("forest") + (index % 2 ? 7 : -6) + wobble * 2;
  return html`
    <path class=${`tree shade-${index % 3}`} transform=${`${at(radius, (index * 360) / TREES)} scale(${1 + wobble * 0.15})`}
      d="M0-9l4 6H2.5L6 2H4l3 4.5H1V9h-2V6.5h-6L-4 2h-2l3.5-5H-4z" />`;
}

/** Words that follow the board round, turned so that they are never upside down. */
function Curved({ id, radius, angle, kind, children }) {
  const turn = angle > 90 && angle < 270 ? -40 : 40;
  return html`
    <path id=${id} fill="none" d=${curve(radius + (turn > 0 ? -3.5 : 3.5), angle - turn, angle + turn)} />
    <text class=${kind}><textPath href=${`#${id}`} startOffset="50%">${children}</textPath></text>`;
}

function Territory({ color }) {
  const angle = colorAngle(color);
  return html`
    <path class=${`rim ${color}`} d=${sector(RIM, angle - 60, angle + 60)} />
    <${Curved} id=${`${color}-name`} radius=${RIM_MIDDLE} angle=${angle} kind="color-name">${color}<//>
    ${["archer", "knight", "swordsman"].map((ring) => html`
      <${Curved} id=${`${color}-${ring}`} radius=${middle(ring)} angle=${angle} kind=${`ring-name ${color}`}>${ring}<//>`)}`;
}

export class Land extends Component {
  shouldComponentUpdate = () => false;

  render() {
    return html`
      <circle class="frame" r=${RIM[1] + 2} />
      ${ARCS.map((arc) => Object.keys(RINGS).map((ring) => html`
        <path class=${`land ${ring} ${colorOf(arc)}`} d=${space(arc, ring)} />`))}
      ${Array.from({ length: TREES }, (_, index) => html`<${Tree} index=${index} />`)}
      ${ARCS.map((arc) => html`
        <path class=${arc % 2 ? "border" : "divide"} d=${`M0,0L${point(RIM[0], arcAngle(arc) - 30)}`} />`)}
      ${COLORS.map((color) => html`<${Territory} color=${color} />`)}`;
  }
}

/** Apart from the land, so that they can lie over the Keep's line of sight. */
export const ArcNumbers = () => ARCS.map((arc) => html`
  <g transform=${at(RIM_MIDDLE, arcAngle(arc))} class=${`arc-number ${colorOf(arc)}`}>
    <circle r="12" /><text>${arc}</text>
  </g>`);
