// Backs up a board's saves, and copies chosen ones between a backup, this browser and the board.

import { LARGEST_SAVE, Refusal, download, fromBase64, olderName, readSaves, savesAmong, toBase64, writeBackup } from "../scripts/backup.js";
import { byId, make } from "../scripts/dom.js";
import { Store } from "../scripts/saves/store.js";
import { siteFact } from "../scripts/texts.js";
import { tell, withBoard } from "./jobs.js";
import { Trouble, text } from "./texts.js";

/**
 * @typedef {import("../scripts/backup.js").Files} Files
 * @typedef {"board" | "browser"} Place
 */

const SECTION = "saves";
const picker = byId("picker", HTMLFieldSetElement);
const undo = byId("undo", HTMLButtonElement);

/** The firmware that this page plays, which can say whether a save is whole. */
async function examiner() {
  try {
    return await (await import("../scripts/board.js")).Board.load();
  } catch {
    throw new Trouble(text("install.not-fetched"));
  }
}

/**
 * Where a save is damaged, the one before it stands in, as it does on the console.
 * @param {Files} folder
 */
async function bestSaves(folder) {
  const firmware = await examiner();
  const saves = savesAmong(folder);
  for (const [name, bytes] of saves) {
    const older = folder.get(olderName(name));
    if (older && firmware.examine(bytes, name).refusal === "damaged" && !firmware.examine(older, name).refusal) saves.set(name, older);
  }
  return saves;
}

/** @param {import("./installer.js").Installer} installer */
async function savesOnBoard(installer) {
  return bestSaves(fromBase64(await installer.do({ kind: "read-saves", largest: LARGEST_SAVE })));
}

/**
 * Lists the saves with a box for each. One that the firmware refuses says why, and has none.
 * @param {Files} saves
 * @param {Place} destination
 * @param {boolean} areTicked
 */
async function offer(saves, destination, areTicked) {
  const firmware = await examiner();
  /** @type {Map<HTMLInputElement, [string, Uint8Array<ArrayBuffer>]>} */
  const boxes = new Map();
  const list = byId("offered", HTMLDivElement);
  list.replaceChildren();
  for (const [label, bytes] of [...saves].sort(([one], [other]) => one.localeCompare(other))) {
    const { name, refusal } = firmware.examine(bytes, label);
    if (refusal) {
      list.append(make("p", { textContent: new Refusal(refusal, label, name).message }));
      continue;
    }
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: areTicked });
    const row = make("label", { className: "choice" });
    boxes.set(box, [name, bytes]);
    const title = siteFact(`title.${name}`);
    row.append(box, title ? `${title} (${name})` : name);
    list.append(row);
  }
  const button = byId("copy-saves", HTMLButtonElement);
  button.textContent = text(`saves.copy-to-${destination}`);
  button.hidden = !boxes.size;
  button.onclick = () => {
    const chosen = new Map([...boxes].filter(([box]) => box.checked).map(([, save]) => save));
    if (chosen.size) copy(chosen, destination);
    else tell(SECTION, "trouble", text("saves.tick-one"));
  };
  picker.hidden = false;
}

/**
 * @param {Files} saves
 * @param {Place} destination
 */
async function copy(saves, destination) {
  const copied = text(`saves.copied-to-${destination}`, { names: new Intl.ListFormat(document.documentElement.lang).format(saves.keys()) });
  /** @param {Files} before */
  function allowUndo(before) {
    const replaced = new Map([...before].filter(([name, bytes]) => saves.has(name) && String(saves.get(name)) !== String(bytes)));
    if (!replaced.size) return;
    undo.hidden = false;
    undo.textContent = text(`saves.put-back-${destination}`);
    undo.onclick = () => copy(replaced, destination);
  }
  if (destination === "browser") {
    const store = new Store();
    const { files } = store.read();
    const older = [...files].filter(([name]) => saves.has(name)).map(([name, bytes]) => /** @type {const} */ ([olderName(name), bytes]));
    if (store.write(new Map([...files, ...older, ...saves]))) return tell(SECTION, "trouble", text("saves.not-stored"));
    allowUndo(savesAmong(files));
    picker.hidden = true;
    return tell(SECTION, "done", copied);
  }
  await withBoard(SECTION, async (installer, report) => {
    report.setDoing(text("saves.reading"));
    allowUndo(await savesOnBoard(installer));
    await installer.do({ kind: "write-saves", saves: toBase64(saves) });
    picker.hidden = true;
    return copied;
  });
}

/** @param {(saves: Files) => Promise<string>} use */
function fromBoard(use) {
  picker.hidden = true;
  return withBoard(SECTION, async (installer, report) => {
    report.setDoing(text("saves.reading"));
    const saves = await savesOnBoard(installer);
    if (!saves.size) throw new Trouble(text("saves.none-on-board"));
    return use(saves);
  });
}

/**
 * @param {() => Promise<Files>} find
 * @param {boolean} areTicked
 */
async function toBoard(find, areTicked) {
  picker.hidden = true;
  try {
    const saves = await find();
    if (!saves.size) throw new Trouble(text("saves.none-in-browser"));
    await offer(saves, "board", areTicked);
    byId("report", HTMLElement).hidden = true;
    picker.focus();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Trouble)) throw error;
    tell(SECTION, "trouble", error.message);
  }
}

export function wireSaves() {
  byId("back-up", HTMLButtonElement).onclick = () =>
    fromBoard(async (saves) => {
      const file = writeBackup(saves);
      download(file);
      return text("saves.backed-up", { file: file.name });
    });
  byId("to-browser", HTMLButtonElement).onclick = async () => {
    const isOffered = await fromBoard(async (saves) => {
      await offer(saves, "browser", false);
      return text("saves.listed");
    });
    if (isOffered) picker.focus();
  };
  byId("to-board", HTMLButtonElement).onclick = () => toBoard(() => bestSaves(new Store().read().files), false);
  const chooser = byId("restore", HTMLInputElement);
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    chooser.value = ""; // so that the same file can be chosen again
    if (file) toBoard(() => readSaves(file), true);
  };
}
