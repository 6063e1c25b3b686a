/* The player's choice of what draws the window. */
#pragma once

typedef enum Renderer {
    RENDERER_AUTO,     /* the graphics card if there is a real one, and otherwise the processor */
    RENDERER_GLES,     /* OpenGL ES, even where the driver only imitates a card */
    RENDERER_SOFTWARE, /* the processor */
    RENDERER_COUNT,
} Renderer;

/* As the settings and the trace spell it. */
const char *renderer_key(Renderer renderer);
