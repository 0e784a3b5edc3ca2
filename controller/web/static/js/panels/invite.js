import { askForCode } from "../actions.js";
import { Component, html, Panel } from "../html.js";
import { request } from "../http.js";
import { openSheet, Sheet } from "../sheets.js";
import { store } from "../store.js";

const isLocal = /^(localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** It is fetched only on request, and forgotten when the sheet closes. */
class CodeToScan extends Component {
  async componentDidMount() {
    this.setState(await request("invitation", { token: store.code }).catch((error) => ({ fault: error.status ? error.message : "The table did not reply." })));
  }

  render = (_, { svg, fault }) => html`
    <${Sheet} title="Scan to join in">
      ${svg && html`
        <img class="qr" src=${`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="QR code of this table's address and code" />
        <p class="centered">Whoever scans this can play. The code is <strong class="code">${store.code}</strong>.</p>`}
      ${fault && html`<p>${fault}</p>`}
    <//>`;
}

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
        <div class="close-up">
          <img class="qr" src="/api/qr.svg" alt="QR code of this table's address" />
          <p class="words">To watch, scan this, or open <strong><bdi>${host}</bdi></strong> on the same Wi-Fi.</p>
        </div>
        <button onClick=${() => (store.code ? openSheet(CodeToScan) : askForCode())}>Show the code, so a friend can play</button>`}
      ${host === null && html`
        <p>Phones cannot reach this table. Connect it to a network, and check <code>web.host</code> in its settings.</p>`}
    <//>`;
}
