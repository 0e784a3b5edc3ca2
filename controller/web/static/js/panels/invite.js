import { Component, html, Panel } from "../html.js";
import { request } from "../http.js";

const isLocal = /^(localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** An address that brought this phone here will bring the next, unless it only works on the table's own computer. */
export class InvitePanel extends Component {
  state = { host: isLocal ? undefined : location.host };

  async componentDidMount() {
    const health = isLocal && (await request("health").catch(() => null));
    if (health) this.setState({ host: health.urls.length ? new URL(health.urls[0]).host : null });
  }

  render = (_, { host }) => html`
    <${Panel} id="join" title="Invite a friend">
      ${host && html`
        <img class="qr" src="/api/qr.svg" alt="QR code of this table's address" />
        <p>Scan this, or open <strong>${host}</strong> on the same Wi-Fi. Then enter the table code.</p>`}
      ${host === null && html`
        <p>Phones cannot reach this table. Connect it to a network, and check <code>web.host</code> in its settings.</p>`}
      <a class="button" href="/tables">See all tables</a>
    <//>`;
}
