/* Spells out a part's `play = 9-24 theme +12 rise` as notes. */
#pragma once

#include "base/ini_text.h"
#include "score.h"

/* Adds the notes that `play` asks for, from the [line] sections of `ini`. Returns NULL, or what is
 * wrong; `*line` is then set if the fault lies in a [line]. */
const char *lines_play(const IniText *ini, const char *play, const Score *score, Part *part,
                       int *line);

/* Reads a pitch such as Bb3. Returns the text after it, or NULL. */
const char *lines_pitch(const char *text, int *pitch);

/* Copies the next word of `*text` and steps over it. False at the end. */
bool lines_word(const char **text, char word[static 32]);
