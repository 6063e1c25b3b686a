// Files come in by a drop or the picker, and go out as downloads.
import { picker } from "./elements.js";

const MOST_MEGABYTES = 256;

/**
 * @param {import("./game.js").Game} game
 * @param {File[]} files
 */
async function bringIn(game, files) {
  game.fs.mkdirTree("/dropped");
  for (const file of files) {
    const path = `/dropped/${file.name.replaceAll("/", "-")}`;
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20) {
        throw new Error(`it is over the limit of ${MOST_MEGABYTES} MB`);
      }
      game.fs.writeFile(path, new Uint8Array(await file.arrayBuffer()));
      game.call("drop", path);
    } catch (cause) {
      game.report(`${file.name}: ${cause instanceof Error ? cause.message : "cannot read it"}`);
    }
  }
}

/** @param {import("./game.js").Game} game */
export function acceptFiles(game) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) {
      void bringIn(game, files);
    } else {
      game.call("drop_text", event.dataTransfer?.getData("text/plain") ?? "");
    }
  });
  picker.addEventListener("change", () => {
    void bringIn(game, [...(picker.files ?? [])]);
    picker.value = "";
  });
}

/**
 * @param {import("./game.js").Game} game
 * @param {string} path
 */
export function download(game, path) {
  if (!game.fs.analyzePath(path).exists) {
    game.report(`${path}: there is no such file`);
    return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([game.fs.readFile(path)], { type: "application/octet-stream" }),
  );
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
