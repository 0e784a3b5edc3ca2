// Kastles: Medieval Mayhem. See /static/js/drawings.js for what a drawing exports.
import { html, Icon } from "/static/js/html.js";
import { ICONS, toneOf } from "./icons.js";

export { Board, Details } from "./board.js";
export { cards, HAND_PROMPTS, Holdings } from "./hand.js";
export { aim, describe, spots } from "./spots.js";

export const turn = ({ view }) => view.seat;

export const onBoard = ({ kastles }) => ({ kastles });

export function optionArt(id, { view }) {
  const piece = view.cards[id]?.piece ?? id;
  if (!Object.hasOwn(ICONS, piece)) return null;
  return html`<${Icon} path=${ICONS[piece]} tone=${id === "done" ? "emblem" : `emblem ${toneOf(piece)}`} />`;
}
