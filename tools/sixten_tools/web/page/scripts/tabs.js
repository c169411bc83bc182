// One tab plays at a time, since two would write over each other's saves.

import { tell, withdraw } from "./notices.js";

const NAME = "sixten-data";
const ANSWER_MS = 1000; // a frozen tab never answers, but it saved when it was hidden
const UNLOCKED_ANSWER_MS = 200;

export class Turn {
  isOurs = false;
  #onChange;
  #others = new BroadcastChannel(NAME);
  /** Missing over plain http, and refused where storage is blocked. @type {LockManager | undefined} */
  #locks = navigator.locks;
  #unlock = () => {};
  #queue = new AbortController();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#others.onmessage = () => this.giveUp();
  }

  /** Plays if no other tab does; else says so, and plays when that one closes. */
  ask() {
    if (this.#locks) this.#request({ ifAvailable: true });
    else this.#take();
  }

  giveUp() {
    this.#queue.abort(); // so that the tab that asked is the only one in the queue
    if (!this.isOurs) return;
    this.isOurs = false;
    this.#onChange();
    this.#unlock();
    this.#explain("Sixten is now playing in another tab, with your saves.");
  }

  #take() {
    this.#others.postMessage("save and stop");
    if (this.#locks) this.#request({ signal: this.#newQueue() });
    const wait = this.#locks ? ANSWER_MS : UNLOCKED_ANSWER_MS;
    const { signal } = this.#queue;
    setTimeout(() => {
      if (!this.#locks) this.#begin();
      else if (!this.isOurs && !signal.aborted) {
        this.#queue.abort();
        this.#request({ steal: true });
      }
    }, wait);
  }

  /** @param {LockOptions} options */
  #request(options) {
    let wasGranted = false;
    const granted = (/** @type {Lock | null} */ lock) => {
      if (!lock) {
        this.#explain("Sixten is already open in another tab. Only one can play at a time, so that no save is lost.");
        this.#request({ signal: this.#newQueue() });
        return undefined;
      }
      wasGranted = true;
      return new Promise((unlock) => {
        this.#unlock = () => unlock(undefined);
        this.#begin();
      });
    };
    this.#locks?.request(NAME, options, granted).catch((error) => {
      if (wasGranted) this.giveUp();
      else if (error.name !== "AbortError") {
        this.#locks = undefined;
        this.#take();
      }
    });
  }

  #newQueue() {
    this.#queue.abort();
    this.#queue = new AbortController();
    return this.#queue.signal;
  }

  #begin() {
    withdraw("tab");
    this.isOurs = true;
    this.#onChange();
  }

  /** @param {string} text */
  #explain(text) {
    tell("tab", text, { "Play here": () => this.#take() });
  }
}
