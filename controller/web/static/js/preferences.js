// How this phone looks and reads.
import { recall, remember } from "./memory.js";

export const PREFERENCES = {
  reading: {
    label: "Read new lines with",
    choices: { reader: "My screen reader", voice: "This browser's voice", none: "Neither" },
    initial: "reader",
  },
  rate: {
    label: "Speed of the browser's voice",
    choices: { 0.8: "Slow", 1.1: "Normal", 1.6: "Fast", 2.4: "Very fast" },
    initial: "1.1",
  },
  theme: {
    label: "Theme",
    choices: { system: "Same as the phone", light: "Light", dark: "Dark", contrast: "High contrast" },
    initial: "system",
  },
  text: {
    label: "Text size",
    choices: { normal: "Normal", large: "150%", largest: "200%" },
    initial: "normal",
  },
};

export const preferences = Object.fromEntries(
  Object.entries(PREFERENCES).map(([name, { choices, initial }]) => {
    const kept = recall(name, initial);
    return [name, Object.hasOwn(choices, kept) ? kept : initial];
  }),
);

const wantsContrast = matchMedia("(prefers-contrast: more)");
const wantsDark = matchMedia("(prefers-color-scheme: dark)");

function systemTheme() {
  if (wantsContrast.matches) return "contrast";
  return wantsDark.matches ? "dark" : "light";
}

function apply() {
  const { dataset } = document.documentElement;
  dataset.theme = preferences.theme === "system" ? systemTheme() : preferences.theme;
  dataset.text = preferences.text;
  dataset.layout = layout();
  document.documentElement.classList.toggle("compact", dataset.layout !== "flow");
}

/** Measured in lines of text, since media queries do not follow this page's own text size. */
function layout() {
  const { clientWidth, clientHeight } = document.documentElement;
  const em = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isTyping = document.activeElement?.matches("input"); // A keyboard takes half the height for a while.
  if (clientWidth / em >= 52 && clientHeight / em >= 32) return "wide";
  return clientWidth / em >= 19 && (clientHeight / em >= 32 || isTyping) ? "screen" : "flow";
}

export function prefer(name, value) {
  preferences[name] = value;
  remember(name, value);
  apply();
}

export function followPreferences() {
  for (const query of [wantsContrast, wantsDark]) query.addEventListener("change", apply);
  addEventListener("resize", apply);
  apply();
}
