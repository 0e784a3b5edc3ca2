// Follows what the table says, so that each line is shown and read once, in order.
// A watcher's lines come by MQTT. A seat has ids of its own, and takes all its lines by long poll, which keeps its channel alive.
import { announce } from "./announce.js";
import { pause, request } from "./http.js";
import { preferences } from "./preferences.js";
import { store, updateSoon } from "./store.js";
import { forScreen } from "./wording.js";

const KEPT_LINES = 200;
/** A phone that slept through many turns would otherwise talk for minutes. */
const MOST_READ = 40;
const MOST_OWN_READ = 6;
const WAIT_SECONDS = 20;
/** Lines that come closer together than this are one piece of news. */
const BURST_MS = 400;
const FIRST_BURST = 3;

let serial = 0;
let burst = 0;
let lastLineAt = -Infinity;
/** Whose lines these are, and the newest one taken: {key, lastId}. A seat's also has the public `texts` since `publicId`. */
let stream = null;
let poll = null;
/** By key: the newest line that a seat had when the phone was passed on. */
const leftAt = new Map();

const idOfLast = (lines) => lines.at(-1)?.id ?? 0;

function shown(lines) {
  const worded = lines.map(({ text, own, lists }) => ({ key: ++serial, text: forScreen(text), own, lists, burst }));
  return worded.filter(({ text }) => text);
}

function take(from, lines, missed = []) {
  if (from !== stream || from.key !== store.seat?.key) return;
  const unheard = lines.filter((line) => line.id > stream.lastId);
  if (!unheard.length && !missed.length) return;
  stream.lastId = Math.max(stream.lastId, idOfLast(unheard));
  if (stream.key) stream.texts.push(...unheard.filter(({ own }) => !own).map(({ text }) => text));
  if (performance.now() - lastLineAt > BURST_MS) burst += 1;
  lastLineAt = performance.now();
  const fresh = shown([...missed, ...unheard]);
  updateSoon({ lines: [...store.lines, ...fresh].slice(-KEPT_LINES) });
  const read = store.link === "live" ? fresh : fresh.slice(-MOST_READ);
  if (read.length < fresh.length) announce("This phone missed a lot. The older lines are in the Log.");
  for (const line of read) announce(line.text, line.own);
}

export const latestLine = () => serial;

/** The lines that the latest input brought, less any reading of the buttons. */
export const latestNews = () => store.lines.filter((line) => line.burst === store.lines.at(-1).burst && !line.lists);

/** Whether these words have been read out since `latestLine` gave this mark. */
export function wasRead(text, mark) {
  return preferences.reading !== "none" && store.lines.some((line) => line.key > mark && line.text === text);
}

/** Fetch what was missed. A seat's poll calls `onLines` when it has some, and `onRefused` when its key has ended. */
export async function catchUpSpeech(listeners) {
  const key = store.seat?.key;
  if (stream && key === stream.key) await resume(stream);
  else await begin(key);
  poll?.abort();
  poll = stream?.key ? listen(stream, listeners) : null;
}

async function resume(from) {
  const known = from.lastId;
  const lines = await request("speech", { token: from.key });
  // A table with a new data folder counts afresh.
  if (known === from.lastId && idOfLast(lines) < known) from.lastId = 0;
  take(from, lines);
}

/** What was said before this phone came is shown but not read. Taking or losing a seat changes the ids. */
async function begin(key) {
  poll?.abort();
  const old = stream;
  const open = await request("speech");
  const lines = key ? await request("speech", { token: key }) : open;
  if (old !== stream || key !== store.seat?.key) return;
  if (old?.key) leftAt.set(old.key, old.lastId);
  const publicId = old ? lastPublicId(open, old) : idOfLast(open);
  const past = lines.slice(0, old ? placeOf(publicId, lines, open) : lines.length);
  // On a shared phone, a seat's own lines have waited for its player.
  const waited = store.held.length > 1 ? past.filter(({ id, own }) => own && id > (leftAt.get(key) ?? 0)) : [];
  const missed = waited.slice(-MOST_OWN_READ);
  stream = { key, lastId: idOfLast(past), publicId, texts: [] };
  const earlier = shown(past.filter((line) => !missed.includes(line)).slice(-KEPT_LINES));
  burst += 1;
  for (const line of earlier.slice(-FIRST_BURST)) line.burst = burst;
  lastLineAt = -Infinity;
  updateSoon({ lines: earlier });
  take(stream, lines, missed);
}

function lastPublicId(open, { key, lastId, publicId, texts }) {
  if (!key) return lastId;
  let place = open.filter(({ id }) => id <= publicId).length;
  for (const text of texts) if (text === open[place]?.text) place += 1;
  return idOfLast(open.slice(0, place));
}

/** A seat's lines are the public ones with its own in between, so the two can be matched by their words. */
function placeOf(publicId, lines, open) {
  let place = lines.length;
  for (const { id, text } of [...open].reverse()) {
    const found = lines.slice(0, place).findLastIndex((line) => !line.own && line.text === text);
    if (id <= publicId) return found < 0 ? place : found + 1;
    if (found >= 0) place = found;
  }
  return place;
}

/** Take a line from the broker. False means that some are missing, and it is time to catch up. */
export function takePublicLine(line) {
  if (store.seat) return true;
  if (!stream || stream.key || line.id > stream.lastId + 1) return false;
  take(stream, [line]);
  return true;
}

function listen(from, { onLines, onRefused }) {
  let controller;
  let stopped = false;
  (async () => {
    while (!stopped && from.key === store.seat?.key) {
      controller = new AbortController();
      const path = `speech?after=${from.lastId}&wait=${WAIT_SECONDS}`;
      const reply = await request(path, { token: from.key, seconds: WAIT_SECONDS + 5, controller }).catch((error) => error);
      if (stopped) return;
      if (reply.length) {
        take(from, reply);
        onLines();
      } else {
        if (reply.status === 401) onRefused();
        await pause(1000);
      }
    }
  })();
  return {
    abort() {
      stopped = true;
      controller?.abort(); // It never began if the seat had already changed.
    },
  };
}
