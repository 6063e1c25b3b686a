// What the page and the compiled game know of each other.

interface Navigator {
  audioSession?: { type: string };
}

/** site.json, which tools/package/web writes. */
interface Site {
  programBytes: number;
  music: string[];
}

/** The part of Emscripten's file system that the page uses. */
interface Files {
  analyzePath(path: string): { exists: boolean };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, read: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

/** What the game asks of the page, by way of bridge.js. */
interface PageServices {
  start(): void;
  newCanvas(): void;
  emulatesGraphics(): boolean;
  isTouched(): boolean;
  download(path: string): void;
  pickFiles(): void;
  showRoom(link: string, asks: boolean): void;
  mayConnect(url: string): boolean;
  messageCame(): void;
  copy(text: string): boolean;
  placeField(top: number, height: number): void;
  screen: import("./page/screen.js").Screen;
  storage: import("./page/storage.js").Storage;
  sound: import("./page/sound.js").Sound;
}

interface Program {
  FS: Files;
  ENV: Record<string, string>;
  canvas: HTMLCanvasElement;
  page: PageServices;
  JSEvents: { removeAllEventListeners(): void };
  webSockets: { allocated: (WebSocket | undefined)[] };
  callMain(words: string[]): number;
  ccall(name: string, result: "boolean", types: string[], addresses: number[]): boolean;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
  _game_rescue(): void;
}

interface ProgramOptions {
  wasmBinary?: ArrayBuffer;
  thisProgram?: string;
  print?(line: string): void;
  printErr?(line: string): void;
  preRun?: ((program: Program) => void)[];
}

// What bridge.js finds around it, once it is linked.
declare const Module: Program;
declare const HEAPF32: Float32Array;
declare function UTF8ToString(address: number): string;
declare function growMemory(size: number): number | undefined;
declare function addToLibrary(
  functions: Record<string, ((...values: number[]) => unknown) | string[]>,
): void;
