/* Numbers and names as the menus show them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "sim/rules.h"

typedef struct ShortText {
    char text[1024]; /* as long as an Error */
} ShortText;

ShortText format_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* As much of a text as fits in `size` bytes, and an ellipsis if that is not all. */
ShortText format_cut(const char *text, size_t size);

/* A message that stands by itself, with a capital. */
ShortText format_sentence(const char *text);

/* In a page, cuts each path in a message down to its file's name: the player never sees those
 * folders. */
void format_hide_folders(char *message);

/* Match time: "4:07", or "1:02:33". */
ShortText format_duration(int32_t ticks);

/* Who plays a seat: "You", "Hard", "Rusher" or "Bot". */
ShortText format_player(const char *who);

/* Who plays a match: "Against Easy and Hard". Empty and NULL seats are left out. */
ShortText format_players(const char *const players[FACTION_SLOTS]);
