/* The back end that draws with OpenGL ES 3.0, which is WebGL 2 as well, or with OpenGL 3.3.
 * It draws into the current
 * context's own framebuffer, which must be the size of the canvas. What it makes in the context
 * goes when the context does. */
#pragma once

#include "render/canvas.h"

/* Makes a canvas draw with the current context. `find` is SDL_GL_GetProcAddress, and
 * `watches_resets` says that the context was made to report them. False, with the canvas as it was,
 * if the driver lacks something. */
bool gles_attach(Canvas *canvas, void *(*find)(const char *name), bool watches_resets,
                 Error *error);

/* Gives the canvas back to the processor, if it was attached. */
void gles_detach(Canvas *canvas);

/* Draws all that is waiting: call it before showing a frame. False if the context has been lost, or
 * has had no memory for a new size. */
bool gles_finish(Canvas *canvas, Error *error);

/* Whether the current context's driver only imitates a graphics card, with the processor. */
bool gles_is_emulated(void *(*find)(const char *name));
