// The page's own messages, at most one for each topic.

import { actionButton, byId, focusHandheld, make } from "./dom.js";

/** @typedef {"tab" | "storage" | "load" | "link" | "voice" | "stopped"} Topic */

const area = byId("notices", HTMLDivElement);
/** @type {Map<Topic, HTMLElement>} */
const shown = new Map();

/**
 * @param {Topic} topic
 * @param {string} text
 * @param {Record<string, () => void>} [actions] by label
 */
export function tell(topic, text, actions = {}) {
  withdraw(topic);
  const buttons = make("div", { className: "row" });
  for (const [label, act] of Object.entries(actions)) buttons.append(actionButton(label, act));
  // These two explain a console that is not running, so they stay.
  if (topic !== "tab" && topic !== "stopped") {
    buttons.append(actionButton("Close", () => withdraw(topic), "plain"));
  }
  const notice = make("div", { className: "notice" });
  notice.append(make("p", { textContent: text }), buttons);
  shown.set(topic, notice);
  area.append(notice);
}

/** @param {Topic} topic */
export function withdraw(topic) {
  const notice = shown.get(topic);
  if (notice?.contains(document.activeElement)) focusHandheld();
  notice?.remove();
  shown.delete(topic);
}
