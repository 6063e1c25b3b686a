/* The people who play a match at this screen, each with a cursor, a selection and plans. One alone
 * has every device. Several each take a seat by pressing a button, and the match waits for that, at
 * the start and whenever a controller is unplugged. */
#pragma once

#include "command/player_input.h"
#include "view/match_display.h"

typedef struct People {
    MatchDisplay *display;
    PlayerInput players[MAX_FACTIONS];
    int count;
    bool waiting; /* the match was paused for an empty seat, and goes on when all are taken */
} People;

void people_open(People *people, MatchDisplay *display);
void people_close(People *people);

/* Whoever holds the device that made this input and is still in the match, or NULL. */
PlayerInput *people_behind(People *people, const Input *input);

/* Whoever is in the match and has no device, or NULL. */
PlayerInput *people_absent(People *people);

/* Takes what is for no one person: a press that claims a seat, or the end of every gesture. */
bool people_input(People *people, const Input *input);

/* Call once a frame, and after every tick. */
void people_update(People *people);
void people_observe(People *people);

/* Runs the bar and the plans' tags: see order_bar_run. */
void people_run_bars(People *people, bool hints);

/* Draws what each is doing in the sky, which goes under the bar and the tags. */
void people_draw_orders(People *people);

/* Draws each cursor with its words, and the call to take a seat. */
void people_draw_cursors(People *people);
