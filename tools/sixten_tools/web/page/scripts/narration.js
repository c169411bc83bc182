// The lines that the board writes to its serial port, as a live region and as captions.

import { byId, make } from "./dom.js";

const LINES_KEPT = 60;
const SAME_BREATH_MS = 150;

const log = byId("narration", HTMLDivElement);
let partial = "";
let lastLineMs = -Infinity;
/** @type {string[]} */
let waiting = [];

/** @param {number} byte */
export function onSerial(byte) {
  if (byte === 10) {
    waiting.push(partial);
    partial = "";
  } else if (byte !== 13) {
    partial += String.fromCharCode(byte);
  }
}

/** @param {boolean} isSpoken by the console's voice, so that a screen reader must keep quiet */
export function flush(isSpoken) {
  const politeness = isSpoken ? "off" : "polite";
  if (log.getAttribute("aria-live") !== politeness) log.setAttribute("aria-live", politeness);
  if (!waiting.length) return;
  // Only the latest words stay in sight: earlier ones may name the last player's cards.
  if (performance.now() - lastLineMs > SAME_BREATH_MS) putOutOfSight();
  lastLineMs = performance.now();
  log.append(...waiting.map((line) => make("p", { textContent: line })));
  waiting = [];
  while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

export function putOutOfSight() {
  for (const line of log.querySelectorAll(":not(.past)")) line.classList.add("past");
}

/** @param {boolean} areShown */
export function showCaptions(areShown) {
  log.classList.toggle("uncaptioned", !areShown);
}
