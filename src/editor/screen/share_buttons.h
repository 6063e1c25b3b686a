/* Giving a map or a pack away: its code to the clipboard, or its card to a file. */
#pragma once

#include "ui/app.h"

typedef enum ShareWay { SHARE_NOT, SHARE_CODE, SHARE_CARD } ShareWay;

/* Draws the two buttons side by side, and returns the one that is clicked. */
ShareWay share_buttons_draw(App *app, Box row, bool enabled);

/* Shares the text of a map or a pack, or says why not. */
void share_text(App *app, ShareWay way, const char *text);
