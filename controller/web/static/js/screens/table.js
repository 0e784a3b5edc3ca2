// Seats, the owner's screens, how a friend joins, and the table's menu.
import { html, Icon, Panel } from "../html.js";
import { ICONS } from "../icons.js";
import { InvitePanel } from "../panels/invite.js";
import { MenuPanel } from "../panels/menu.js";
import { Seats } from "../panels/seats.js";
import { store } from "../store.js";

const LINKS = [
  { href: "#new", icon: "add", label: "New game", hint: "Choose a game and its players" },
  { href: "#learn", icon: "ask", label: "Learn to play", hint: "A short lesson for each game" },
  { href: "#rules", icon: "log", label: "The rules", hint: "Look up any rule or piece" },
  { href: "#saves", icon: "saves", label: "Saved games", hint: "Take up an earlier game" },
  { href: "#tags", icon: "tags", label: "Tag the pieces", hint: "Teach the table your stickers" },
  { href: "#box", icon: "box", label: "Box values", hint: "Enter the numbers on your pieces" },
  { href: "/tables", icon: "table", label: "All tables", hint: "Watch the others in the room" },
];

export function TableScreen() {
  return html`
    ${store.table.players.length > 0 && html`
      <${Panel} id="seats" title="Seats">
        <p class="hint">${store.held.length ? "To share this phone, sit as a second player too." : "Sit down to get your own hand, choices and secrets."}</p>
        <${Seats} />
      <//>`}
    <${Panel} id="games" title="Games and boxes">
      <ul class="list">
        ${LINKS.map(({ href, icon, label, hint }) => html`
          <li>
            <a class="entry" href=${href}>
              <span class="avatar"><${Icon} path=${ICONS[icon]} /></span>
              <span class="words"><strong>${label}</strong> <span class="hint">${hint}</span></span>
              <${Icon} path=${ICONS.onward} />
            </a>
          </li>`)}
      </ul>
    <//>
    <${InvitePanel} />
    <${MenuPanel} />`;
}
