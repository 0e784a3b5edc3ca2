// What a tap asks of the table. One goes at a time, with the revision that the player saw.
import { hush, tell } from "./announce.js";
import { catchUp, doubt, takeState } from "./feed.js";
import { Refusal, request } from "./http.js";
import { remember } from "./memory.js";
import { CodeSheet } from "./panels/code.js";
import { closeSheet, openSheet } from "./sheets.js";
import { latestLine, wasRead } from "./speech.js";
import { store, token, update, updateSoon } from "./store.js";
import { wasSeen } from "./taps.js";
import { forScreen } from "./wording.js";

const REPLY_SECONDS = 10;

export function complain(problem) {
  update({ problem, refusedAt: null });
  tell(problem);
}

export const askForCode = () => openSheet(() => CodeSheet(enterCode));

/** For a click handler that does something costly. */
export const ifSeen = (handler) => (...args) => {
  if (wasSeen()) return handler(...args);
  document.querySelector(".sheet, #now-panel")?.animate({ opacity: [0.4, 1] }, 250);
  return tell("That came too soon after a change, so it was not sent.");
};

/** The reply, or null once the player has been told why there is none. */
export async function send(path, body, { as = token(), open = false, quiet = false, seconds = REPLY_SECONDS } = {}) {
  if (store.link === "stale") {
    tell("This phone is out of date, so that was not sent.");
    return null;
  }
  if (store.busy) return null;
  if (!as && !open) {
    askForCode();
    return null;
  }
  update({ busy: true, problem: "" });
  const before = latestLine();
  try {
    return await request(path, { body, token: as, seconds });
  } catch (error) {
    if (error instanceof Refusal) await refused(error, as, before);
    else if (quiet) doubt();
    else unanswered();
    return null;
  } finally {
    updateSoon({ busy: false });
  }
}

function unanswered() {
  complain("The table did not reply. Check whether that happened before you try again.");
  doubt();
}

async function refused(error, used, before) {
  if (error.status === 401 && used === store.code) {
    setCode(null);
    askForCode();
    complain("The table code has changed. Enter the new one.");
    return;
  }
  // The table says most of its refusals aloud, and those reach this phone as lines.
  await catchUp();
  const problem = forScreen(error.message) || "That is not possible now.";
  update({ problem, refusedAt: store.state.revision });
  if (!wasRead(problem, before)) tell(problem);
}

/** The new state, or null. */
export async function act(path, body) {
  const { seat } = store;
  const state = await send(path, body);
  if (state) takeState(state, seat);
  return state;
}

/** For what the broker may not tell of, such as a seat's own menu, or what ends this phone's keys. */
export async function actAndFetch(path, body, options) {
  const reply = await send(path, body, options);
  if (reply) await catchUp();
  return reply;
}

const seen = () => ({ revision: store.shownRevision });

export const answer = (option, revision = store.shownRevision) => act("answer", { option, revision });
/** "undo", "redo" or "back". */
export const step = (which) => act(which, seen());
export const choose = (item) => actAndFetch("menu", { item, serial: store.table.menu.serial });
export const lay = (pad, what) => act(`emulator/pads/${encodeURIComponent(pad)}`, what);
export const command = (name, options) => (name === "stop" ? hush() : actAndFetch("command", { command: name }, options));

/** A correction's questions go to the seat whose turn it is, so this phone answers for that seat. */
export async function correct(answers) {
  const state = await act("correct", { answers, ...seen() });
  if (!state) return;
  closeSheet();
  if (state.prompt?.kind !== "action") update({ actingFor: state.prompt?.seat });
}

/** Start or resume a game, and go to it. */
export async function enterGame(path, body = {}) {
  if (!(await actAndFetch(path, body))) return;
  closeSheet();
  location.hash = "play";
}

function setCode(code) {
  remember("code", code);
  update({ code });
}

export async function enterCode(typed) {
  // Only what a header can carry is sent. The table knows no other code.
  const code = typed.trim();
  const wrong = "That is not this table's code. The table's menu can say it aloud.";
  if (!/^[ -~]+$/.test(code)) return complain(wrong);
  try {
    await request("me", { token: code });
  } catch (error) {
    if (error.status === 401) return complain(wrong);
    return complain(error instanceof Refusal ? error.message : "The table did not reply. Try the code again.");
  }
  setCode(code);
  closeSheet();
  return tell("Code accepted. This phone can now play.");
}
