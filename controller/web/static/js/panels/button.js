import { ifSeen } from "../actions.js";
import { html } from "../html.js";

/** A button that asks something of the table. It is never `disabled`, which would drop the focus. */
export function Button({ onPress, unavailable, children, ...attributes }) {
  return html`
    <button type="button" aria-disabled=${unavailable ? "true" : null} onClick=${ifSeen(onPress)} ...${attributes}>${children}</button>`;
}
