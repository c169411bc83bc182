// Loads the saves and backups that a person chooses, and undoes that.

import { Refusal, olderName, readSaves } from "../backup.js";
import { byId, focusHandheld } from "../dom.js";
import { History, applied } from "./history.js";
import { tell, withdraw } from "../notices.js";
import { text } from "../texts.js";

/**
 * @typedef {import("../backup.js").Files} Files
 * @typedef {import("./history.js").Change} Change
 */

export class Loading {
  #board;
  #saves;
  #console;
  #history = new History();
  #undoButton = byId("undo", HTMLButtonElement);

  /**
   * @param {import("../board.js").Board} board
   * @param {import("./saves.js").Saves} saves
   * @param {object} console
   * @param {() => boolean} console.isOurs false while another tab has the saves
   * @param {(work: () => void) => void} console.restartAfter saves, does the work, and starts again
   */
  constructor(board, saves, console) {
    this.#board = board;
    this.#saves = saves;
    this.#console = console;
    const chooser = byId("load", HTMLInputElement);
    chooser.addEventListener("change", async () => {
      const chosen = [...(chooser.files ?? [])];
      chooser.value = ""; // so that the same file can be chosen again
      if (chosen.length) await this.#load(chosen);
    });
    chooser.disabled = false;
    this.#undoButton.addEventListener("click", () => this.#undo());
    this.#undoButton.hidden = this.#history.isEmpty;
  }

  /**
   * All of them, or none.
   * @param {File[]} chosen
   */
  async #load(chosen) {
    /** @type {Files} */
    const accepted = new Map();
    try {
      for (const file of chosen) this.#accept(file.name, await readSaves(file), accepted);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell("refusal", error.message);
      return;
    }
    this.#change(() => {
      // As when the console saves, so that it falls back to the one before if it must.
      const before = [...this.#saves.files].filter(([name]) => accepted.has(name));
      const files = new Map([...accepted, ...before.map(([name, bytes]) => /** @type {const} */ ([olderName(name), bytes]))]);
      this.#history.push(this.#apply({ names: [...accepted.keys()].flatMap((name) => [name, olderName(name)]), files }));
      const names = chosen.map((file) => text("saves.quoted", { file: file.name }));
      const list = new Intl.ListFormat(document.documentElement.lang).format(names);
      tell("load", text("saves.loaded", { files: list }), { "saves.undo": () => this.#undo() });
    });
  }

  /**
   * @param {string} fileName
   * @param {Files} saves that were in it
   * @param {Files} accepted
   */
  #accept(fileName, saves, accepted) {
    for (const [label, bytes] of saves) {
      const { name, refusal } = this.#board.examine(bytes, label);
      if (refusal) throw new Refusal(refusal, fileName, name);
      if (accepted.has(name)) throw new Refusal("twice", fileName);
      accepted.set(name, bytes);
    }
  }

  /** The loaded game may have been played on since, so an undo can be taken back too. */
  #undo() {
    this.#change(() => {
      const change = this.#history.pop();
      if (!change) return;
      const back = this.#apply(change);
      tell("load", text("saves.undone"), { "saves.redo": () => this.#redo(back) });
    });
  }

  /** @param {Change} change */
  #redo(change) {
    this.#change(() => {
      this.#history.push(this.#apply(change));
      tell("load", text("saves.redone"), { "saves.undo": () => this.#undo() });
    });
  }

  /** @param {() => void} work */
  #change(work) {
    if (!this.#console.isOurs()) {
      tell("refusal", text("saves.elsewhere"));
      return;
    }
    withdraw("refusal");
    this.#console.restartAfter(work);
    this.#undoButton.hidden = this.#history.isEmpty;
    focusHandheld(true);
  }

  /**
   * @param {Change} change
   * @returns {Change} the one that leads back
   */
  #apply(change) {
    const [files, back] = applied(this.#saves.files, change);
    this.#saves.replace(files);
    return back;
  }
}
