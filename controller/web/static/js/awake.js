// A phone that locks stops speaking, and soon loses its channel. So the screen stays on while this phone has a part to play.
import { update } from "./store.js";

let lock = null;
let refused = false;

/** Browsers offer this only over HTTPS or on localhost, and may refuse to save power. */
export const staysAwake = () => Boolean(navigator.wakeLock) && !refused;

export const MAY_LOCK = "This browser cannot keep the screen on, and a locked phone falls silent. Turn off auto-lock while you play.";

export function keepAwake(wanted) {
  if (wanted && !lock && staysAwake() && !document.hidden) take();
  if (!wanted && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}

function take() {
  const mine = navigator.wakeLock.request("screen").then(
    (held) => {
      held.addEventListener("release", () => { if (lock === mine) lock = null; });
      return held;
    },
    () => {
      lock = null;
      refused = true;
      addEventListener("click", () => { refused = false; }, { once: true }); // Safari may agree after a tap.
      update();
    },
  );
  lock = mine;
}
