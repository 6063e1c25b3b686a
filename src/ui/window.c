#include "ui/window.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/runtime.h"
#include "platform/thread_pool.h"
#include "render/backend.h"
#include "render/gles/gles.h"
#include "render/soft/shared.h"
#include "ui/app_context.h"
#include "ui/logo.h"
#include "ui/window_scale.h"

enum { ICON_PIXELS = 128 };

/* A context that is lost twice in this time is given up. */
static const double LOST_AGAIN_SECONDS = 10;

/* With no display SDL falls back to a driver that shows nothing. That is only right on request. */
static bool display_exists(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (asked && asked[0]) || (strcmp(driver, "offscreen") != 0 &&
                                   strcmp(driver, "dummy") != 0 && strcmp(driver, "evdev") != 0);
}

static SDL_Point first_size(void) {
    SDL_Rect desk = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desk);
    int height = SDL_max(USUAL_HEIGHT, desk.h * 2 / 3);
    return (SDL_Point){SDL_min(height * 16 / 9, desk.w), SDL_min(height, desk.h)};
}

static void set_icon(SDL_Window *handle) {
    uint32_t *pixels = memory_new((size_t)ICON_PIXELS * ICON_PIXELS, sizeof *pixels);
    logo_make_icon(&(Canvas){&soft_backend, pixels, ICON_PIXELS, ICON_PIXELS, 1, 1,
                             .clip = {0, 0, ICON_PIXELS, ICON_PIXELS}});
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, ICON_PIXELS, ICON_PIXELS, 32, ICON_PIXELS * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
    free(pixels);
}

/* A hidden window, in the place of the one that there is, if any. */
static SDL_Window *create_handle(const Window *window, Uint32 flags) {
    SDL_Point at = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED};
    SDL_Point size = first_size();
    if (window->handle && !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN)) {
        SDL_GetWindowPosition(window->handle, &at.x, &at.y);
        SDL_GetWindowSize(window->handle, &size.x, &size.y);
    }
    /* A phone's processor cannot fill nine pixels to the point. */
    bool dense = flags & SDL_WINDOW_OPENGL || !runtime_is_touched();
    runtime_prepare_window();
    return SDL_CreateWindow("Starbeat", at.x, at.y, size.x, size.y,
                            flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE |
                                (dense ? SDL_WINDOW_ALLOW_HIGHDPI : 0));
}

static void forget_texture(Window *window) {
    SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

static void drop_renderer(Window *window) {
    forget_texture(window);
    SDL_DestroyRenderer(window->renderer);
    window->renderer = NULL;
}

static void drop_context(Window *window) {
    if (window->context) {
        gles_detach(window->canvas);
        SDL_GL_DeleteContext(window->context);
        window->context = NULL;
    }
}

static void drop_handle(Window *window) {
    drop_renderer(window);
    drop_context(window);
    SDL_DestroyWindow(window->handle);
    window->handle = NULL;
}

/* A page has one window at a time, and it can be drawn in only the way that it first was. */
static void make_room(Window *window) {
    if (runtime_is_browser()) {
        drop_handle(window);
    }
}

/* With no graphics card, emulated OpenGL takes several times longer to show the canvas than a plain
 * copy to the X server does, and more than a whole frame. */
static SDL_Renderer *create_renderer(SDL_Window *handle) {
    SDL_Renderer *renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer && strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && SDL_GL_GetCurrentContext() &&
        gles_is_emulated(SDL_GL_GetProcAddress)) {
        SDL_DestroyRenderer(renderer);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_SOFTWARE);
    }
    return renderer;
}

static bool use_processor(Window *window, Error *error) {
    if (window->context) {
        make_room(window);
    }
    drop_context(window);
    shared_attach(window->canvas, thread_pool_cores());
    SDL_GL_ResetAttributes();
    window->handle = window->handle ? window->handle : create_handle(window, 0);
    if (window->handle && !window->renderer) {
        window->renderer = create_renderer(window->handle);
    }
    return window->renderer ||
           error_set(error, "starbeat", 0, "cannot open a window: %s", SDL_GetError());
}

typedef struct Dialect {
    int profile, minor;
    bool watches_resets;
} Dialect;

/* macOS, and some drivers for Windows, have no OpenGL ES. A page has only the first of the two. */
static const Dialect dialects[] = {{SDL_GL_CONTEXT_PROFILE_ES, 0, true},
                                   {SDL_GL_CONTEXT_PROFILE_ES, 0, false},
                                   {SDL_GL_CONTEXT_PROFILE_CORE, 3, true},
                                   {SDL_GL_CONTEXT_PROFILE_CORE, 3, false}};

/* OpenGL needs a window that was made for it. NULL, with no window, if the driver refuses. */
static SDL_GLContext create_context(const Window *window, Dialect dialect, SDL_Window **handle,
                                    Error *why) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, dialect.profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, dialect.minor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION,
                        dialect.watches_resets ? SDL_GL_CONTEXT_RESET_LOSE_CONTEXT
                                               : SDL_GL_CONTEXT_RESET_NO_NOTIFICATION);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    *handle = create_handle(window, SDL_WINDOW_OPENGL);
    SDL_GLContext context = *handle ? SDL_GL_CreateContext(*handle) : NULL;
    if (!context) {
        error_set(why, NULL, 0, "%s", SDL_GetError());
        SDL_DestroyWindow(*handle);
    }
    return context;
}

/* The new window takes the old one's place only if all is well. */
static bool use_gles(Window *window, bool even_emulated, Error *why) {
    if (!even_emulated && runtime_emulates_graphics()) {
        return false;
    }
    if (window->context) {
        return even_emulated || !gles_is_emulated(SDL_GL_GetProcAddress);
    }
    make_room(window);
    shared_detach(window->canvas);
    bool page = runtime_is_browser(), refused = false;
    for (int i = page; i < (page ? 2 : COUNT_OF(dialects)) && !refused; i++) {
        SDL_Window *handle = NULL;
        SDL_GLContext context = create_context(window, dialects[i], &handle, why);
        refused = context && !even_emulated && gles_is_emulated(SDL_GL_GetProcAddress);
        if (context && !refused &&
            gles_attach(window->canvas, SDL_GL_GetProcAddress, dialects[i].watches_resets, why)) {
            drop_handle(window);
            window->handle = handle;
            window->context = context;
            SDL_GL_MakeCurrent(handle, context);
            SDL_GL_SetSwapInterval(1);
            return true;
        }
        if (context) {
            SDL_GL_DeleteContext(context);
            SDL_DestroyWindow(handle);
        }
    }
    return false;
}

bool window_use(Window *window, Renderer renderer, Error *error) {
    Error why;
    if (renderer == RENDERER_SOFTWARE || !use_gles(window, renderer == RENDERER_GLES, &why)) {
        if (!use_processor(window, error)) {
            return false;
        }
        if (renderer == RENDERER_GLES) {
            return error_set(
                error, "starbeat", 0,
                "cannot draw with OpenGL ES 3.0 or OpenGL 3.3: %s; choose the software renderer",
                why.text);
        }
    }
    if (!runtime_is_browser()) {
        SDL_SetWindowMinimumSize(window->handle, APP_MIN_WIDTH * 3 / 5, APP_MIN_HEIGHT * 3 / 5);
    }
    set_icon(window->handle);
    SDL_ShowWindow(window->handle);
    return true;
}

static bool open_parts(Window *window, Renderer renderer, Error *error) {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !display_exists()) {
        return error_set(error, "starbeat", 0,
                         "there is no display to open a window on. Start it from a desktop (check "
                         "DISPLAY or WAYLAND_DISPLAY), or use `starbeat sim`, which needs none");
    }
    atexit(memory_rescue); /* Xlib exits by itself when the display goes, as at a logout */
    /* The game is whole without controllers, so a failure here is no error. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();

    window->canvas = canvas_create(ICON_PIXELS, ICON_PIXELS, 1, error);
    if (!window->canvas) {
        return false;
    }
    window->canvas->footprints = memory_new(1, sizeof(Footprints));
    return window_use(window, renderer, error);
}

bool window_open(Window *window, bool fullscreen, Renderer renderer, Error *error) {
    *window = (Window){0};
    if (!open_parts(window, renderer, error)) {
        window_close(window);
        return false;
    }
    window_set_fullscreen(window, fullscreen);
    return true;
}

void window_close(Window *window) {
    drop_handle(window);
    if (window->canvas) {
        shared_detach(window->canvas);
        free(window->canvas->footprints->items);
        free(window->canvas->footprints);
        canvas_destroy(window->canvas);
    }
    SDL_Quit();
    *window = (Window){0};
}

bool window_fit(Window *window, int percent, bool thumb) {
    int width = 0;
    int height = 0;
    if (window->context) {
        SDL_GL_GetDrawableSize(window->handle, &width, &height);
    } else {
        SDL_GetRendererOutputSize(window->renderer, &width, &height);
    }
    SDL_GetWindowSize(window->handle, &window->width, &window->height);
    width = SDL_max(width, 1);
    height = SDL_max(height, 1);
    float scale = window_scale(width, height, (float)width / (float)window->width, percent, thumb);
    Canvas *canvas = window->canvas;
    bool resized = canvas->width != width || canvas->height != height;
    bool changed = resized || canvas->scale != scale;
    if (resized) {
        forget_texture(window);
        shared_finish(canvas);
    }
    canvas_resize(canvas, width, height, scale);
    return changed;
}

static void replace_context(Window *window, const char *why) {
    bool again = clock_seconds() < window->lost + LOST_AGAIN_SECONDS && window->lost > 0;
    bool fullscreen = window_is_fullscreen(window);
    Error error;
    window->lost = clock_seconds();
    drop_context(window);
    make_room(window);
    if (again || !window_use(window, RENDERER_GLES, &error)) {
        fprintf(stderr, "starbeat: %s; the processor draws from now on\n", why);
        if (!window_use(window, RENDERER_SOFTWARE, &error)) {
            error_print(&error);
        }
    }
    window_set_fullscreen(window, fullscreen);
}

static void show_gles(Window *window) {
    Error error;
    if (gles_finish(window->canvas, &error)) {
        SDL_GL_SwapWindow(window->handle);
    } else {
        replace_context(window, error.text);
    }
}

static bool show_by_texture(Window *window) {
    const Canvas *canvas = window->canvas;
    if (!window->texture) {
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width, canvas->height);
    }
    bool shown = SDL_RenderClear(window->renderer) == 0 && window->texture &&
                 SDL_UpdateTexture(window->texture, NULL, canvas->pixels, canvas->width * 4) == 0 &&
                 SDL_RenderCopy(window->renderer, window->texture, NULL, NULL) == 0;
    SDL_RenderPresent(window->renderer);
    return shown;
}

/* SDL's software renderer would go over every pixel three times to do this. */
static bool show_by_surface(const Window *window) {
    const Canvas *canvas = window->canvas;
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    return surface &&
           SDL_ConvertPixels(SDL_min(canvas->width, surface->w),
                             SDL_min(canvas->height, surface->h), SDL_PIXELFORMAT_RGB888,
                             canvas->pixels, canvas->width * 4, surface->format->format,
                             surface->pixels, surface->pitch) == 0 &&
           SDL_UpdateWindowSurface(window->handle) == 0;
}

void window_show(Window *window) {
    if (window->context) {
        show_gles(window);
        return;
    }
    shared_finish(window->canvas);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(window->renderer, &info);
    bool shown =
        info.flags & SDL_RENDERER_SOFTWARE ? show_by_surface(window) : show_by_texture(window);
    if (!shown && !window->failing) {
        fprintf(stderr, "starbeat: cannot draw in the window: %s; try a smaller one\n",
                SDL_GetError());
    }
    window->failing = !shown;
}

void window_recover(Window *window) {
    forget_texture(window);
    if (window->context) {
        replace_context(window, "the graphics card was lost");
    }
}

void window_keep_awake(bool awake) {
    runtime_keep_awake(awake);
    if (awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

bool window_is_fullscreen(const Window *window) {
    return runtime_is_fullscreen() || SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen != window_is_fullscreen(window) && !runtime_set_fullscreen(fullscreen)) {
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

double window_frame_seconds(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 0.95 / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}
