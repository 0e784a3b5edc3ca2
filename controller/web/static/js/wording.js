// The table tells a listener which of its buttons to press. A phone has no such buttons, so it leaves that out.
import { store } from "./store.js";

const REWORDINGS = [
  [/, or (?:press )?Select to /g, ", or "],
  [/\bPress Select to (\w)/g, (_, letter) => letter.toUpperCase()],
  [/ with Next and Select\b/g, " here"],
  [/\bPress Next until you hear (.+?), then Select\./g, "Choose $1."],
];
const ABOUT_BUTTONS = /\bSelect\b|[Pp]ress (?:Next|Enter|Back for)|\bNext reads|\b[Kk]ey \d|^Back (?:leaves|opens|when)/;

/** A player may be called anything, even Select. */
function isAboutButtons(sentence) {
  const names = (store.table?.players ?? []).map(({ name }) => name).filter((name) => ABOUT_BUTTONS.test(name));
  return ABOUT_BUTTONS.test(names.reduce((words, name) => words.replaceAll(name, ""), sentence));
}

export function forScreen(text) {
  const reworded = REWORDINGS.reduce((words, [pattern, instead]) => words.replace(pattern, instead), text);
  const sentences = reworded.match(/.+?(?:[.?!](?= |$)|$)/g) ?? [];
  return sentences.filter((sentence) => !isAboutButtons(sentence.trim())).join("").trim();
}
