/* The window, and the canvas that it shows. Only the App uses this. */
#pragma once

#include <SDL.h>

#include "render/canvas.h"
#include "render/renderer.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_GLContext context; /* while OpenGL draws; there is then no `renderer` */
    Canvas *canvas;
    int width, height; /* as the mouse counts, which on a dense screen is not in pixels */
    double lost;       /* when a context last was, or 0 */
    bool failing;      /* the last frame could not be shown, which has been reported */
} Window;

/* Starts SDL and opens the window. On failure nothing is left open. */
bool window_open(Window *window, bool fullscreen, Renderer renderer, Error *error);
void window_close(Window *window);

/* Changes what draws, between frames. False, with nothing changed, if that cannot be had. */
bool window_use(Window *window, Renderer renderer, Error *error);

/* Makes the canvas match the window. True if its size or scale changed. */
bool window_fit(Window *window, int percent, bool thumb);

/* Puts the canvas on screen. If OpenGL has failed, it recovers. */
void window_show(Window *window);

/* Replaces what the graphics driver has lost. If that goes on happening, the processor draws. */
void window_recover(Window *window);

/* Holds the screen saver off, or lets it come. */
void window_keep_awake(bool awake);

bool window_is_fullscreen(const Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);

/* The least time that a frame should take: just under the display's own, so that the wait for
 * vsync, where there is one, sets the pace. */
double window_frame_seconds(const Window *window);
