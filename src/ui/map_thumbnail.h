/* A map in miniature, down to the size of a thumbnail. */
#pragma once

#include "map/map.h"
#include "render/canvas.h"

/* `pulse`, from 0 to 1, brightens the stars that have an owner. */
void map_thumbnail_draw(Canvas *canvas, Box box, const Map *map, Look look, float pulse);
