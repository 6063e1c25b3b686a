/* A match screen on a small fixed map, with no display. The match is paused, so that only the test
 * moves it. */
#pragma once

#include "campaign/lesson_panel.h"
#include "flow/match_flow.h"
#include "menus/visitor.h"

/* The stars. The player has 200 troops at home and 60 at the outpost, and the idle rival has 30. */
enum { HOME, OUTPOST, SPARE, RIVAL, TABLE_STARS };

typedef struct Table {
    App *app;
    Screen *screen;
    Match *match;
    const Sim *sim;
    Learner view; /* as of the last frame */
    int decided, finished;
} Table;

/* A cmocka set-up and tear-down, whose state is a Table. */
int table_open(void **state);
int table_close(void **state);

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, table_open, table_close)

/* Where a star, or a place in the world, is in the window. */
SDL_Point table_star(const Table *table, int star);
SDL_Point table_place(const Table *table, float x, float y);

void table_click(Table *table, SDL_Point at, int button);
void table_drag(Table *table, SDL_Point from, SDL_Point to, int button);

/* Clicks with a key held. */
void table_click_with(Table *table, SDL_Scancode key, SDL_Point at, int button);

/* Runs ticks behind the screen's back. */
void table_run(Table *table, int ticks);

/* The player's troops that are on their way to a star, or with NO_STAR to any point. */
int32_t table_bound_for(Table *table, int star);
