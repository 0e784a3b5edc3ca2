import { classes, html, Panel } from "../html.js";
import { handSeat, pickedCard } from "../scene.js";
import { store } from "../store.js";
import { Hand, Preview } from "./hand.js";

/** Everyone at the table, with their hands. The one that stands with the choices is not shown again. */
export function PlayersPanel({ drawing, scene }) {
  const turn = scene.prompt && drawing?.turn(scene);
  const above = scene.prompt && handSeat();
  const card = drawing && pickedCard(scene);
  return html`
    <${Panel} id="players" title="Players">
      ${store.table.players.map(({ name, seat: kind }, index) => {
        const seat = index + 1;
        return html`
          <div key=${seat} class=${classes("player", seat === turn && "current")}>
            <h3>
              <bdi>${name}</bdi>
              ${seat === store.seat?.number && html` <span class="tag">you</span>`}
              ${kind === "computer" && html` <span class="tag">computer</span>`}
              ${seat === turn && html` <span class="tag turn">playing now</span>`}
            </h3>
            ${drawing && seat !== above && html`
              <${Hand} drawing=${drawing} scene=${scene} seat=${seat} />
              ${card?.seat === seat && html`<${Preview} card=${card} />`}`}
          </div>`;
      })}
    <//>`;
}
