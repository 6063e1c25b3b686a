/* A match on screen, played by one person or several, or watched: its picture, its HUD, each
 * person's cursor and bar, and for a recording the seek bar. It opens no menu and writes no file,
 * and only returns requests for them. */
#pragma once

#include "view/alerts.h"
#include "view/bands.h"
#include "view/people.h"
#include "view/pointing.h"
#include "view/request.h"
#include "view/seek_bar.h"

/* It points to itself, so it must stay where it was opened. */
typedef struct MatchView {
    MatchDisplay display;
    People people;
    Alerts alerts;
    Pointing pointing;
    bool recording; /* it is being watched, with a seek bar */
    SeekBar seek_bar;
    bool teaches; /* a mode explains the controls, in a panel over the bar */
    bool in_room; /* it began with other machines */
    Bands bands;
    int32_t asker;     /* the faction of whoever last asked for the menu or to resign, or 0 */
    int orders_before; /* in the log, when the clock began to wait */
    double opened;     /* the beat of the music */
    bool decided;      /* REQUEST_DECIDED has been made */
    bool ended;        /* the finale for the end of the whole match has started */

    /* Called after every tick, unless it is NULL. */
    void (*ticked)(void *context, Match *match);
    void *context;
} MatchView;

void match_view_open(MatchView *view, App *app, Match *match, bool teaches);
void match_view_close(MatchView *view);

/* Pauses, until the one person gives an order or anyone resumes. A match that they start with
 * troops opens so, unless it is a lesson. */
void match_view_await_order(MatchView *view);

MatchRequest match_view_input(MatchView *view, const Input *input);

/* Call once a frame: the first while it is on top, the second to keep it going under a menu. */
MatchRequest match_view_update(MatchView *view);
void match_view_run_ticks(MatchView *view);

/* Draws all but the picture, which is match_display_draw's; and then what floats over all. */
MatchRequest match_view_run_hud(MatchView *view);
void match_view_draw_floating(MatchView *view);

/* Whether anyone at this screen still has orders to give. */
bool match_view_in_command(const MatchView *view);
