// The places of the board that can be tapped: what each is, and how it can be corrected.
import { html, Icon } from "/static/js/html.js";
import { capital, counted, listed } from "/static/js/words.js";
import { flies } from "./figures.js";
import { ARCS, COLORS } from "./geometry.js";
import { Portrait } from "./hand.js";
import { ICONS } from "./icons.js";

const ASKS_FOR_AN_ARC = ["arc", "wall", "fortify", "tower"];
const THREATS = { sure: "falls at the next move", possible: "may fall at the next move", attacker: "strikes at the next move" };

export const burning = (flames) => flames > 0 && counted(flames, "flame");
export const threatTo = (spot, scene) => THREATS[scene.threat(spot)];

const sentence = (parts) => `${capital(parts.filter(Boolean).join(", "))}.`;
const placeOf = ({ arc, ring }) => `the ${capital(ring)}${ring === "forest" ? "" : " ring"} of arc ${arc}`;
const emblem = (icon, tone = "resource") => html`<${Icon} path=${ICONS[icon]} tone=${`emblem ${tone}`} />`;

export function condition(monster, scene) {
  return [
    `health ${monster.health}`,
    monster.crew?.length && `crew at ${listed(monster.crew)}`,
    flies(monster.kind) && "flying",
    burning(monster.flames),
    monster.tarred && "tarred",
    monster.halted && "halted",
    threatTo(`monster-${monster.id}`, scene),
  ].filter(Boolean);
}

/** The rules offer only one of several Monsters that are alike. */
function twinsOf(monster, view) {
  const likeness = ({ kind, health, arc, ring, crew, flames, tarred }) => JSON.stringify([kind, health, arc, ring, crew, flames, tarred]);
  return view.monsters.filter((other) => likeness(other) === likeness(monster)).map(({ id }) => id);
}

const DESCRIBERS = {
  monster(id, scene) {
    const { view, name } = scene;
    const monster = view.monsters.find((each) => each.id === id);
    if (!monster) return null;
    const mend = (label, ...answers) => ({ label, answers: ["monster", twinsOf(monster, view)[0], ...answers] });
    const healths = Array.from({ length: view.max_health[monster.kind] }, (_, index) => String(index + 1));
    return {
      title: name(monster.kind),
      art: html`<${Portrait} kind=${monster.kind} />`,
      text: `In ${placeOf(monster)}. ${sentence(condition(monster, scene))}`,
      piece: monster.kind,
      mends: [
        ...healths.filter((health) => health !== String(monster.health)).map((health) => ({ ...mend(health, "health", health), group: "Health" })),
        mend("It is elsewhere", "place"),
        mend("It has gone", "remove"),
        monster.tarred ? mend("It has no Tar", "untar") : mend("It has Tar", "tar"),
        view.wizards_tower && mend("Its flames", "flames"),
      ].filter(Boolean),
    };
  },

  space(which, { view }) {
    const [arc, ring] = which.split("-");
    const here = view.monsters.filter((each) => String(each.arc) === arc && each.ring === ring);
    const parts = here.map(({ id }) => `monster-${id}`);
    return { title: capital(placeOf({ arc, ring })), text: `${counted(here.length, "enemy token")}.`, parts };
  },

  wall(arc, scene) {
    const { walls, fortified, flames } = scene.view;
    const now = (fortified.includes(Number(arc)) && "fortified") || (walls.includes(Number(arc)) ? "standing" : "fallen");
    const ways = { standing: now === "fortified" ? "It is not fortified" : "It stands", fallen: "It has fallen", fortified: "It is fortified" };
    return {
      title: `Wall ${arc}`,
      art: emblem("wall"),
      text: sentence([now, burning(flames[`wall-${arc}`]), threatTo(`wall-${arc}`, scene)]),
      mends: Object.entries(ways).filter(([way]) => way !== now).map(([way, label]) => ({ label, answers: ["wall", arc, way] })),
    };
  },

  tower(arc, scene) {
    const stands = scene.view.towers.includes(Number(arc));
    return {
      title: `Tower ${arc}`,
      art: emblem("keep", "any-color"),
      text: sentence([stands ? "standing" : "fallen", burning(scene.view.flames[`tower-${arc}`]), threatTo(`tower-${arc}`, scene)]),
      mends: [{ label: stands ? "It has fallen" : "It stands", answers: ["tower", arc] }],
    };
  },

  keep(_, scene) {
    const { keep } = scene.view;
    if (!keep) return null;
    const others = COLORS.filter((color) => !keep.standing || color !== keep.facing);
    return {
      title: "The Keep",
      art: emblem("keep", keep.standing ? keep.facing : "special"),
      text: sentence(keep.standing ? [`it faces ${keep.facing}`, ...keep.weapons.map(scene.name), threatTo("keep", scene)] : ["destroyed"]),
      mends: [
        ...others.map((color) => ({ group: "It faces", label: capital(color), answers: ["keep", color] })),
        { label: "Something else about it", answers: ["keep"] },
      ],
    };
  },

  engineer(_, { view, name }) {
    const task = view.engineer?.task;
    return view.engineer && {
      title: "The Engineer",
      art: emblem(task ?? "task"),
      text: task ? `Building ${name(task)}. It needs ${shopping(view.task_needs, name)}.` : "No task.",
      mends: [{ label: "The task or its Resources", answers: ["engineer"] }],
    };
  },

  equipment(which, { view, name }) {
    const item = view.equipment.find(({ arc, ring }) => `${arc}-${ring}` === which);
    return item && {
      title: name(item.kind),
      art: emblem(item.kind),
      text: `In ${placeOf(item)}.`,
      piece: item.kind,
      mends: [{ label: "It has gone", answers: ["equipment", String(item.arc), item.ring, "none"] }],
    };
  },
};

export function shopping(needs, name) {
  return listed([...new Set(needs)].map((id) => `${needs.filter((other) => other === id).length} ${name(id)}`));
}

const split = (spot) => spot.match(/^([a-z]+)-?(.*)$/).slice(1);

export function describe(spot, scene) {
  const [kind, which] = split(spot);
  return DESCRIBERS[kind]?.(which, scene) ?? null;
}

export const spots = ({ view }) => [
  ...view.monsters.map(({ id }) => `monster-${id}`),
  ...view.equipment.map(({ arc, ring }) => `equipment-${arc}-${ring}`),
  "keep",
  "engineer",
  ...ARCS.flatMap((arc) => [`wall-${arc}`, `tower-${arc}`]),
];

export function aim(spot, { view, prompt, offers }) {
  const [kind, which] = split(spot);
  if (kind === "arc") return ASKS_FOR_AN_ARC.includes(prompt?.kind) && offers(which) ? which : null;
  const monster = kind === "monster" && view.monsters.find(({ id }) => id === which);
  return (monster && [which, ...twinsOf(monster, view)].find(offers)) || null;
}
