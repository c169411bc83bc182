// Wires the parts of the page together, and decides when the console runs.

import { Board, fetchBytes } from "./board.js";
import { Buttons, labelKeys } from "./buttons.js";
import { Clock } from "./clock.js";
import { byId, focusHandheld, handheld } from "./dom.js";
import * as link from "./link.js";
import * as narration from "./narration.js";
import { tell } from "./notices.js";
import { Saves } from "./saves.js";
import * as screen from "./screen.js";
import { Sound } from "./sound.js";
import { bindSwitch } from "./switches.js";
import { Turn } from "./tabs.js";

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const buttons = new Buttons();
const sound = new Sound();

class Page {
  #board;
  #clock;
  #saves;
  #turn = new Turn(() => this.#runIfAllowed());
  #needsPowerUp = true;
  #hasFailed = false;
  #hasShownPicture = false;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#clock = new Clock(board.calls, (chipMs) => this.#present(chipMs), (fault) => this.#fail(fault));
    this.#saves = new Saves(board, {
      isOurs: () => this.#turn.isOurs,
      whileSaved: (work) => this.#whileSaved(work),
      restart: () => (this.#needsPowerUp = true),
      onOvertaken: () => this.#turn.giveUp(),
    });
    buttons.onChange = (index, isDown) => {
      if (!this.#clock.isRunning) return;
      if (isDown) narration.putOutOfSight();
      if (isDown && navigator.userActivation?.hasBeenActive) sound.wake(); // for a gamepad
      this.#clock.setButton(index, isDown);
    };
    document.addEventListener("visibilitychange", () => this.#runIfAllowed());
    addEventListener("pagehide", () => this.#suspend());
    addEventListener("pageshow", () => this.#runIfAllowed());
    addEventListener("hashchange", () => this.#runIfAllowed());
    lessMotion.addEventListener("change", () => this.#runIfAllowed());
    this.#turn.ask();
  }

  #runIfAllowed() {
    if (!this.#turn.isOurs || document.hidden || this.#hasFailed) {
      this.#suspend();
      if (!this.#turn.isOurs) screen.darken();
      this.#needsPowerUp ||= !this.#turn.isOurs;
      return;
    }
    try {
      if (this.#saves.refresh() || this.#needsPowerUp) this.#powerUp();
      this.#board.calls.prefer_less_motion(lessMotion.matches);
      const code = link.takeBottle();
      if (code !== null) {
        this.#board.calls.open_bottle(code);
        handheld.focus();
      }
      this.#clock.run();
    } catch (fault) {
      this.#fail(fault);
    }
  }

  #powerUp() {
    this.#needsPowerUp = false;
    this.#clock.reset();
    const { onTone, onSamples } = sound;
    this.#board.powerUp(link.seed(), { onSerial: narration.onSerial, onTone, onSamples, onFiles: this.#saves.onFiles });
    for (const index of buttons.held) this.#clock.setButton(index, true);
    performance.mark("power-up");
  }

  #suspend() {
    if (this.#clock.isRunning) buttons.releaseAll();
    this.#clock.suspend();
    this.#saves.retry();
    sound.rest();
  }

  /** @param {() => void} work */
  #whileSaved(work) {
    this.#suspend();
    work();
    this.#runIfAllowed();
  }

  /** @param {number} chipMs */
  #present(chipMs) {
    const { calls } = this.#board;
    sound.flush(chipMs);
    const contrast = calls.contrast();
    const pixels = this.#board.newPicture();
    if (pixels) screen.draw(pixels, contrast);
    if (!this.#hasShownPicture && pixels?.includes(1)) {
      this.#hasShownPicture = true;
      performance.mark("first-picture");
      this.#fetchTheRest();
    }
    narration.flush(sound.isVoiceAudible && calls.is_speech_on());
    this.#saves.flush();
  }

  async #fetchTheRest() {
    try {
      this.#board.installVoice(await fetchBytes("voice.bin"));
    } catch {
      tell("voice", "The console’s voice could not be fetched. Everything else works; reload to try again.");
    }
    this.#clock.isVoiceSettled = true;
    performance.mark("voice-settled");
    try {
      await navigator.serviceWorker.register("offline.js");
    } catch {
      // Plain http and some private windows have no service workers, and so no offline copy.
    }
  }

  /** @param {unknown} fault */
  #fail(fault) {
    this.#hasFailed = true;
    sound.rest();
    this.#saves.flush();
    stop("The console has stopped. Your last saves are safe.", fault);
  }
}

/**
 * @param {string} text
 * @param {unknown} fault
 */
function stop(text, fault) {
  console.error(fault);
  tell("stopped", text, { Reload: () => location.reload() });
}

byId("no-script", HTMLParagraphElement).remove();
bindSwitch("mute", false, (isOn) => sound.setMuted(isOn));
bindSwitch("captions", true, narration.showCaptions);
bindSwitch("screen-reader", false, (isOn) => (sound.isVoiceOff = isOn));
link.offerLinks();
labelKeys();
focusHandheld();
Board.load().then(
  (board) => new Page(board),
  (fault) => stop("Sixten could not load. It needs a connection at the first visit, and a browser with WebAssembly.", fault),
);
