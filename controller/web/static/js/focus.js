/** Redraw without moving the focus. If its control goes away, the nearest heading that remains takes it. */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  const heading = focused?.closest("section")?.querySelector("h2");
  redraw();
  if (!focused || focused === document.body || focused === document.activeElement) return;
  const target = [focused, heading, firstHeading()].find((element) => element?.isConnected);
  target?.focus({ preventScroll: true });
}

export const firstHeading = () => document.querySelector(".sheet h2") ?? document.querySelector("main h2");
