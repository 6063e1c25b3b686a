/* The ways into a match from the menus. Each pushes its screen, or reports why it cannot. */
#pragma once

#include "campaign/campaign.h"
#include "match/match.h"
#include "ui/app.h"

void start_match(App *app, MatchSetup setup, int32_t speed);

/* Plays the level that campaign_tag gave this tag. */
void start_level(App *app, const char *tag, Difficulty difficulty);

void start_tutorial(App *app);

/* The match that the title offers as "A million troops". */
void start_million(App *app);

/* The match behind Continue. */
void start_saved_match(App *app);

void start_replay(App *app, const char *path);
