/* Numbers and names as the menus show them. */
#pragma once

#include <stdint.h>

#include "sim/rules.h"

typedef struct Phrase {
    char text[160];
} Phrase;

Phrase phrase(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Match time: "4:07", or "1:02:33". */
Phrase phrase_duration(int32_t ticks);

/* "12,500". */
Phrase phrase_number(int64_t number);

/* Who plays a seat: "You", "Hard", "Rusher" or "Bot". */
Phrase phrase_player(const char *who);

/* Who plays a match: "Against Easy and Hard". Empty and NULL seats are left out. */
Phrase phrase_players(const char *const players[FACTION_SLOTS]);
