// A piece of the drawn game, close up: what it is, and how to put it right.
import { correct } from "../actions.js";
import { classes, html, Icon } from "../html.js";
import { ICONS } from "../icons.js";
import { drawingNow, makeScene } from "../scene.js";
import { closeSheet, openSheet, Sheet } from "../sheets.js";
import { currentGame } from "../store.js";
import { byGroup } from "../words.js";
import { Button } from "./button.js";

function Spots({ spots, scene }) {
  const described = spots.map((spot) => [spot, drawingNow().describe(spot, scene)]).filter(([, about]) => about);
  return html`
    <ul class="list">
      ${described.map(([spot, { title, art, text }]) => {
        const choose = scene.choose(spot);
        const onClick = choose ? () => { choose(); closeSheet(); } : () => inspect(spot);
        return html`
          <li key=${spot}>
            <button class=${classes("entry", choose && "chosen")} data-part=${spot} onClick=${onClick}>
              ${art && html`<span class="thumb" aria-hidden="true">${art}</span>`}
              <span class="words"><strong>${title}</strong> <span class="hint">${text}</span></span>
              ${choose ? html`<span class="tag turn">Choose</span>` : html`<${Icon} path=${ICONS.onward} />`}
            </button>
          </li>`;
      })}
    </ul>`;
}

function Mends({ mends }) {
  return html`
    <h3>Is the table wrong?</h3>
    ${byGroup(mends).map(([group, items]) => html`
      <div key=${group} class="row even mends" role="group" aria-label=${group ?? "Corrections"}>
        ${group && html`<span class="hint">${group}</span>`}
        ${items.map(({ label, answers }) => html`<${Button} key=${label} class="small" onPress=${() => correct(answers)}>${label}<//>`)}
      </div>`)}`;
}

export function inspect(spot) {
  openSheet(() => {
    const scene = makeScene(inspect);
    const about = drawingNow()?.describe(spot, scene);
    if (!about) return html`<${Sheet} title="It has gone"><p>The game has moved on.</p><//>`;
    const rule = currentGame()?.pieces.find(({ id }) => id === about.piece)?.text;
    return html`
      <${Sheet} title=${about.title}>
        <div class="close-up">
          ${about.art && html`<span class="thumb" aria-hidden="true">${about.art}</span>`}
          <div class="words"><p>${about.text}</p>${rule && html`<p class="hint">${rule}</p>`}</div>
        </div>
        ${about.mends?.length > 0 && html`<${Mends} mends=${about.mends} />`}
        ${about.parts?.length > 0 && html`<${Spots} spots=${about.parts} scene=${scene} />`}
      <//>`;
  });
}

export function openCorrections() {
  openSheet(() => {
    const scene = makeScene(inspect);
    const spots = drawingNow()?.spots(scene) ?? [];
    return html`
      <${Sheet} title="Correct the table">
        ${spots.length > 0 && html`<p class="hint">Choose a piece here, or tap it on the board.</p>`}
        <${Button} onPress=${() => correct([])}>${spots.length ? "Something else, such as a hand" : "Choose the fact"}<//>
        <${Spots} spots=${spots} scene=${{ ...scene, choose: () => null }} />
      <//>`;
  });
}
