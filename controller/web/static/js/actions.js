// What a tap asks of the table. One goes at a time, with the revision that the player saw.
import { hush, tell } from "./announce.js";
import { catchUp, doubt, takeState } from "./feed.js";
import { pause, Refusal, request } from "./http.js";
import { remember } from "./memory.js";
import { latestLine, wasRead } from "./speech.js";
import { store, token, update } from "./store.js";

// The second half of a double tap would otherwise land on the next question.
const SETTLE_MS = 300;
const REPLY_SECONDS = 10;

export function complain(problem) {
  update({ problem, refusedAt: null });
  tell(problem);
}

export function askForCode() {
  update({ asksCode: true });
  document.getElementById("code").focus();
}

/** The reply, or null once the player has been told why there is none. */
async function send(path, body, { settle = 0, open = false } = {}) {
  if (store.link === "stale") {
    tell("This phone is out of date, so that was not sent.");
    return null;
  }
  if (store.busy) return null;
  if (!token() && !open) {
    askForCode();
    return null;
  }
  update({ busy: true, problem: "" });
  const before = latestLine();
  const sent = request(path, { body, token: token(), seconds: REPLY_SECONDS }).catch((error) => failed(error, before));
  Promise.all([sent, pause(settle)]).then(() => update({ busy: false }));
  return sent;
}

async function failed(error, before) {
  if (!(error instanceof Refusal)) {
    complain("The table did not reply. Check whether that happened before you try again.");
    doubt();
  } else if (error.status === 401 && !store.seat) {
    setCode(null);
    complain("The table code has changed. Enter the new one.");
    askForCode();
  } else {
    // The table says most of its refusals aloud, and those reach this phone as lines.
    await catchUp();
    update({ problem: error.message, refusedAt: store.state.revision });
    if (!wasRead(error.message, before)) tell(error.message);
  }
  return null;
}

async function act(path, body) {
  const { seat } = store;
  const state = await send(path, body, { settle: SETTLE_MS });
  if (state && seat === store.seat) takeState(state);
  if (seat && ["menu", "command"].includes(path)) await catchUp(); // The broker may not tell of a seat's own menu.
  return Boolean(state);
}

const seen = () => ({ revision: store.shownRevision });

export const answer = (option) => act("answer", { option, ...seen() });
/** "undo", "redo" or "back". */
export const step = (which) => act(which, seen());
export const choose = (item) => act("menu", { item, serial: store.table.menu.serial });
export const lay = (pad, piece) => act(`emulator/pads/${encodeURIComponent(pad)}`, piece ? { piece } : {});

export function command(name) {
  return name === "stop" ? hush() : act("command", { command: name });
}

export async function startGame(body) {
  if (await act("game", body)) location.hash = "play";
}

export async function ask(topic) {
  const reply = await send("ask", { topic }, { open: true });
  if (!reply) return;
  update({ reply: { topic, parts: [reply.text, ...reply.more], shown: 1 } });
  tell(reply.text);
}

export function sayMore() {
  const { reply } = store;
  if (reply.shown === reply.parts.length) return tell("That is all.");
  update({ reply: { ...reply, shown: reply.shown + 1 } });
  return tell(reply.parts[reply.shown]);
}

export async function claim(number) {
  const reply = await send(`seats/${number}/claim`, {});
  if (!reply) return;
  const seat = { number, key: reply.key };
  remember("seat", seat);
  update({ seat, reply: null });
  await catchUp();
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
  update({ asksCode: false, problem: "" });
  return tell("Code accepted. This phone can now play.");
}
