// Loads the game, starts it as the address asks, and runs its loop.
import { emulatesGraphics, newCanvas } from "./canvas.js";
import { again, cover, message, picker, progress } from "./elements.js";
import { acceptFiles, download } from "./files.js";
import { Game } from "./game.js";
import { copy, Keyboard } from "./keyboard.js";
import { takeLink } from "./link.js";
import { loadMusic, loadProgram, loadSite } from "./loading.js";
import { mayConnect, ownServer, pageAddress, showRoom } from "./rooms.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import createProgram from "./starbeat.js";
import { Storage } from "./storage.js";

const SERVE_MILLISECONDS = 15;
const HIDDEN_FRAME_MILLISECONDS = 250;
const FRAMES_IN_A_GESTURE = 3;
const OUT_OF_MEMORY =
  "The browser has run out of memory. Close other tabs, or use a smaller swarm factor.\n" +
  "A match that was in play is under Continue, or else Replays.";

const sound = new Sound();
let lastComplaint = "";

/** @param {unknown} cause nothing, if the game ended by itself and said why */
function showFailure(cause) {
  const text = cause instanceof Error ? cause.message : lastComplaint;
  const starved = /out of memory|allocat|Aborted\(OOM\)/i.test(text);
  const aged = cause instanceof Error && /CompileError/.test(`${cause.name} ${text}`);
  message.textContent = starved
    ? OUT_OF_MEMORY
    : aged
      ? "This browser is too old for Starbeat, which needs WebAssembly with SIMD."
      : `Starbeat has stopped.\n${text}`;
  console.error(`stopped: ${text}`);
  cover.hidden = again.hidden = false;
  progress.hidden = true;
  sound.stop();
}

/**
 * A failed allocation stops the program where it stands, but it can still save its match.
 * @param {Program} program
 */
function rescue(program) {
  try {
    program._game_rescue();
  } catch (cause) {
    console.warn(cause);
  }
}

/**
 * A link that leads nowhere says why, over the title.
 * @param {Game} game
 */
function startFromLink(game) {
  const { commands, message } = takeLink();
  if (commands.length === 0) {
    game.startTitle();
  } else if (!commands.some((words) => game.start(words))) {
    game.report(lastComplaint);
    game.startTitle();
  }
  if (message) {
    game.call("drop_text", message);
  }
}

/**
 * @param {Game} game
 * @param {Storage} storage
 * @param {Keyboard} keyboard
 */
function runLoop(game, storage, keyboard) {
  const frame = () => {
    storage.beginFrame();
    if (game.call("frame")) {
      keyboard.follow();
    } else if (game.running) {
      // The page stays, since a browser that stores nothing has the files nowhere else.
      game.startTitle();
    }
  };
  const animate = () => {
    frame();
    if (game.running) {
      cover.hidden = true;
      requestAnimationFrame(animate);
    }
  };
  const keep = () => {
    frame();
    game.call("keep");
    storage.store();
  };
  requestAnimationFrame(animate);
  setInterval(() => game.call("serve"), SERVE_MILLISECONDS);
  setInterval(() => document.hidden && frame(), HIDDEN_FRAME_MILLISECONDS);
  // The keyboard, the picker, the clipboard and the whole screen are had only from within the
  // gesture that asks for them. A listener that is added this late comes after SDL's own.
  const answer = () => {
    for (let i = 0; i < FRAMES_IN_A_GESTURE && game.call("has_input"); i++) {
      frame();
    }
  };
  for (const gesture of ["touchend", "mouseup", "keydown"]) {
    const follow = (/** @type {Event} */ event) => {
      removeEventListener(gesture, answer);
      if (!(event instanceof KeyboardEvent && event.repeat)) {
        addEventListener(gesture, answer, { once: true });
      }
    };
    addEventListener(gesture, follow, { capture: true });
  }
  addEventListener("touchcancel", () => game.call("cancel_touch"), { capture: true });
  // A hidden tab has few timers, so the messages of a room drive its match.
  addEventListener("starbeat-message", () => document.hidden && frame());
  addEventListener("visibilitychange", () => document.hidden && keep());
  addEventListener("pagehide", keep);
  addEventListener("beforeunload", keep);
}

async function main() {
  const site = await loadSite();
  const tracing = new URLSearchParams(location.search).has("trace");
  const program = await createProgram({
    wasmBinary: await loadProgram(site),
    thisProgram: "starbeat",
    printErr(line) {
      lastComplaint = line;
      console.warn(line);
    },
    preRun: [
      ({ ENV }) => {
        ENV.PAGE_ADDRESS = pageAddress();
        ENV.STARBEAT_SERVER = ownServer();
        if (tracing) {
          ENV.STARBEAT_TRACE = "/dev/stdout";
        }
      },
    ],
  });
  const game = new Game(program, (cause) => {
    if (cause instanceof WebAssembly.RuntimeError && /\(OOM\)/.test(cause.message)) {
      rescue(program);
    }
    storage.store();
    showFailure(cause);
  });
  const storage = new Storage(game);
  const keyboard = new Keyboard(game);
  program.page = {
    start: () => (game.running = true),
    newCanvas: () => newCanvas(program, () => game.call("lose_graphics")),
    emulatesGraphics,
    isTouched: () => matchMedia("(pointer: coarse)").matches,
    download: (path) => download(game, path),
    pickFiles: () => picker.click(),
    mayConnect,
    showRoom,
    messageCame: () => queueMicrotask(() => dispatchEvent(new Event("starbeat-message"))),
    copy,
    placeField: (top, height) => keyboard.place(top, height),
    screen: new Screen(),
    storage,
    sound,
  };
  await storage.open();
  startFromLink(game);
  acceptFiles(game);
  runLoop(game, storage, keyboard);
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  loadMusic(game, site).catch(console.warn);
}

again.addEventListener("click", () => location.reload());
addEventListener("hashchange", () => location.reload());
main().catch(showFailure);
