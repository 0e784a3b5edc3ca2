// A sheet lies over the screen until it is closed. It is no native dialog, which would silence the live region behind it.
import { html, Icon } from "./html.js";
import { ICONS } from "./icons.js";
import { store, update } from "./store.js";

let opener = null;

/** `sheet` is a component that gives a `Sheet`. */
export function openSheet(sheet) {
  if (!store.sheet) opener = document.activeElement;
  update({ sheet, problem: "" });
  (document.querySelector(".sheet input") ?? document.getElementById("sheet-title"))?.focus();
}

export function closeSheet() {
  if (!store.sheet) return;
  update({ sheet: null, problem: "" });
  if (opener?.isConnected && opener !== document.body) opener.focus({ preventScroll: true });
}

export function Sheet({ title, children }) {
  return html`
    <div class="scrim" onClick=${(event) => event.target === event.currentTarget && closeSheet()}>
      <section class="sheet" role="dialog" aria-labelledby="sheet-title">
        <div class="sheet-head">
          <h2 id="sheet-title" tabindex="-1">${title}</h2>
          <button class="bare" aria-label="Close" onClick=${closeSheet}><${Icon} path=${ICONS.close} /></button>
        </div>
        ${children}
        ${store.problem && html`<p class="problem">${store.problem}</p>`}
      </section>
    </div>`;
}
