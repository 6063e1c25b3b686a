// Text, by way of an unseen field: only that brings up a phone's keyboard, or an input method.
import { field } from "./elements.js";

/** Something to delete, since a phone's Backspace tells nobody when there is nothing. */
const PADDING = " ".repeat(100);

export class Keyboard {
  #told = PADDING;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    field.addEventListener("input", () => this.#pass());
    // SDL would type each letter a second time.
    field.addEventListener("keypress", (event) => event.stopPropagation());
    addEventListener("keydown", leaveToBrowser, { capture: true });
    addEventListener("paste", (event) => {
      event.preventDefault();
      game.call("paste", event.clipboardData?.getData("text/plain") ?? "");
    });
  }

  /** Gives the field the focus for as long as the game wants text. */
  follow() {
    const typing = this.game.call("is_typing");
    if (typing && document.activeElement !== field) {
      field.value = this.#told = PADDING;
      field.focus();
    } else if (!typing && document.activeElement === field) {
      field.blur();
    }
  }

  /**
   * The game has begun on a field there. Taking the focus anew brings back a dismissed keyboard.
   * @param {number} top
   * @param {number} height
   */
  place(top, height) {
    field.style.top = `${top}px`;
    field.style.height = `${height}px`;
    field.blur();
  }

  /** A keyboard that corrects or composes changes what it typed before. */
  #pass() {
    const before = [...this.#told];
    const after = [...field.value];
    let same = 0;
    while (same < before.length && before[same] === after[same]) {
      same++;
    }
    before.slice(same).forEach(() => this.game.call("erase"));
    after.slice(same).forEach((letter) => this.game.call("type", letter));
    this.#told = field.value;
  }
}

/**
 * SDL takes every key. These do more in the browser's hands: pasting, its own tools, and
 * whatever belongs to an input method.
 * @param {KeyboardEvent} event
 */
function leaveToBrowser(event) {
  const pastes = (event.ctrlKey || event.metaKey) && event.code === "KeyV";
  if (pastes || event.isComposing || ["F12", "Process"].includes(event.key)) {
    event.stopImmediatePropagation();
  }
}

/**
 * A page at a plain http address has no clipboard, so there the player does the copying.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text);
  }
}
