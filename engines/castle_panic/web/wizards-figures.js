// The Monsters of The Wizard's Tower.
import { BONE, both, DARK_WOOD, dot, eyes, goblin, GOLD, IRON, moved, shape, stroke, troll } from "./paint.js";

const NIGHT = "#241b14";
const EMBER = "#ff8a2b";

const hydraHead = (transform) => moved(
  transform,
  shape("#2f9c8f", "M-2.2 14C-4 7-1 3-2.5-5h5C4 3 1 7 2.2 14z"),
  shape("#46bfae", "M-4-12l1.5 2h5L4-12c2 5 0 8-2 11h-4c-2-3-4-6-2-11z"),
  both(dot(GOLD, -1.9, -7, 1.2)),
);

export const WIZARDS_FIGURES = {
  centaur: () => [
    shape(NIGHT, "M9-1c5-1 6 4 4 9 0-4-2-6-4-6z"),
    shape("#a5672f", "M-8-1H7c4 0 4 5 3 7v7H7L6 7h-8l-1 6h-3V7c-3-1-3-5-2-8z"),
    shape("#e8b483", "M-8 0l-1-7h8l-1 7z"),
    dot("#e8b483", -5, -10.5, 3.4),
    stroke("M-8-6l-4 3M-12 9v-20"),
    shape(IRON, "M-14-9l2-6 2 6z"),
  ],
  cyclops: () => [
    shape(BONE, "M-2.5-10 0-16l2.5 6z"),
    both(shape("#e3a76f", "M-9-2c-6-2-6 6 0 6z")),
    shape("#e3a76f", "M0-11c7 0 10 5 10 11S7 12 0 12-10 6-10 0s3-11 10-11z"),
    dot(BONE, 0, -2, 4.8),
    dot("#b3362c", 0, -2, 2),
    stroke("M-6-7.5c4-1.5 8-1.5 12 0M-5 7.5h10"),
    both(shape(BONE, "M-4.5 7.5l1-3 1.5 3z")),
  ],
  golem: () => [
    both(shape("#857f76", "M-7-2l-6 1-2 8 3 4h5z")),
    shape("#a7a197", "M-8-8l4-4h9l4 5-1 15-4 5h-8l-4-4z"),
    both(shape("#7ff0ff", "M-6-4h4.5v3H-5.5z")),
    stroke("M-4 5.5h8M1-12l-1.5 3L2-7M8 2 5 3M-3 13l1-4"),
  ],
  "climbing-troll": () => [
    moved("translate(0 -3) scale(.9)", troll("#b59bc9")),
    shape("#d8d0c0", "M-13 5h26l-4 8H-9z"),
    stroke("M-11 9h22M0 5v4M-5 9v4M5 9v4"),
    both(shape("#b59bc9", "M-12 7c-1-6 7-6 6 0l-1.5-1-1.5 1.5-1.5-1.5z")),
  ],
  conjurer: () => [
    shape("#b3362c", "M0-15c6 4 8 9 7 14l5 13h-24l5-13c-1-5 1-10 7-14z"),
    shape(NIGHT, "M0-9c5 2 6 9 0 11-6-2-5-9 0-11z"),
    both(dot(GOLD, -2, -3.5, 1.5)),
    dot("#7ff0ff", 0, 8, 4.2),
    stroke("M-2 8h4M0 6v4"),
  ],
  doppelganger: () => [
    shape(BONE, "M0-12c-7 0-10 3-10 9 0 8 5 15 10 15z"),
    shape("#3a3340", "M0-12c7 0 10 3 10 9 0 8-5 15-10 15z"),
    shape(NIGHT, "M-7.5-3c2-2.5 4-2 5.5.5-2 1.5-4 1.5-5.5-.5zM0 5l-4.5-1L0 8z"),
    shape(BONE, "M7.5-3c-2-2.5-4-2-5.5.5 2 1.5 4 1.5 5.5-.5zM0 5l4.5-1L0 8z"),
  ],
  gargoyle: () => [
    both(shape("#5d6470", "M-4-7c-4-1-6-4-5-8-4 4-3 10 1 12zM-7 0l-7-2 6 8z")),
    shape("#959dab", "M0-9l8 3 1 8-4 7-5 4-5-4-4-7 1-8z"),
    both(shape(GOLD, "M-7-3.5l5.5 2.5-4 2z")),
    shape(NIGHT, "M-5 4.5h10L0 10z"),
    both(shape(BONE, "M-4 4.5l1.3 3.5 1.2-3.5z")),
  ],
  "goblin-cavalry": () => [
    moved("translate(2 -6) scale(.72)", goblin()),
    shape("#7c7468", "M-15 5l5-3 1-5 3 4h14l6-3-2 7v8H9L7 9h-8l-2 4h-3V8z"),
    dot(GOLD, -9, 3.5, 1.2),
  ],
  ogre: () => [
    both(shape("#c9a84e", "M-10-3c-6-1-5 6 0 5z")),
    shape("#c9a84e", "M0-12c5 0 7 3 8 7 6 5 6 17-8 17S-14 0-8-5c1-4 3-7 8-7z"),
    shape(DARK_WOOD, "M-7-6.5 0-5l7-1.5v2L0-3l-7-1.5z"),
    eyes(3.6, -1.5, BONE),
    stroke("M-8 7c4-2 12-2 16 0M-1.5 2.5h3"),
    both(shape(BONE, "M-8 7c-1-2-1-4 0-6l3 5.2z")),
  ],
  phoenix: () => [
    both(shape("#e2452b", "M0 5C-9 6-14-1-14-10l4 4 .5-4L-5-3 0-2z")),
    shape(EMBER, "M0 3l-6 10 4-2 2 4 2-4 4 2z"),
    shape(GOLD, "M-2-10l-1-5 4 3c3 0 3 2 3 2l3 2-4 1c2 6 1 10-3 14-5-5-4-11-2-17z"),
    dot(NIGHT, 1.2, -9, 0.5),
  ],
  imp: () => moved(
    "scale(.85)",
    both(shape(BONE, "M-3-7c-3-1-4-4-4-7-3 3-3 8 0 10z"), shape("#e2553f", "M-7 0l-6-3 5 8z")),
    shape("#e2553f", "M0-8c6 0 9 4 9 8 0 6-5 9-9 13-4-4-9-7-9-13 0-4 3-8 9-8z"),
    eyes(3.6, -0.5, GOLD),
    shape(BONE, "M-5 4c3 1.5 7 1.5 10 0-2 5-8 5-10 0z"),
  ),
  basilisk: () => [
    shape("#e2452b", "M-5-10l1-5 3 3 3-4 1 4 5-2-1 5 5 1-5 4z"),
    shape("#6fae3c", "M-13-5c3-5 9-7 15-6 8 2 7 10 2 14-2 2 6 1 8 4 2 4-3 6-11 6-9 0-11-5-6-9 3-3 3-5 1-5h-7z"),
    shape(GOLD, "M-6-6c2-3 5-3 7-1-2 3-5 3-7 1z"),
    stroke("M-2.5-8v3M-4 8c4 2 9 2 12 1M-13-4h7"),
    shape(BONE, "M-11-4l1 5 1.5-5z"),
  ],
  chimera: () => [
    shape("#9c4a1e", "M0-13l4 3 6-1v5l4 3-3 4 2 5-5 1-2 6-6-1-6 1-2-6-5-1 2-5-3-4 4-3v-5l6 1z"),
    both(shape(BONE, "M-3-7c-1-7-8-9-11-4 4-1 6 1 7 6z")),
    shape("#eab85a", "M0-8c5 0 8 3 7 8L4 9h-8l-3-9c-1-5 2-8 7-8z"),
    eyes(3.2, -2, BONE),
    shape(NIGHT, "M-2 2h4L0 4.5z"),
    stroke("M-3 7l3-2.5L3 7"),
  ],
  dragon: () => [
    both(shape(BONE, "M-3-8c-3-1-5-4-5-8-3 4-3 9 0 12z"), shape("#8f2a20", "M-7-4l-7-2 3 4-3 2 4 1-1 3 6-1z")),
    shape("#d2402f", "M0-11l8 5v5L4.5 5 5 11l-5 3-5-3 .5-6L-8-1v-5z"),
    both(shape(GOLD, "M-7-5l5 3-4 1.5z"), dot(NIGHT, -2, 9.5, 0.7)),
    stroke("M0-9v9M-2 3h4"),
  ],
  hydra: () => [
    hydraHead("rotate(-30 0 13) translate(0 1)"),
    hydraHead("rotate(30 0 13) translate(0 1)"),
    hydraHead("translate(0 -2)"),
    shape("#2f9c8f", "M-8 13c1-7 15-7 16 0-5 2-11 2-16 0z"),
  ],
  necromancer: () => [
    shape("#2c2836", "M0-15c9 3 12 13 11 25-7 5-15 5-22 0-1-12 2-22 11-25z"),
    shape(BONE, "M0-8c8 0 8 9 4 11v5h-8V3c-4-2-4-11 4-11z"),
    both(dot("#3fa34d", -2.8, -1.8, 2)),
    stroke("M-1.3 8V5M1.3 8V5M0 1.5v1"),
  ],
  warlock: () => [
    shape("#cdd6a3", "M-7-4H7v6L0 8l-7-6z"),
    shape("#3a3340", "M-7 1l7 3 7-3c0 6-3 10-7 14-4-4-7-8-7-14z"),
    both(shape("#e2452b", "M-5.5-2.5l4.5 1.5-3.5 1.5z")),
    shape("#27418f", "M-14-3l8-4c1-5 5-9 12-9-2 3-1 6 0 9l8 4z"),
    dot(GOLD, 0, -8, 1.6),
  ],
};
