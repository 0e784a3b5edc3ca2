import { html } from "../html.js";
import { closeSheet, openSheet, Sheet } from "../sheets.js";
import { Button } from "./button.js";

/** Ask before something that is costly to take back. `onYes` closes the sheet when it has worked. */
export function confirm({ title, paragraphs, yes, no = "Cancel", onYes }) {
  openSheet(() => html`
    <${Sheet} title=${title}>
      ${paragraphs.filter(Boolean).map((text) => html`<p>${text}</p>`)}
      <div class="row even">
        <button onClick=${closeSheet}>${no}</button>
        <${Button} class="primary" onPress=${onYes}>${yes}<//>
      </div>
    <//>`);
}
