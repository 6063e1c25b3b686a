/* What the game's window lives in: a desktop, or a browser's page. A page runs the loop itself,
 * can be closed without asking, and keeps the player's files where only the game can reach them. */
#pragma once

#include "base/error.h"

/* SDL reports a touch that the system has taken away as a finger lifted. A page sends an
 * SDL_USEREVENT with this code just before. */
enum { RUNTIME_TOUCH_CANCELLED = 1 };

bool runtime_is_browser(void);

/* The page's address, without any `#` part. NULL on a desktop. */
const char *runtime_address(void);

/* In a page, makes its address lead back to a room, or with NULL to none. With `asks`, the browser
 * asks before the page is left. */
void runtime_show_room(const char *link, bool asks);

typedef struct RuntimeLoop {
    void *context;
    bool (*frame)(void *context); /* false ends the loop */
    void (*wait)(void *context);  /* on a desktop, until the next frame is due */
    void (*serve)(void *context); /* in a page, every few milliseconds between frames */
    void (*keep)(void *context);  /* the page is out of sight, and may never run again */
    void (*music)(void *context); /* another track has been downloaded */
    void (*report)(void *context, const char *text); /* something that the player must be told */
    void (*end)(void *context); /* in a page, after the last frame: frees the context */
} RuntimeLoop;

/* Runs frames until one returns false. In a page it never returns. */
void runtime_run(RuntimeLoop loop);

/* Call it before making a window. A page has room for only one at a time. */
void runtime_prepare_window(void);

/* Whether the runtime knows that the processor stands in for a graphics card. OpenGL's own name for
 * itself tells on a desktop, but a browser hides that. */
bool runtime_emulates_graphics(void);

/* Whether the runtime knows that its player points with a finger. */
bool runtime_is_touched(void);

/* What SDL does not do well in a page. On a desktop these do nothing, and give false. The last says
 * that, until the next frame, Ctrl with S, O and the like is the game's and not the browser's. */
bool runtime_set_fullscreen(bool fullscreen);
bool runtime_is_fullscreen(void);
void runtime_keep_awake(bool awake);
void runtime_claim_shortcuts(void);

/* Whether changes to the player's files are still on their way to the browser's storage. On a
 * desktop they are on the disk as soon as they are made. */
bool runtime_is_storing(void);

/* Once they are not: whether all of them arrived. If not, they last as long as the page does. */
bool runtime_has_stored(Error *error);

/* In a page, hands a copy of a file to the player as a download. */
void runtime_download(const char *path);

/* In a page, lets the player pick files. Each then comes as if it were dropped on the window. */
void runtime_pick_files(void);
