// The functions of src/platform/web/page.h, which the linker adds to the game. Each only passes its
// call on to the page. Keep comments out of their parameters: the linker misreads them.
addToLibrary({
  page_js_start: () => Module.page.start(),
  page_js_new_canvas: () => Module.page.newCanvas(),
  page_js_emulates_graphics: () => Module.page.emulatesGraphics(),
  page_js_is_touched: () => Module.page.isTouched(),
  page_js_grow_heap__deps: ["$growMemory"],
  page_js_grow_heap: (size) => Boolean(growMemory(size)),
  page_js_files_changed: () => Module.page.storage.storeSoon(),
  page_js_is_storing: () => Module.page.storage.isBusy(),
  page_js_storage_failed: () => Module.page.storage.failure !== undefined,
  page_js_storage_is_full: () => Module.page.storage.failure === "full",
  page_js_lock: (path) => Module.page.storage.locks.take(UTF8ToString(path)),
  page_js_unlock: (lock) => Module.page.storage.locks.release(lock),
  page_js_download: (path) => Module.page.download(UTF8ToString(path)),
  page_js_pick_files: () => Module.page.pickFiles(),
  page_js_may_connect: (url) => Module.page.mayConnect(UTF8ToString(url)),
  page_js_show_room: (link, asks) => Module.page.showRoom(UTF8ToString(link), Boolean(asks)),
  page_js_message_came: () => Module.page.messageCame(),
  page_js_copy: (text) => Module.page.copy(UTF8ToString(text)),
  page_js_place_field: (top, height) => Module.page.placeField(top, height),
  page_js_sound_runs: () => Module.page.sound.runs(),
  page_js_sound_frame: () => Module.page.sound.frame(),
  page_js_sound_latency: () => Module.page.sound.latency(),
  page_js_sound_play: (pairs, count, frame) =>
    Module.page.sound.play(HEAPF32.subarray(pairs / 4, pairs / 4 + count * 2), frame),
});
