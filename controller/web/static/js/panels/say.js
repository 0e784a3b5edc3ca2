// A move or a question in the player's own words. The keyboard's dictation fills the box as typing does.
import { actAndFetch } from "../actions.js";
import { tell } from "../announce.js";
import { Component, html } from "../html.js";
import { preferences } from "../preferences.js";
import { isCovered, store, token } from "../store.js";
import { forScreen } from "../wording.js";

export class SayPanel extends Component {
  /** The last reply: {text, seat, revision}. It may hold a secret, so it stays with its seat. */
  state = { reply: null };

  async submit(event) {
    event.preventDefault();
    const [box, { seat }] = [event.target.elements.phrase, store];
    const text = box.value.trim();
    if (!text) return;
    const as = (store.actingFor && store.actingFor !== seat?.number && store.code) || token();
    const said = await actAndFetch("say", { text, revision: store.shownRevision }, { as });
    if (!said) return;
    // What was not understood stays, selected, to be mended or dictated over. A secret may not.
    if (said.outcome === "unknown" && !store.table.secrets) box.select();
    else box.value = "";
    this.setState({ reply: { text: forScreen(said.text), seat, revision: store.state.revision } });
    if (preferences.reading === "none") tell(forScreen(said.text)); // otherwise it is read as the table's lines
  }

  render() {
    const { reply } = this.state;
    const shows = reply && reply.seat === store.seat && reply.revision === store.state.revision && !isCovered();
    return html`
      <form id="say-panel" class="panel" onSubmit=${(event) => this.submit(event)}>
        <label for="phrase">Say a move or a question</label>
        <div class="row">
          <input id="phrase" maxlength="300" autocomplete="off" autocapitalize="none" enterkeyhint="send"
            placeholder="What can I play?" />
          <button class="primary">Send</button>
        </div>
        ${shows && html`<div class="reply"><p>${reply.text}</p></div>`}
      </form>`;
  }
}
