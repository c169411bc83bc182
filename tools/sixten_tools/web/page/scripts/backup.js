// The backup: one JSON file with every save of a console. tools/WEB.md has the format.
// It only packs and unpacks. `Board.examine` says whether a save is good, and whose it is.

import { text } from "./texts.js";

/**
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files by name, as in the folder `sixten-data`
 * @typedef {"unknown" | "large" | "damaged" | "newer" | "foreign" | "misnamed" | "twice" | "empty" | "unreadable"} Reason
 */

export const LARGEST_SAVE = 16 * 1024;
const LARGEST_BACKUP = 1024 * 1024;
const KIND = "Sixten backup";
const FORMAT = 1;
const SAVE_BEGINS = "SXTN";
const SAVE_NAME = /^\w+\.sav$/;

/** Why a file was not loaded. Its message is for the person who chose the file. */
export class Refusal extends Error {
  /**
   * @param {Reason} reason
   * @param {string} file
   * @param {string} [name] of the save that it really holds
   */
  constructor(reason, file, name = "") {
    super(text(`refused.${reason}`, { file, name }));
    this.reason = reason;
  }
}

/**
 * Where a save is missing or too large, the one before it stands in, as it does on the console.
 * @param {Files} files the whole folder
 * @returns {Files}
 */
export function savesAmong(files) {
  const saves = new Map();
  for (const [name, bytes] of files) {
    const save = name.replace(/\.old$/, ".sav");
    const isWanted = SAVE_NAME.test(save) && bytes.length <= LARGEST_SAVE;
    if (isWanted && (name === save || !saves.has(save))) saves.set(save, bytes);
  }
  return saves;
}

/** @param {string} name of a save */
export function olderName(name) {
  return name.replace(/sav$/, "old");
}

/** @param {Files} files the whole folder */
export function writeBackup(files, now = new Date()) {
  const backup = { kind: KIND, format: FORMAT, saves: toBase64(savesAmong(files)) };
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return new File([JSON.stringify(backup, null, 2), "\n"], text("saves.backup-name", { date }), { type: "application/json" });
}

/**
 * The saves in a backup. A single save comes back under its file's name, which may be anything.
 * @param {File} file
 * @returns {Promise<Files>}
 * @throws {Refusal}
 */
export async function readSaves(file) {
  if (file.size > LARGEST_BACKUP) throw new Refusal("large", file.name);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new Refusal("unreadable", file.name);
  const content = new TextDecoder().decode(buffer);
  const saves = content.startsWith(SAVE_BEGINS) ? new Map([[file.name, new Uint8Array(buffer)]]) : unpack(content, file.name);
  if ([...saves.values()].some((bytes) => bytes.length > LARGEST_SAVE)) throw new Refusal("large", file.name);
  if (!saves.size) throw new Refusal("empty", file.name);
  return saves;
}

/**
 * @param {string} content
 * @param {string} fileName
 */
function unpack(content, fileName) {
  if (!content.includes(`"${KIND}"`)) throw new Refusal("unknown", fileName);
  try {
    const { format, saves } = JSON.parse(content);
    if (format > FORMAT) throw new Refusal("newer", fileName);
    if (format === FORMAT && Object.keys(saves).every((name) => SAVE_NAME.test(name))) return fromBase64(saves);
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal("damaged", fileName);
}

/**
 * Hands the file to the browser, to keep among its downloads.
 * @param {File} file
 */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Files} files */
export function toBase64(files) {
  const encode = (/** @type {Uint8Array} */ bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return Object.fromEntries([...files].map(([name, bytes]) => [name, encode(bytes)]));
}

/**
 * @param {Record<string, string>} encoded
 * @returns {Files}
 */
export function fromBase64(encoded) {
  const decode = (/** @type {string} */ letters) => Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
  return new Map(Object.entries(encoded).map(([name, letters]) => [name, decode(letters)]));
}
