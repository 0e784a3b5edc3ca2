// Castle Panic and its expansions. See /static/js/drawings.js for what a drawing exports.
import { html, Icon } from "/static/js/html.js";
import { hasFigure } from "./figures.js";
import { Portrait } from "./hand.js";
import { emblem, ICONS } from "./icons.js";

export { Board } from "./board.js";
export { BoardTable as Details } from "./board-table.js";
export { cards, HAND_PROMPTS, Holdings } from "./hand.js";
export { aim, describe, spots } from "./spots.js";

const DECKS = { castle: "special", resource: "resource", wizard: "wizard" };

export const turn = ({ view }) => view.seat;

export const onBoard = ({ monsters, equipment, towers, walls, fortified }) => ({ monsters, equipment, towers, walls, fortified });

export function optionArt(id, { view, prompt }) {
  const kind = view.monsters.find((monster) => monster.id === id)?.kind ?? id;
  if (hasFigure(kind)) return html`<${Portrait} kind=${kind} />`;
  const isDeck = ["deck", "card"].includes(prompt.kind) && Object.hasOwn(DECKS, id);
  const art = isDeck ? { path: ICONS[id] ?? ICONS.card, tone: DECKS[id] } : emblem(id);
  if (!art) return null;
  return html`<${Icon} path=${art.path} tone=${id === "done" ? "emblem" : `emblem ${art.tone}`} />`;
}
