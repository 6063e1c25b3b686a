#include "ui/settings/settings.h"

#include <SDL_keyboard.h>
#include <stdlib.h>
#include <string.h>

#include "audio/audio.h"
#include "platform/paths.h"
#include "platform/runtime.h"
#include "ui/settings/config_file.h"

enum { SETTINGS_FORMAT = 2 };

static const char *renderer_word(int renderer) {
    return renderer_key((Renderer)renderer);
}

static const char *palette_word(int palette) {
    return palette_get(palette)->key;
}

static const KeyRule rules[] = {
    {"format", &key_format, .low = 1, SETTINGS_FORMAT, .required = true},
    {"renderer", &key_word, KEY_IN(Settings, renderer), 0, RENDERER_COUNT - 1,
     .word = renderer_word},
    {"music_volume", &key_whole, KEY_IN(Settings, music_volume), 0, 100, .usual = 80},
    {"effects_volume", &key_whole, KEY_IN(Settings, effects_volume), 0, 100, .usual = 80},
    {"audio_latency", &key_whole, KEY_IN(Settings, audio_latency), AUDIO_LATENCY_MIN,
     AUDIO_LATENCY_MAX},
    {"interface_scale", &key_whole, KEY_IN(Settings, interface_scale), SCALE_LOW, SCALE_HIGH,
     .usual = 100},
    {"fullscreen", &key_flag, KEY_IN(Settings, fullscreen)},
    {"faction_marks", &key_flag, KEY_IN(Settings, look.marks)},
    {"reduced_flashing", &key_flag, KEY_IN(Settings, look.reduced_flashing)},
    {"left_button_sends", &key_flag, KEY_IN(Settings, left_button_sends)},
    {"palette", &key_word, KEY_IN(Settings, look.palette), 0, PALETTE_COUNT - 1,
     .word = palette_word},
};

/* SDL's name for a key, if that is plain and leads back to it. Other keys go by number. */
static KeyLabel scancode_word(SDL_Scancode key) {
    const char *name = key == SDL_SCANCODE_UNKNOWN ? "none" : SDL_GetScancodeName(key);
    KeyLabel word;
    if (name[0] && !strpbrk(name, ",;#") && SDL_GetScancodeFromName(name) == key) {
        snprintf(word.text, sizeof word.text, "%s", name);
    } else {
        snprintf(word.text, sizeof word.text, "key %d", (int)key);
    }
    return word;
}

static bool scancode_from_word(char *word, SDL_Scancode *key) {
    word += strspn(word, " \t");
    for (size_t end = strlen(word); end > 0 && strchr(" \t", word[end - 1]); end--) {
        word[end - 1] = 0;
    }
    int64_t number = 0;
    bool numbered = SDL_strncasecmp(word, "key ", 4) == 0 &&
                    text_number(word + 4, 1, SDL_NUM_SCANCODES - 1, &number);
    *key = numbered ? (SDL_Scancode)number : SDL_GetScancodeFromName(word);
    return *key != SDL_SCANCODE_UNKNOWN || !word[0] || SDL_strcasecmp(word, "none") == 0;
}

/* A row's field is all the bindings, since a key leaves the action that had it. `low` is its own.
 */
static bool read_binding(KeyField field, const IniLine *line, Problems *problems) {
    Bindings bindings = *(Bindings *)field.at;
    Action action = (Action)field.rule->low;
    char *words = text_copy(line->value), *rest = words;
    bool known = true;
    memset(bindings.keys[action], 0, sizeof bindings.keys[action]);
    for (int slot = 0; known && rest && slot < KEYS_PER_ACTION; slot++) {
        SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
        known = scancode_from_word(strsep(&rest, ","), &key);
        bindings_set(&bindings, action, slot, key);
    }
    known = known && !rest;
    free(words);
    if (!known) {
        return key_refuse(line, problems, "give one or two keys, such as `W, Up`, or none");
    }
    *(Bindings *)field.at = bindings;
    return true;
}

static char *write_binding(KeyField field) {
    const SDL_Scancode *keys = ((Bindings *)field.at)->keys[field.rule->low];
    bool second = keys[1] != SDL_SCANCODE_UNKNOWN;
    return text_format("%s%s%s", scancode_word(keys[0]).text, second ? ", " : "",
                       second ? scancode_word(keys[1]).text : "");
}

static bool read_nothing(KeyField field, const IniLine *line, Problems *problems) {
    (void)field, (void)line, (void)problems;
    return true;
}

static char *write_nothing(KeyField field) {
    (void)field;
    return NULL;
}

/* The key for landing together, which the second release stored, has no action any more. */
static const KeyKind key_retired = {read_nothing, write_nothing};

static const KeyKind key_binding = {read_binding, write_binding};
static KeyRule action_rules[ACTION_COUNT]; /* settings_file fills them from the list of actions */

enum { SETTINGS, KEYS };
static const KeySection sections[] = {
    [SETTINGS] = {KEY_TABLE("settings", rules), NULL},
    [KEYS] = {KEY_TABLE("keys", action_rules), NULL},
};

static Settings desktop_default(void) {
    Settings settings = {.bindings = bindings_default()};
    key_table_reset(&sections[SETTINGS].table, &settings);
    return settings;
}

static Settings fitted(Settings settings, bool browser) {
    if (browser) {
        bindings_fit_browser(&settings.bindings);
    }
    return settings;
}

Settings settings_default(void) {
    return fitted(desktop_default(), runtime_is_browser());
}

static void reset(void *settings) {
    *(Settings *)settings = desktop_default();
}

static void write_settings(FILE *out, const void *settings) {
    key_table_write(out, &sections[SETTINGS].table, "", settings, settings);
    fputs("\n# Keys are places on the keyboard, named as on a US layout.\n", out);
    key_table_write(out, &sections[KEYS].table, "", settings, settings);
}

static ConfigFile settings_file(void) {
    action_rules[ACTION_NONE] = (KeyRule){.name = "together", .kind = &key_retired};
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        action_rules[action] =
            (KeyRule){action_name(action), &key_binding, KEY_IN(Settings, bindings), action};
    }
    return (ConfigFile){path_user_config, "settings.ini", sections,      COUNT_OF(sections),
                        sizeof(Settings), reset,          write_settings};
}

bool settings_load(Settings *settings, Error *error) {
    ConfigFile file = settings_file();
    bool loaded = config_file_load(&file, settings, error);
    *settings = fitted(*settings, runtime_is_browser());
    settings->fullscreen &= !runtime_is_browser();
    return loaded;
}

static Bindings merge_keys(const Bindings *before, const Bindings *mine, Bindings theirs) {
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
            if (mine->keys[action][slot] != before->keys[action][slot]) {
                bindings_set(&theirs, action, slot, mine->keys[action][slot]);
            }
        }
    }
    return theirs;
}

static void take_changes(Settings *stored, const Settings *before, const Settings *after) {
    key_table_merge(&sections[SETTINGS].table, stored, before, after);
    stored->bindings = merge_keys(&before->bindings, &after->bindings, stored->bindings);
}

bool settings_save_changes(const Settings *before, const Settings *settings, Error *error) {
    ConfigFile file = settings_file();
    Settings stored = *before;
    int lock = config_file_begin_change(&file, &stored);
    take_changes(&stored, before, settings);
    return config_file_end_change(&file, lock, &stored, error);
}

char *settings_text(const Settings *settings) {
    ConfigFile file = settings_file();
    return config_file_text(&file, settings);
}

bool settings_adopt(const char *text, size_t size, bool from_browser, Error *error) {
    ConfigFile file = settings_file();
    Settings theirs, usual = fitted(desktop_default(), from_browser), ours;
    if (!config_file_parse(&file, &theirs, text, size, "the backup's settings", error)) {
        return false;
    }
    theirs.renderer = usual.renderer;
    theirs.fullscreen = usual.fullscreen;
    reset(&ours);
    int lock = config_file_begin_change(&file, &ours);
    take_changes(&ours, &usual, &theirs);
    return config_file_end_change(&file, lock, &ours, error);
}
