/* A dial that counts the beats until a gate moves or a nova fires. Private to src/render. */
#pragma once

#include "render/canvas.h"

enum { WARNING_BEATS = 4 };

/* `left` of `whole` beats remain. Its ring runs down, and it throbs through the last few. */
void countdown_draw(Canvas *canvas, Vec at, float radius, Look look, float left, float whole,
                    Colour colour);
