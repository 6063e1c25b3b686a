/* The fonts that the system has, for letters that the game's own typeface lacks. They are numbered
 * from 0, with those that suit the player's language first. There may be none. */
#pragma once

#include <stdbool.h>

typedef struct SystemFonts SystemFonts;

typedef struct SystemFont {
    const char *path; /* valid for as long as the list is */
    int index;        /* among the fonts in that file */
} SystemFont;

/* It may take a moment, so call it only once a letter is missing. */
SystemFonts *system_fonts_create(void);
void system_fonts_destroy(SystemFonts *fonts);

int system_fonts_count(const SystemFonts *fonts);

/* Whether a font has a letter. It is far quicker than loading the font. */
bool system_fonts_has(const SystemFonts *fonts, int number, int letter);

SystemFont system_fonts_get(const SystemFonts *fonts, int number);
