import { html } from "/static/js/html.js";
import { FLAME } from "./wizards-icons.js";

const MOST_DRAWN = 3;

/** Flame tokens side by side, centered on 0, 0. Past three, one flame carries the number. */
export function Flames({ count, transform }) {
  if (!count) return null;
  const drawn = count > MOST_DRAWN ? 1 : count;
  return html`
    <g class="flames" data-flames=${count} transform=${transform}>
      ${Array.from({ length: drawn }, (_, index) => html`
        <g transform=${`translate(${(index - (drawn - 1) / 2) * 9}) scale(0.8) translate(-12 -12)`}>
          <path class="flame" d=${FLAME} />
          <path class="core" d="M12 12c2 2 3.5 3.5 3.5 5.5a3.5 3.5 0 0 1-7 0c0-2 2-3 3.5-5.5z" />
        </g>`)}
      ${drawn < count && html`<text y="3">${count}</text>`}
    </g>`;
}
