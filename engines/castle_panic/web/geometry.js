// Where things lie on the drawn board. Angles are degrees clockwise from the top, and the Keep is at 0, 0.
export const ARCS = [1, 2, 3, 4, 5, 6];
export const COLORS = ["red", "green", "blue"];

/** Each ring's inner and outer radius, from the edge inward. */
export const RINGS = {
  forest: [169, 203],
  archer: [137, 169],
  knight: [105, 137],
  swordsman: [73, 105],
  castle: [0, 73],
};
export const RIM = [203, 222];
export const WALL_RADIUS = 69;
export const TOWER_RADIUS = 45;
const TOKEN_SIZE = 32;
const SMALLEST = 1.12;
const LARGEST = 1.25;
/** Tokens are wider than their rings, so in neighboring rings they stand to different sides. */
const ASIDE = { forest: 30, archer: -20, knight: 18, swordsman: -16, castle: 0 };

export const colorOf = (arc) => COLORS[Math.floor((arc - 1) / 2)];
export const arcAngle = (arc) => arc * 60 - 30;
export const colorAngle = (color) => COLORS.indexOf(color) * 120 + 60;
export const middle = (ring) => (ring === "castle" ? TOWER_RADIUS : (RINGS[ring][0] + RINGS[ring][1]) / 2);

const rounded = (value) => Math.round(value * 10) / 10;

export function point(radius, angle) {
  const radians = (angle * Math.PI) / 180;
  return [rounded(radius * Math.sin(radians)), rounded(-radius * Math.cos(radians))];
}

export const at = (radius, angle) => `translate(${point(radius, angle)})`;

const sweep = (radius, from, to) => `A${radius},${radius} 0 0 ${to > from ? 1 : 0} ${point(radius, to)}`;

export const curve = (radius, from, to) => `M${point(radius, from)}${sweep(radius, from, to)}`;

export function sector([inner, outer], from, to) {
  return `${curve(outer, from, to)}L${point(inner, to)}${sweep(inner, to, from)}Z`;
}

export const space = (arc, ring) => sector(RINGS[ring], arcAngle(arc) - 30, arcAngle(arc) + 30);

/** Places for the tokens that share a space, side by side. They never shrink: those with no room are `stacked` on the last place. */
export function spread(count, arc, ring) {
  const radius = middle(ring);
  const room = radius * (ring === "castle" ? 1.05 : 0.92);
  const columns = Math.min(count, Math.floor(room / (TOKEN_SIZE * SMALLEST)));
  const scale = Math.min(LARGEST, room / (columns * TOKEN_SIZE), ring === "castle" ? SMALLEST : LARGEST);
  const step = Math.min(room / columns, TOKEN_SIZE * scale + 3);
  const spare = (room - step * columns) / 2;
  const aside = Math.max(-spare, Math.min(spare, ASIDE[ring]));
  return Array.from({ length: count }, (_, index) => {
    const along = aside + (Math.min(index, columns - 1) - (columns - 1) / 2) * step;
    const [x, y] = point(radius, arcAngle(arc) + (along / radius) * (180 / Math.PI));
    return { x, y, scale, stacked: count > columns && index >= columns - 1 };
  });
}
