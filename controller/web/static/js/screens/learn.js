// A lesson. It is one of the table's menus, so this screen shows the step that the table is reading.
import { actAndFetch } from "../actions.js";
import { html, Panel } from "../html.js";
import { Button } from "../panels/button.js";
import { MenuItems, Replies } from "../panels/menu.js";
import { ownMenu, store } from "../store.js";
import { forScreen } from "../wording.js";

function Titles() {
  return html`
    <p id="titles" class="hint">About five minutes: the aim, the board, and a practice turn. A game under way stays as it is.</p>
    <ul class="options" aria-labelledby="titles">
      ${store.games.map(({ id, title }) => html`
        <li key=${id}><${Button} onPress=${() => actAndFetch("learn", { game: id })}><span>${title}</span><//></li>`)}
    </ul>
    ${store.state.prompt && html`<a class="button primary" href="#play">Go to the game</a>`}
    <a class="button" href="#rules">The rules</a>`;
}

export function LearnScreen() {
  const menu = ownMenu();
  return html`
    <${Panel} id="learn" title="Learn to play">
      ${menu
        ? html`<${Replies} menu=${menu} /><p id="menu-text" class="step">${forScreen(menu.text)}</p><${MenuItems} menu=${menu} />`
        : html`<${Titles} />`}
    <//>`;
}
