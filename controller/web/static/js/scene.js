// All that a game's drawing is given, and what a tap on the drawing or on a card does.
//
// A scene is {view, before, prompt, players, name(pieceId), offers(optionId), threat(spot), isLit(spot), choose(spot), spot(id, ...classes)}.
// `before` is `onBoard` as it was before it last changed. `spot` gives the attributes of a place's element: its tap, and the
// classes `offered` (a tap answers), `lit` (the card that is shown large reaches it), `sure`, `possible` and `attacker`.
import { answer, ifSeen } from "./actions.js";
import { currentDrawing } from "./drawings.js";
import { fetched } from "./fetched.js";
import { classes } from "./html.js";
import { request } from "./http.js";
import { currentGame, isCovered, isOneGame, store } from "./store.js";
import { titled } from "./words.js";

const MOST_AIMS = 2;

let latest = { before: null };

export const drawingNow = () => (isOneGame() ? currentDrawing() : null);

export const marksNow = () => fetched("marks", store.state.revision, () => request("marks"), store.state.number);

/** Whether this phone shows the choices. Another person's are folded away, so that no stray tap plays for them. */
export function isChoosing() {
  const { seat, actingFor, state: { prompt }, table } = store;
  if (!prompt?.options || isCovered()) return false;
  return !seat || [seat.number, actingFor].includes(prompt.seat) || table.players[prompt.seat - 1]?.seat === "computer";
}

/** The seat whose hand stands with the choices. */
export function handSeat() {
  const { seat, state: { prompt }, table } = store;
  if (isCovered()) return null;
  return !table.secrets && isChoosing() ? prompt.seat : seat?.number ?? null;
}

export function isPlayable(seat, card) {
  const { prompt } = store.state;
  const isAsked = isChoosing() && prompt.seat === seat && drawingNow().HAND_PROMPTS.includes(prompt.kind);
  return isAsked && prompt.options.some(({ id }) => id === card.id);
}

/** The card that is shown large, with its `seat` and `place`. */
export function pickedCard(scene) {
  const { picked, state } = store;
  const card = picked?.revision === state.revision && drawingNow()?.cards(scene, picked.seat)?.[picked.place];
  return card ? { ...card, ...picked } : null;
}

function viewBefore(drawing, view) {
  const [game, board] = [store.state.number, JSON.stringify(drawing.onBoard(view))];
  if (latest.game !== game) latest = { game, board, before: null };
  else if (latest.board !== board) latest = { ...latest, board, before: JSON.parse(latest.board) };
  return latest.before;
}

function plainScene({ view, prompt }) {
  const pieces = new Map(currentGame()?.pieces.map((piece) => [piece.id, piece]));
  return {
    view,
    prompt,
    players: store.table.players,
    name: (id) => pieces.get(id)?.name ?? titled(id),
    offers: (id) => Boolean(prompt?.options?.some((option) => option.id === id)),
  };
}

/** Play the card, and answer the questions about its target that this place settles. */
async function playOn(spot, card) {
  const drawing = drawingNow();
  const board = (state) => JSON.stringify(drawing.onBoard(state.view));
  const before = store.state;
  let state = await answer(card.id);
  for (let aims = 0; aims < MOST_AIMS && state?.prompt?.seat === card.seat && board(state) === board(before); aims += 1) {
    const option = drawing.aim(spot, plainScene(state));
    state = option && (await answer(option, state.revision));
  }
}

/** `inspect` is called with a place that was tapped to no other end. */
export function makeScene(inspect) {
  const [drawing, scene] = [drawingNow(), plainScene(store.state)];
  if (!drawing) return scene;
  const marks = marksNow().value;
  const card = pickedCard(scene);
  const isRuledOut = card && scene.prompt?.kind === "action" && !isPlayable(card.seat, card);
  const lit = (card && !isRuledOut && drawing.turn(scene) === card.seat && marks?.targets[card.id]) || [];
  const aim = (spot) => isChoosing() && drawing.aim(spot, scene);
  const plays = (spot) => lit.includes(spot) && scene.prompt?.kind === "action" && isPlayable(card.seat, card);
  const choose = (spot) => {
    if (plays(spot)) return ifSeen(() => playOn(spot, card));
    return aim(spot) ? ifSeen(() => answer(aim(spot))) : null;
  };
  return {
    ...scene,
    before: viewBefore(drawing, scene.view),
    inputs: [store.state, store.table, store.games, store.seat, store.actingFor, store.picked, drawing, marks],
    choose,
    isLit: (spot) => lit.includes(spot),
    threat: (spot) => marks?.threats[spot],
    spot: (id, ...more) => ({
      "data-spot": id,
      class: classes(...more, aim(id) && "offered", lit.includes(id) && "lit", marks?.threats[id]),
      onClick(event) {
        event.stopPropagation();
        (choose(id) ?? inspect)(id);
      },
    }),
  };
}
