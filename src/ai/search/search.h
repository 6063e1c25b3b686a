/* Looking ahead. The script's decisions and some others are each played forward in a small model,
 * and the best of them are carried out instead. Its budget is a count of decisions, never a time,
 * and it remembers nothing from one turn to the next. */
#pragma once

#include "ai/turn.h"

/* Room to think in. */
typedef struct Search Search;

Search *search_create(void);
void search_destroy(Search *search);

/* Replaces the orders that the script has given this turn. */
void search_improve(Search *search, AiTurn *turn);
