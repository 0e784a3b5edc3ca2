// The characters, cities and districts that can be tapped: what each is, and how it can be corrected.
import { html } from "/static/js/html.js";
import { capital, counted } from "/static/js/words.js";
import { BUILDINGS } from "./buildings.js";
import { Picture } from "./cards.js";
import { BADGES, FIGURES } from "./figures.js";

export const colorOf = (character, view) => view.cast.find(({ id }) => id === character)?.color;

export function fate(id, { view, players }) {
  const seat = view.shown.findIndex((shown) => shown.includes(id));
  const struck = ["murdered", "robbed", "bewitched"].find((field) => view[field] === id);
  if (seat >= 0) return { seat, struck, words: [players[seat].name, struck].filter(Boolean).join(", ") };
  if (view.face_up.includes(id)) return { out: true, words: "sits out" };
  if (view.unanswered.includes(id)) return { out: true, struck, words: struck === "murdered" ? struck : "nobody" };
  return { out: struck === "murdered", struck, words: struck };
}

const optionOf = ({ kind, coins }) => (coins ? `${kind}-plus-${coins}` : kind);

const DESCRIBERS = {
  character(id, _, scene) {
    const color = colorOf(id, scene.view);
    return {
      title: scene.name(id),
      art: html`<${Picture} parts=${FIGURES[id]} color=${color} />`,
      text: `This round: ${fate(id, scene).words || "not yet known"}.`,
      piece: id,
    };
  },

  seat(_, seat, { view, players, threat }) {
    const city = view.cities[seat - 1];
    const mend = (label, fact) => ({ label, answers: [fact, `seat-${seat}`] });
    const holds = `Has ${view.gold[seat - 1]} gold, ${counted(view.hand_sizes[seat - 1], "card")} and ${counted(view.scores[seat - 1], "point")} in all.`;
    return city && {
      title: `${players[seat - 1].name}'s city`,
      art: html`<${Picture} parts=${BADGES[seat - 1]} />`,
      text: threat(`seat-${seat}`) ? `${holds} It is close to ending the game.` : holds,
      parts: [...new Set(city.map((district) => `district-${seat}-${optionOf(district)}`))],
      mends: [
        mend("The gold", "gold"),
        view.crown !== seat && mend("It has the crown", "crown"),
        mend("A district is missing", "add-district"),
      ].filter(Boolean),
    };
  },

  district(option, seat, { view, name, threat }) {
    const district = view.cities[seat - 1]?.find((each) => optionOf(each) === option);
    if (!district) return null;
    const { color, cost } = view.districts[district.kind];
    const mend = (label, fact) => ({ label, answers: [fact, `seat-${seat}`, option] });
    const facts = [
      `${capital(color)}, worth ${counted(cost + district.coins, "point")}`,
      district.coins > 0 && `with ${counted(district.coins, "coin")} on it`,
      district.tucked > 0 && `with ${counted(district.tucked, "card")} under it`,
      threat(`district-${seat}-${district.kind}`) && "within the Warlord's reach",
    ];
    return {
      title: name(district.kind),
      art: html`<${Picture} parts=${BUILDINGS[district.kind]} color=${color} />`,
      text: `${facts.filter(Boolean).join(", ")}.`,
      piece: district.kind,
      mends: [mend("It is not there", "remove-district"), (view.kids || colorOf("artist", view) !== undefined) && mend("Its coins", "coins")].filter(Boolean),
    };
  },
};

function split(spot) {
  const [, kind, seat, which] = spot.match(/^([a-z]+)(?:-(\d+))?-?(.*)$/);
  return { kind, seat: Number(seat), which };
}

export function describe(spot, scene) {
  const { kind, seat, which } = split(spot);
  return DESCRIBERS[kind]?.(which, seat, scene) ?? null;
}

export const spots = ({ view }) => view.cities.map((_, index) => `seat-${index + 1}`);

/** While a city is to be chosen, a tap on one of its districts chooses it. */
export function aim(spot, { prompt, offers }) {
  const { seat } = split(spot);
  return prompt?.kind === "player" && offers(`seat-${seat}`) ? `seat-${seat}` : null;
}
