/* What comes around a match in the window: the pause menu, the lesson, the record of a win, the
 * results, and whatever the player chooses next. Each function here pushes a match screen, or
 * reports why it cannot. */
#pragma once

#include "campaign/campaign.h"
#include "match/match.h"
#include "ui/app.h"

/* Takes over a live match. */
void match_flow_open(App *app, Match *match, int speed, bool paused);

/* The same for a match seized from a replay: a MatchOpener. */
void match_flow_take_over(App *app, Match *match);

void match_flow_start(App *app, MatchSetup setup, int speed);

/* Plays the level that campaign_tag gave this tag. */
void match_flow_start_level(App *app, const char *tag, Difficulty difficulty);

void match_flow_start_tutorial(App *app);

/* The match that the title offers as "A million troops". */
void match_flow_start_million(App *app);

/* Resumes the saved match. */
void match_flow_continue(App *app);
