/* The page calls the exported functions here, and the game hears most of them as SDL's events. */
#include "platform/runtime.h"

#include <SDL.h>
#include <emscripten.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/web/page.h"

#define EXPORT(declaration)                                                                        \
    EMSCRIPTEN_KEEPALIVE declaration;                                                              \
    declaration

static RuntimeLoop running;
static bool shortcuts_claimed;

bool runtime_is_browser(void) {
    return true;
}

const char *runtime_address(void) {
    return getenv("PAGE_ADDRESS");
}

void runtime_show_room(const char *link, bool asks) {
    page_js_show_room(link ? link : "", asks);
}

void runtime_run(RuntimeLoop loop) {
    running = loop;
    page_js_start();
    emscripten_exit_with_live_runtime();
}

void runtime_prepare_window(void) {
    /* When the processor draws, a plain copy shows its work. */
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    page_js_new_canvas();
}

bool runtime_emulates_graphics(void) {
    return page_js_emulates_graphics();
}

bool runtime_is_touched(void) {
    return page_js_is_touched();
}

bool runtime_set_fullscreen(bool fullscreen) {
    page_js_set_fullscreen(fullscreen);
    return true;
}

bool runtime_is_fullscreen(void) {
    return page_js_is_fullscreen();
}

void runtime_keep_awake(bool awake) {
    page_js_keep_awake(awake);
}

void runtime_claim_shortcuts(void) {
    shortcuts_claimed = true;
}

bool runtime_is_storing(void) {
    return page_js_is_storing();
}

bool runtime_has_stored(Error *error) {
    return !page_js_storage_failed() ||
           error_set(error, NULL, 0, "Not saved: %s, so this lasts only until the tab closes.",
                     page_js_storage_is_full() ? "the browser's storage is full"
                                               : "this browser refuses to store it");
}

void runtime_download(const char *path) {
    page_js_download(path);
}

void runtime_pick_files(void) {
    page_js_pick_files();
}

EXPORT(bool game_frame(void)) {
    shortcuts_claimed = false;
    if (running.frame(running.context)) {
        return true;
    }
    running.end(running.context); /* the page starts another command, which needs the one window */
    return false;
}

EXPORT(void game_serve(void)) {
    running.serve(running.context);
}

EXPORT(void game_keep(void)) {
    running.keep(running.context);
}

EXPORT(void game_rescue(void)) {
    memory_rescue();
}

EXPORT(void game_music(void)) {
    running.music(running.context);
}

EXPORT(void game_report(const char *text)) {
    running.report(running.context, text);
}

EXPORT(void game_drop(const char *path)) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

EXPORT(void game_drop_text(const char *text)) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text)}});
}

EXPORT(void game_cancel_touch(void)) {
    SDL_PushEvent(&(SDL_Event){.user = {.type = SDL_USEREVENT, .code = RUNTIME_TOUCH_CANCELLED}});
}

EXPORT(void game_lose_graphics(void)) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}

EXPORT(bool game_has_input(void)) {
    return SDL_HasEvents(SDL_KEYDOWN, SDL_FINGERMOTION);
}

EXPORT(bool game_takes_shortcuts(void)) {
    return shortcuts_claimed || SDL_IsTextInputActive();
}

EXPORT(bool game_is_typing(void)) {
    return SDL_IsTextInputActive();
}

EXPORT(void game_type(const char *letter)) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_utf8strlcpy(event.text.text, letter, sizeof event.text.text);
    SDL_PushEvent(&event);
}

static void tap_key(SDL_Keycode key, Uint16 modifiers) {
    SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key, .mod = modifiers};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
}

EXPORT(void game_erase(void)) {
    tap_key(SDLK_BACKSPACE, KMOD_NONE);
}

/* SDL does nothing in a browser for these two, so the linker brings their callers here. */
int __real_SDL_SetClipboardText(const char *text);
int __wrap_SDL_SetClipboardText(const char *text);
void __wrap_SDL_SetTextInputRect(const SDL_Rect *rect);

int __wrap_SDL_SetClipboardText(const char *text) {
    __real_SDL_SetClipboardText(text);
    return page_js_copy(text) ? 0 : SDL_SetError("the browser refused");
}

void __wrap_SDL_SetTextInputRect(const SDL_Rect *rect) {
    page_js_place_field(rect->y, rect->h);
}

EXPORT(void game_paste(const char *text)) {
    __real_SDL_SetClipboardText(text);
    tap_key(SDLK_v, KMOD_LCTRL);
}
