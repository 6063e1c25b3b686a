/* The player's settings, and the INI file that keeps them. */
#pragma once

#include "base/error.h"
#include "render/palette.h"
#include "render/renderer.h"
#include "ui/input/key_bindings.h"

enum { SCALE_LOW = 70, SCALE_HIGH = 150 };

typedef struct Settings {
    int music_volume, effects_volume; /* 0 to 100 */
    int audio_latency;                /* milliseconds by which the sound reaches the ear late */
    bool fullscreen;
    int interface_scale;    /* percent */
    bool left_button_sends; /* to a star that it cannot select, or by a drag from one that it can */
    Look look;
    Bindings bindings;
    Renderer renderer;
} Settings;

/* What a player starts with. */
Settings settings_default(void);

/* Reads the player's file, as ui/settings/config_file.h describes. False if there is something to
 * report. */
bool settings_load(Settings *settings, Error *error);

/* Saves only what differs from `before`, and so keeps what another copy of the game has changed. */
bool settings_save_changes(const Settings *before, const Settings *settings, Error *error);

/* As their file has them, in a new string. */
char *settings_text(const Settings *settings);

/* Saves whatever was chosen in such a text from another machine, but for how that one draws. */
bool settings_adopt(const char *text, size_t size, bool from_browser, Error *error);
