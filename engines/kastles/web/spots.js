// The kastles and walls that can be tapped: what each is, and how it can be corrected.
import { html, Icon } from "/static/js/html.js";
import { capital } from "/static/js/words.js";
import { ICONS } from "./icons.js";
import { describePlace, grounds, standing, WALLS } from "./words.js";

const WALL = "M3 20V6h4v3h3V6h4v3h3V6h4v14zM3 14.5h18M9 14.5V20M15 14.5V20";
const ON_WALLS = { gunpowder: ["gunpowder", "Gunpowder"], saboteur: ["saboteurs", "Saboteur"], jacko: ["jackos", "Jacko"] };

const emblem = (path, tone) => html`<${Icon} path=${path} tone=${`emblem ${tone}`} />`;

function describeKastle(seat, { view, players }) {
  const kastle = view.kastles[seat - 1];
  const mend = (label, fact) => ({ label, answers: [fact, `seat-${seat}`] });
  return {
    title: `${players[seat - 1]?.name}'s kastle`,
    art: emblem(ICONS["kingster-queenie"], "plain"),
    text: `${[standing(kastle), grounds(kastle)].filter(Boolean).join(", ")}.`,
    parts: WALLS.map((wall) => `wall-${seat}-${wall}`),
    mends: [
      mend("Its Catapults", "catapults"),
      mend(kastle.moat ? "It has no Moat" : "It has a Moat", "moat"),
      mend(kastle.boat ? "It has no Boat" : "It has a Boat", "boat"),
    ],
  };
}

function describeWall(seat, wall, scene) {
  const has = (field) => scene.view.kastles[seat - 1][field].includes(wall);
  const mend = (label, fact) => ({ label, answers: [fact, `seat-${seat}`, String(wall)] });
  const cards = Object.entries(ON_WALLS).filter(([fact]) => has("walls") !== (fact === "jacko"));
  return {
    title: `${scene.players[seat - 1]?.name}'s wall ${wall}`,
    art: emblem(WALL, has("walls") ? "timber" : "plain"),
    text: `${capital(describePlace(scene, seat, wall))}.`,
    mends: [
      mend(has("walls") ? "It has fallen" : "It stands", "wall"),
      ...cards.map(([fact, [field, name]]) => mend(has(field) ? `No ${name} is there` : `${name} is there`, fact)),
    ],
  };
}

export function describe(spot, scene) {
  const [kind, seat, wall] = spot.split("-");
  if (!scene.view.kastles[seat - 1]) return null;
  return kind === "seat" ? describeKastle(Number(seat), scene) : describeWall(Number(seat), Number(wall), scene);
}

export const spots = ({ view }) => view.kastles.map((_, index) => `seat-${index + 1}`);

/** While a kastle is to be chosen, a tap on one of its walls chooses it. */
export function aim(spot, { view, offers }) {
  const [, seat, wall] = spot.split("-");
  if (wall && view.aim === Number(seat) && offers(wall)) return wall;
  return offers(`seat-${seat}`) ? `seat-${seat}` : null;
}
