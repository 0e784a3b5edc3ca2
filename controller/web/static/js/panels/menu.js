// The same menu that the table's buttons walk through, with what the table says in reply.
import { choose, command } from "../actions.js";
import { html, Panel } from "../html.js";
import { latestNews } from "../speech.js";
import { ownMenu } from "../store.js";
import { forScreen } from "../wording.js";
import { Button } from "./button.js";

/** What the table said to the last tap, less the reading of the menu that is on the screen anyway. */
export function Replies({ menu }) {
  const question = menu && forScreen(menu.text);
  const lines = latestNews().filter(({ text }) => !question || !text.startsWith(question));
  return lines.length > 0 && html`<div class="reply">${lines.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}</div>`;
}

export function MenuItems({ menu }) {
  return html`
    <ul class="options" aria-labelledby="menu-text">
      ${menu.items.map(({ id, label }) => html`<li key=${id}><${Button} onPress=${() => choose(id)}><span>${label}</span><//></li>`)}
    </ul>`;
}

let isUsed = false;

export function MenuPanel() {
  const menu = ownMenu();
  isUsed ||= Boolean(menu);
  return html`
    <${Panel} id="menu" title=${menu?.for_all ? "Set-up" : "The table's menu"}>
      ${isUsed && html`<${Replies} menu=${menu} />`}
      <p id="menu-text" class=${menu ? "lead" : "hint"}>${menu ? forScreen(menu.text) : "Everything that the table's own buttons can do."}</p>
      ${menu && html`<${MenuItems} menu=${menu} />`}
      ${!menu?.for_all && html`
        <${Button} class="small" onPress=${() => command(menu ? "back" : "menu")}>${menu ? "Leave this menu" : "Open the menu"}<//>`}
    <//>`;
}
