// Questions. The answer comes to this phone alone, short first, and follows the game while it is on the screen.
import { send } from "../actions.js";
import { tell } from "../announce.js";
import { fetched } from "../fetched.js";
import { Component, html, Panel } from "../html.js";
import { request } from "../http.js";
import { PhotoLook } from "../panels/photo.js";
import { store } from "../store.js";
import { forScreen } from "../wording.js";
import { byGroup } from "../words.js";

const partsOf = ({ text, more }) => [text, ...more].map(forScreen);

export class AskScreen extends Component {
  /** The last question: {topic, seat, revision, parts, shown}. */
  state = { asked: null };

  async ask(topic) {
    const { seat, state: { revision } } = store;
    const reply = await send("ask", { topic }, { open: true });
    if (!reply) return;
    this.setState({ asked: { topic, seat, revision, parts: partsOf(reply), shown: 1 } });
    tell(partsOf(reply)[0]);
  }

  /** The answer as things stand now. A newer one is shown but not read, since nobody has asked again. */
  current() {
    const [{ asked }, { seat, state: { revision } }] = [this.state, store];
    if (!asked || asked.seat !== seat) return null;
    if (asked.revision === revision) return asked;
    const { value, fresh } = fetched("reply", revision, () => request("ask", { body: { topic: asked.topic }, token: seat?.key }), asked);
    return { ...asked, revision, parts: fresh ? partsOf(value) : [] };
  }

  more(reply) {
    tell(reply.parts[reply.shown] ?? "That is all.");
    this.setState({ asked: { ...reply, shown: Math.min(reply.shown + 1, reply.parts.length) } });
  }

  topics(topics, reply) {
    return html`
      <ul class="options topics">
        ${topics.map(({ id, label }) => [
          html`
            <li key=${id}>
              <button data-topic=${id} aria-expanded=${String(reply?.topic === id)} onClick=${() => this.ask(id)}><span>${label}</span></button>
            </li>`,
          reply?.topic === id && html`
            <li key="reply" class="whole-row">
              <div class="reply">
                ${reply.parts.slice(0, reply.shown).map((part) => html`<p>${part}</p>`)}
                ${reply.parts.length > 1 && html`
                  <button class="small" aria-disabled=${reply.shown >= reply.parts.length ? "true" : null} onClick=${() => this.more(reply)}>More</button>`}
              </div>
            </li>`,
        ])}
      </ul>`;
  }

  render() {
    const [groups, reply] = [byGroup(store.table.topics), this.current()];
    return html`
      <${Panel} id="ask" title="Ask the table">
        <p class="hint">${groups.length ? "The answer comes to this phone alone." : "Start a game first."}</p>
        ${groups.map(([group, topics]) => group
          ? html`<details key=${group}><summary>${group}</summary>${this.topics(topics, reply)}</details>`
          : this.topics(topics, reply))}
        ${groups.length > 0 && html`<${PhotoLook} />`}
        <a class="button" href="#rules">The rules</a>
      <//>`;
  }
}
