/* The game's logo: a star inside three arcs, one for each faction. It is also the icon. */
#pragma once

#include "render/canvas.h"

/* `turn` spins the arcs, and `pulse` from 0 to 1 brightens the star. */
void logo_draw(Canvas *canvas, Vec centre, float radius, Look look, float turn, float pulse);

/* Fills a square canvas with the icon, and leaves its opacity in the top byte of each pixel. */
void logo_make_icon(Canvas *canvas);
