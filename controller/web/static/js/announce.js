// The page's one live region, and the browser's voice.
import { preferences } from "./preferences.js";
import { updateSoon } from "./store.js";

// Long enough for a screen reader to take the text, after which it would only be clutter.
const KEEP_MS = 15000;
const MOST_WAITING = 3;

/** Safari lets a page speak only once it has done so in answer to a tap, after each load. */
let maySpeak = false;
let waiting = [];

const usesVoice = () => preferences.reading === "voice" && Boolean(window.speechSynthesis);
export const needsTap = () => usesVoice() && !maySpeak;

/** Call during a tap. It says the last few lines that had to wait. */
export function wakeVoice(greeting = "The voice is on.") {
  if (!needsTap()) return;
  maySpeak = true;
  for (const text of [greeting, ...waiting]) toVoice(text);
  waiting = [];
  updateSoon();
}

/** Each line is a new element, so that the same words twice are read twice. */
function toScreenReader(text, isPublic) {
  const line = document.createElement("p");
  line.textContent = text;
  line.toggleAttribute("data-own", !isPublic);
  document.getElementById("announcer").append(line);
  setTimeout(() => line.remove(), KEEP_MS);
}

function toVoice(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en-US";
  utterance.rate = Number(preferences.rate);
  // A voice that is not on the phone would send the words, secrets included, to its maker.
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService && /^en/.test(voice.lang));
  utterance.voice = local.find((voice) => voice.default) ?? local.find((voice) => /US/.test(voice.lang)) ?? local[0] ?? null;
  utterance.onerror = ({ error }) => {
    if (error !== "not-allowed") return;
    maySpeak = false;
    updateSoon();
  };
  speechSynthesis.speak(utterance);
}

/** A reply to this phone's own tap. It is never left unsaid. */
export function tell(text, isPublic = false) {
  if (needsTap()) waiting = [...waiting, text].slice(-MOST_WAITING);
  else if (usesVoice()) toVoice(text);
  else toScreenReader(text, isPublic);
}

/** A line of the table's, which the player may prefer to hear from the table alone. */
export function announce(text, isOwn = false) {
  if (preferences.reading !== "none") tell(text, !isOwn);
}

/** Before the phone is passed on. */
export function forgetOwnLines() {
  waiting = [];
  for (const line of document.querySelectorAll("#announcer [data-own]")) line.remove();
}

/** Silences this phone, and nothing else. */
export function hush() {
  waiting = [];
  document.getElementById("announcer").replaceChildren();
  window.speechSynthesis?.cancel();
}
