/* Maps as tiles, and a screen on which one click picks one. */
#pragma once

#include "menus/map_list.h"
#include "ui/app.h"

void map_picker_draw_tile(const App *app, Box box, const MapListEntry *entry, bool chosen);

/* Gives a list of tiles the columns and rows that fill `room`. */
void map_picker_fit(const App *app, List *list, Box room);

/* It borrows `maps`, and has gone by the time that it calls `pick` with a sound map's index. */
Screen *map_picker_create(const MapList *maps, int chosen,
                          void (*pick)(void *context, App *app, int index), void *context);
