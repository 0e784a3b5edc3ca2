// Form controls that keep their own value, so that an update of the game cannot disturb them.
import { html } from "../html.js";

/** Given a `value` in place of `initial`, they follow it. */
export function Radios({ name, label, hint, choices, initial, value: chosen, onChoose }) {
  const checked = (value) => (chosen === undefined ? { defaultChecked: value === initial } : { checked: value === chosen });
  return html`
    <fieldset>
      <legend>${label}</legend>
      ${hint && html`<p class="hint">${hint}</p>`}
      <div class="row radios">
        ${Object.entries(choices).map(([value, text]) => html`
          <label key=${value} class="choice">
            <input type="radio" name=${name} value=${value} ...${checked(value)} onChange=${() => onChoose?.(value)} />
            ${text}
          </label>`)}
      </div>
    </fieldset>`;
}

export function Checkbox({ name, label, hint, initial }) {
  return html`
    <div class="field">
      <label class="choice">
        <input type="checkbox" name=${name} defaultChecked=${initial} aria-describedby=${`${name}-hint`} />
        ${label}
      </label>
      <p id=${`${name}-hint`} class="hint">${hint}</p>
    </div>`;
}

/** For the screens that are about one box. */
export function GamePicker({ games, value, onChoose }) {
  return html`
    <label class="stacked">Game
      <select value=${value} onChange=${(event) => onChoose(event.target.value)}>
        ${games.map(({ id, title }) => html`<option key=${id} value=${id}>${title}</option>`)}
      </select>
    </label>`;
}
