/* The one flow of a match in the window, whether it leads or follows: its screen, its recording and
 * its save, the pause menu, the results, and whatever the player chooses next. By itself it plays a
 * skirmish or shows a replay. A level, a lesson, a room and the editor's trial each add a mode. */
#pragma once

#include "flow/game_mode.h"
#include "flow/results_screen.h"
#include "replay/replay.h"

/* A live match, or NULL once the player has been told why not. */
Match *match_flow_new_match(App *app, MatchSetup setup);
Match *match_flow_saved_match(App *app, const char *path);

/* The screen of a live match, which it takes over. */
Screen *match_flow_create(App *app, Match *match, const GameMode *mode);

/* The screen of a replay, which it takes over, or NULL once the player has been told why not. 0
 * threads means every core. */
Screen *match_flow_watch(App *app, Replay *replay, int threads);
Screen *match_flow_watch_file(App *app, const char *path, int threads);

Match *match_flow_match(const Screen *flow);

/* Glides its camera in on a place. */
void match_flow_close_up(Screen *screen, Point at);

/* Where it is being recorded, or NULL. */
const char *match_flow_replay_path(const Screen *screen);

/* The rest are for modes. */

/* Does what the flow would do without a mode. */
void match_flow_answer(Screen *screen, App *app, MatchRequest what);

/* Shows the results, of which the flow fills in all that a mode cannot know. */
void match_flow_show_results(Screen *screen, App *app, Results results);

/* The turning point that a request is about. */
const TurningPoint *match_flow_moment(const Screen *screen);

/* The match for a restart or a rematch, or NULL. */
Match *match_flow_again(const Screen *screen, App *app, MatchRequest what);

/* Puts another screen in the place of this one and of all that lie over it. */
void match_flow_replace(Screen *flow, App *app, Screen *next);

/* Makes an automatic save, if the match is one that can be continued. A failure is reported to the
 * player and gives false. Closing the window does this by itself. */
bool match_flow_save(Screen *screen);
