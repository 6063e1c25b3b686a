#include "ui/window.h"

#include <stdio.h>
#include <string.h>

#include "ui/app_context.h"
#include "ui/logo.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, ICON_PIXELS = 128 };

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

static void set_icon(Window *window) {
    canvas_resize(window->canvas, ICON_PIXELS, ICON_PIXELS, 1);
    logo_make_icon(window->canvas);
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormatFrom(window->canvas->pixels, ICON_PIXELS, ICON_PIXELS, 32,
                                           ICON_PIXELS * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

static bool opengl_is_emulated(void) {
    enum { GL_RENDERER_NAME = 0x1F01 };
    const char *(*get_string)(unsigned) = NULL;
    if (SDL_GL_GetCurrentContext()) {
        *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    }
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && strstr(name, "llvmpipe");
}

/* With no graphics card, emulated OpenGL takes several times longer to show the canvas than a plain
 * copy to the X server does, and more than a whole frame. */
static SDL_Renderer *create_renderer(SDL_Window *handle) {
    SDL_Renderer *renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer && strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && opengl_is_emulated()) {
        SDL_DestroyRenderer(renderer);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_SOFTWARE);
    }
    return renderer;
}

static bool open_parts(Window *window, bool fullscreen, Error *error) {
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
    /* The game is whole without controllers, so a failure here is no error. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();

    window->canvas = canvas_create(ICON_PIXELS, ICON_PIXELS, 1, error);
    if (!window->canvas) {
        return false;
    }
    SDL_Point size = first_size();
    window->handle =
        SDL_CreateWindow("Starbeat", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->renderer = window->handle ? create_renderer(window->handle) : NULL;
    if (!window->renderer) {
        return error_set(error, "starbeat", 0, "cannot open a window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->handle, APP_MIN_WIDTH * 3 / 5, APP_MIN_HEIGHT * 3 / 5);
    set_icon(window);
    window_set_fullscreen(window, fullscreen);
    return true;
}

bool window_open(Window *window, bool fullscreen, Error *error) {
    *window = (Window){0};
    if (!open_parts(window, fullscreen, error)) {
        window_close(window);
        return false;
    }
    return true;
}

void window_close(Window *window) {
    window_forget_texture(window);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    if (window->canvas) {
        canvas_destroy(window->canvas);
    }
    SDL_Quit();
    *window = (Window){0};
}

float window_scale(int width, int height, float density, int percent) {
    float usual = float_min((float)width / USUAL_WIDTH, (float)height / USUAL_HEIGHT);
    float most = float_min((float)width / APP_MIN_WIDTH, (float)height / APP_MIN_HEIGHT);
    return float_min(float_max(usual, density) * (float)percent / 100, most);
}

bool window_fit(Window *window, int percent) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_GetWindowSize(window->handle, &window->width, &window->height);
    width = SDL_max(width, 1);
    height = SDL_max(height, 1);
    float scale = window_scale(width, height, (float)width / (float)window->width, percent);
    Canvas *canvas = window->canvas;
    bool resized = canvas->width != width || canvas->height != height;
    bool changed = resized || canvas->scale != scale;
    if (resized) {
        window_forget_texture(window);
    }
    canvas_resize(canvas, width, height, scale);
    return changed;
}

void window_show(Window *window) {
    const Canvas *canvas = window->canvas;
    if (!window->texture) {
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width, canvas->height);
    }
    bool shown = SDL_RenderClear(window->renderer) == 0 && window->texture &&
                 SDL_UpdateTexture(window->texture, NULL, canvas->pixels, canvas->width * 4) == 0 &&
                 SDL_RenderCopy(window->renderer, window->texture, NULL, NULL) == 0;
    if (!shown && !window->failing) {
        fprintf(stderr, "starbeat: cannot draw in the window: %s; try a smaller one\n",
                SDL_GetError());
    }
    window->failing = !shown;
    SDL_RenderPresent(window->renderer);
}

void window_forget_texture(Window *window) {
    if (window->texture) {
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
    }
}

void window_keep_awake(bool awake) {
    if (awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen != ((SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0)) {
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

double window_frame_seconds(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 0.95 / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}
