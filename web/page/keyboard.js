// Text, by way of an unseen field: only that brings up a phone's keyboard, or an input method.
import { field } from "./elements.js";

/** Something to delete, since a phone's Backspace tells nobody when there is nothing. */
const PADDING = " ".repeat(100);

/** The keys that would move the unseen caret, select, or delete ahead of it. */
const CARET_KEYS = /^(Arrow|Home$|End$|Page|Delete$)/;

const EDITING_KEYS = /^([acdosxyz]|Arrow.*|Home|End|Backspace|Delete)$/i;

/** The game's field has the cursor and the selection. This one's caret stays at its end. */
export class Keyboard {
  #told = PADDING;
  #composing = false;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    field.addEventListener("input", () => this.#pass());
    field.addEventListener("keydown", (event) => this.#leaveToGame(event));
    field.addEventListener("compositionstart", () => (this.#composing = true));
    field.addEventListener("compositionend", () => (this.#composing = false));
    document.addEventListener("selectionchange", () => this.#pinCaret());
    // SDL would type each letter a second time.
    field.addEventListener("keypress", (event) => event.stopPropagation());
    addEventListener("keydown", (event) => this.#leaveToBrowser(event), { capture: true });
    addEventListener("paste", (event) => {
      event.preventDefault();
      game.call("paste", event.clipboardData?.getData("text/plain") ?? "");
    });
  }

  /** Gives the field the focus for as long as the game wants text. */
  follow() {
    const typing = this.game.call("is_typing");
    if (typing && document.activeElement !== field) {
      this.#empty();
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

  /**
   * SDL would take every key. The browser keeps its function keys and its shortcuts, but for those
   * of editing while there is something to edit. It also does the pasting, and input methods.
   * @param {KeyboardEvent} event
   */
  #leaveToBrowser(event) {
    const command =
      (event.ctrlKey || event.metaKey) && !/^(Control|Meta|Shift|Alt)$/.test(event.key);
    const edits = EDITING_KEYS.test(
      /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", ""),
    );
    const navigates = event.altKey && /^(ArrowLeft|ArrowRight|Home|d)$/.test(event.key);
    const browsers = command
      ? !(edits && this.game.call("takes_shortcuts"))
      : navigates && !this.game.call("is_typing");
    if (browsers || event.isComposing || /^(F\d+|Process|Browser.*)$/.test(event.key)) {
      event.stopImmediatePropagation();
    }
  }

  #empty() {
    field.value = this.#told = PADDING;
  }

  /**
   * Once the game's cursor has moved, what was typed is not before it for a keyboard to correct.
   * @param {KeyboardEvent} event
   */
  #leaveToGame(event) {
    if (CARET_KEYS.test(event.key) || (event.metaKey && /^[acxz]$/i.test(event.key))) {
      event.preventDefault();
      this.#empty();
    }
  }

  /** A phone's keyboard can move the caret with no key at all. */
  #pinCaret() {
    const end = field.value.length;
    if (document.activeElement === field && !this.#composing && field.selectionStart !== end) {
      field.setSelectionRange(end, end);
    }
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
    if (!field.value) {
      this.#empty();
    }
  }
}

/**
 * Unlike `navigator.clipboard`, this works at a plain http address, and says at once whether it has.
 * @param {string} text
 */
export function copy(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const source = document.createElement("textarea");
  source.className = "unseen";
  source.readOnly = true;
  source.value = text;
  document.body.append(source);
  source.select();
  const copied = document.execCommand("copy");
  source.remove();
  focused?.focus();
  return copied;
}
