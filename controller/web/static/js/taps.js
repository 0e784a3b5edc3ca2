// A tap counts only if what it lands on was already on the screen, long enough to be seen, when the finger came down.
const SEEN_MS = 500;
/** The dearest slip is to play for the next player. */
const NEXT_PLAYER_MS = 1000;

let shown = {};
let readyAt = 0;
let down = null;
let began = 0;

/** Call at each redraw. `what` names all that decides the meaning of a tap. */
export function noteShown(what, asked) {
  if (what.every((part, index) => part === shown.what?.[index])) return;
  const wait = asked === shown.asked ? SEEN_MS : NEXT_PLAYER_MS;
  readyAt = Math.max(readyAt, performance.now() + wait);
  shown = { what, asked };
}

export const wasSeen = () => began >= readyAt;

export function followTaps() {
  const on = (event, handler) => addEventListener(event, handler, true);
  on("pointerdown", () => { down = performance.now(); });
  on("pointercancel", () => { down = null; });
  on("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    else if (!event.repeat) down = ["Enter", " "].includes(event.key) ? performance.now() : null;
  });
  on("click", () => {
    began = down ?? performance.now(); // A screen reader's click comes with no finger.
    down = null;
  });
}
