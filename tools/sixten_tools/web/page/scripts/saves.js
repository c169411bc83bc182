// Keeping, downloading and loading the board's save files, and saying what went wrong.

import { actionButton, byId, make } from "./dom.js";
import { tell, withdraw } from "./notices.js";
import { Store } from "./store.js";

/** @typedef {import("./board.js").Files} Files */

const LARGEST_SAVE = 1 << 16;
const TROUBLES = {
  blocked: "This browser will not let Sixten save. You can play on, but download your saves before you leave.",
  full: "This browser’s storage is full, so your newest moves are not saved. You can play on, but download your saves before you leave.",
  unreadable: "The saves in this browser could not be read. They are kept as storage.bad, under Saves.",
};
const REFUSALS = {
  unknown: "is not a Sixten save",
  damaged: "is damaged",
  newer: "was saved by a newer Sixten",
  twice: "is the second of its kind; choose one of them",
  unreadable: "could not be read",
};

export class Saves {
  #board;
  #console;
  #store = new Store();
  #hasChanged = false;
  #trouble = "";
  #downloads = byId("downloads", HTMLDivElement);

  /**
   * @param {import("./board.js").Board} board
   * @param {object} console
   * @param {() => boolean} console.isOurs false while another tab has the saves
   * @param {(work: () => void) => void} console.whileSaved
   * @param {() => void} console.restart
   * @param {() => void} console.onOvertaken
   */
  constructor(board, console) {
    this.#board = board;
    this.#console = console;
    const chooser = byId("load", HTMLInputElement);
    chooser.addEventListener("change", async () => {
      await this.#load([...(chooser.files ?? [])]);
      chooser.value = ""; // so that the same file can be chosen again
    });
    addEventListener("beforeunload", (event) => {
      if (this.#trouble) event.preventDefault(); // the browser asks before leaving
    });
  }

  onFiles = () => {
    this.#hasChanged = true;
  };

  /** True if the board's files were replaced, as they are at first and after another tab's play. */
  refresh() {
    if (!this.#store.isStale) return false;
    const { files, trouble } = this.#store.read();
    this.#board.files = files;
    this.#hasChanged = false;
    this.#list();
    if (trouble) tell("storage", TROUBLES[trouble]);
    return true;
  }

  flush() {
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    this.#list();
    if (this.#store.isStale) {
      queueMicrotask(this.#console.onOvertaken);
      return;
    }
    const trouble = this.#store.write(this.#board.files);
    if (trouble && trouble !== this.#trouble) {
      tell("storage", TROUBLES[trouble], { "Download saves": () => this.#download(this.#names()) });
    } else if (!trouble && this.#trouble) {
      withdraw("storage");
    }
    this.#trouble = trouble ?? "";
  }

  /** For the last moment before the tab goes: there may be room by now. */
  retry() {
    this.#hasChanged ||= this.#trouble !== "";
    this.flush();
  }

  #names() {
    return [...this.#board.files.keys()].filter((name) => !/\.(old|new)$/.test(name));
  }

  #list() {
    const names = this.#names();
    if (names.join() === this.#downloads.dataset.names) return;
    this.#downloads.dataset.names = names.join();
    this.#downloads.replaceChildren(
      ...names.map((name) => actionButton(`Download ${name}`, () => this.#download([name]), "plain")),
    );
  }

  /** @param {string[]} names */
  #download(names) {
    this.#console.whileSaved(() => {
      for (const [name, bytes] of this.#board.files) {
        if (!names.includes(name)) continue;
        const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
        make("a", { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      }
    });
  }

  /**
   * All of them, or none.
   * @param {File[]} offered
   */
  async #load(offered) {
    /** @type {Files} */
    const accepted = new Map();
    for (const file of offered) {
      const refusal = await this.#accept(file, accepted);
      if (refusal) return tell("load", `“${file.name}” ${REFUSALS[refusal]}. Nothing was changed.`);
    }
    if (!this.#console.isOurs()) return tell("load", "Load saves in the tab that is playing. Nothing was changed.");
    if (!accepted.size) return;
    this.#console.whileSaved(() => {
      const before = this.#board.files;
      const after = new Map([...before, ...accepted]);
      // As when the console saves, so that it falls back to the one before if it must.
      for (const [name, bytes] of before) {
        if (accepted.has(name)) after.set(name.replace(/sav$/, "old"), bytes);
      }
      this.#replace(after);
      tell("load", `Loaded ${[...accepted.keys()].join(", ")}.`, {
        Undo: () => {
          if (!this.#console.isOurs()) return;
          this.#console.whileSaved(() => this.#replace(before));
          tell("load", "Your earlier saves are back.");
        },
      });
    });
  }

  /**
   * @param {File} file
   * @param {Files} accepted
   * @returns {Promise<keyof typeof REFUSALS | undefined>}
   */
  async #accept(file, accepted) {
    if (file.size > LARGEST_SAVE) return "unknown";
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return "unreadable";
    const bytes = new Uint8Array(buffer);
    const opinion = this.#board.examine(bytes);
    if ("refusal" in opinion) return opinion.refusal;
    if (accepted.has(opinion.name)) return "twice";
    accepted.set(opinion.name, bytes);
    return undefined;
  }

  /** @param {Files} files */
  #replace(files) {
    this.#board.files = files;
    this.onFiles();
    this.flush();
    this.#console.restart();
  }
}
