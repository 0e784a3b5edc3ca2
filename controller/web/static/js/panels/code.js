import { html } from "../html.js";
import { closeSheet, Sheet } from "../sheets.js";

export function CodeSheet(enter) {
  const submit = (event) => {
    event.preventDefault();
    enter(event.target.elements.code.value);
  };
  return html`
    <${Sheet} title="Join in">
      <form onSubmit=${submit}>
        <label for="code">Table code</label>
        <input id="code" aria-describedby="code-hint" required autocomplete="off" autocapitalize="none"
          spellcheck=${false} enterkeyhint="go" />
        <p id="code-hint" class="hint">Anyone may watch, but playing needs the code. A friend's phone can show it, and the table's menu says it aloud.</p>
        <div class="row even">
          <button type="button" onClick=${closeSheet}>Just watch</button>
          <button class="primary">Join</button>
        </div>
      </form>
    <//>`;
}
