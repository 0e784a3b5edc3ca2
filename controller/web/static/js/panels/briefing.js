// The picture that opens this seat's turn. It was spoken as a line, so here it is only shown.
import { request } from "../http.js";
import { Component, html } from "../html.js";
import { store } from "../store.js";

export class Briefing extends Component {
  async componentDidMount() {
    this.setState({ reply: await request("ask", { body: { topic: "briefing" }, token: store.seat.key }).catch(() => null) });
  }

  render = (_, { reply }) => reply && html`<p id="briefing" class="reply">${reply.text}</p>`;
}
