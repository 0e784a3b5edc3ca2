// Putting things right: Undo, Redo and Correct.
import { step } from "../actions.js";
import { html, Icon } from "../html.js";
import { ICONS } from "../icons.js";
import { store } from "../store.js";
import { Button } from "./button.js";
import { openCorrections } from "./spot.js";

export function Steps() {
  return html`
    <div class="steps">
      ${Object.entries({ undo: "Undo", redo: "Redo" }).map(([id, label]) => html`
        <${Button} id=${id} class="tool" unavailable=${!store.table.can[id]} onPress=${() => step(id)}>
          <${Icon} path=${ICONS[id]} />${label}
        <//>`)}
      <button class="tool" onClick=${openCorrections}><${Icon} path=${ICONS.correct} />Correct</button>
    </div>`;
}
