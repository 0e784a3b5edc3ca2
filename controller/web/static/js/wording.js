// The table tells a listener which of its buttons to press. A phone has no such buttons, so it leaves that out.
const BUTTON = "(?:Select|Next|Enter|[Kk]eys? \\d)";
const DOES = "(?:takes|redoes|reads|goes|gives|says|corrects|confirms|plays|keeps|is|for|when|until|to hear|and \\d)";
const ABOUT_BUTTONS = new RegExp(`[Pp]ress ${BUTTON}|\\b${BUTTON} ${DOES}\\b|^Select, or|^Back (?:leaves|opens|when)`);

const REWORDINGS = [
  [/, or (?:press )?Select to /g, ", or "],
  [/\bPress Select to (\w)/g, (_, letter) => letter.toUpperCase()],
  [/ with Next and Select\b/g, " here"],
];

export function forScreen(text) {
  const reworded = REWORDINGS.reduce((words, [pattern, instead]) => words.replace(pattern, instead), text);
  const sentences = reworded.match(/.+?(?:[.?!](?= |$)|$)/g).map((sentence) => sentence.trim());
  return sentences.filter((sentence) => !ABOUT_BUTTONS.test(sentence)).join(" ");
}
