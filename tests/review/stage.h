/* A match whose every order the test gives, to be reviewed. */
#pragma once

#include "review/review.h"

/* Each side has a home and a front star, and there is an empty one beside each home. */
enum { OUR_HOME, OUR_FRONT, THEIR_FRONT, THEIR_HOME, OUR_SPARE, THEIR_SPARE };

/* Faction 1 is a person's, and faction 2 is idle. `extra` is more of the map's text. */
Match *stage_open(const char *extra, int32_t swarm);

void stage_play_to(Match *match, int32_t beat);
void stage_send(Match *match, int32_t from, Place to, int32_t troops);

/* Faction 1 sends its front star's garrison off on beat 100, and faction 2 destroys that star. */
void stage_blunder(Match *match);

/* A finished review for faction 1. */
Review *stage_review(const Match *match);
