#include "ui/settings/settings.h"

#include <SDL_keyboard.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "audio/audio.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/typed_number.h"
#include "platform/file_lock.h"
#include "platform/paths.h"
#include "ui/settings/config_file.h"

static const struct {
    const char *key;
    size_t offset;
    int low, high;
} numbers[] = {
    {"music_volume", offsetof(Settings, music_volume), 0, 100},
    {"effects_volume", offsetof(Settings, effects_volume), 0, 100},
    {"audio_latency", offsetof(Settings, audio_latency), AUDIO_LATENCY_MIN, AUDIO_LATENCY_MAX},
    {"interface_scale", offsetof(Settings, interface_scale), SCALE_LOW, SCALE_HIGH},
};

static const struct {
    const char *key;
    size_t offset;
} flags[] = {
    {"fullscreen", offsetof(Settings, fullscreen)},
    {"faction_marks", offsetof(Settings, look.marks)},
    {"reduced_flashing", offsetof(Settings, look.reduced_flashing)},
    {"left_button_sends", offsetof(Settings, left_button_sends)},
};

Settings settings_default(void) {
    return (Settings){.music_volume = 80,
                      .effects_volume = 80,
                      .interface_scale = 100,
                      .bindings = bindings_default()};
}

static bool read_setting(Settings *settings, const IniLine *line, const char *file, Error *error) {
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int64_t number = 0;
        if (strcmp(line->key, numbers[i].key) != 0) {
            continue;
        }
        if (!typed_whole(line->word, numbers[i].low, numbers[i].high, &number)) {
            return error_set(error, file, line->number, "%s must be a whole number from %d to %d",
                             line->key, numbers[i].low, numbers[i].high);
        }
        *(int *)((char *)settings + numbers[i].offset) = (int)number;
        return true;
    }
    for (int i = 0; i < COUNT_OF(flags); i++) {
        if (strcmp(line->key, flags[i].key) == 0) {
            return ini_text_flag(line->word, (bool *)((char *)settings + flags[i].offset)) ||
                   error_set(error, file, line->number, "%s must be yes or no", line->key);
        }
    }
    char key[32];
    SDL_strlcpy(key, line->word, sizeof key);
    if (strcmp(line->key, "renderer") == 0) {
        return renderer_find(SDL_strlwr(key), &settings->renderer) ||
               error_set(error, file, line->number, "renderer must be auto, gles or software");
    }
    if (strcmp(line->key, "palette") == 0) {
        settings->look.palette = palette_find(SDL_strlwr(key));
        return settings->look.palette >= 0 ||
               error_set(error, file, line->number, "there is no palette \"%s\"; try %s",
                         line->value, palette_get(0)->key);
    }
    return strcmp(line->key, "format") == 0 ||
           error_set(error, file, line->number, "there is no setting \"%s\"; check its spelling",
                     line->key);
}

/* SDL's name for a key, if that is plain and leads back to it. Other keys go by number. */
static KeyLabel key_word(SDL_Scancode key) {
    const char *name = key == SDL_SCANCODE_UNKNOWN ? "none" : SDL_GetScancodeName(key);
    KeyLabel word;
    if (name[0] && !strpbrk(name, ",;#") && SDL_GetScancodeFromName(name) == key) {
        snprintf(word.text, sizeof word.text, "%s", name);
    } else {
        snprintf(word.text, sizeof word.text, "key %d", (int)key);
    }
    return word;
}

static bool key_from_word(char *word, SDL_Scancode *key) {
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

static bool read_keys(Bindings *bindings, const IniLine *line, const char *file, Error *error) {
    int action = ACTION_NONE + 1;
    while (action < ACTION_COUNT && strcmp(action_name(action), line->key) != 0) {
        action++;
    }
    if (action == ACTION_COUNT) {
        return error_set(error, file, line->number, "there is no action \"%s\"; check its spelling",
                         line->key);
    }
    char *words = text_copy(line->value);
    char *rest = words;
    bool known = true;
    bindings_clear(bindings, action);
    for (int slot = 0; known && rest && slot < KEYS_PER_ACTION; slot++) {
        SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
        known = key_from_word(strsep(&rest, ","), &key);
        bindings_set(bindings, action, slot, key);
    }
    known = known && !rest;
    free(words);
    return known || error_set(error, file, line->number,
                              "%s takes one or two keys, such as \"W, Up\", or none", line->key);
}

bool settings_parse(Settings *settings, const char *file, const char *text, size_t size,
                    Error *error) {
    IniText ini = ini_text_read(text, size);
    Settings read = settings_default();
    bool sound = config_file_check(&ini, file, "settings", SETTINGS_FORMAT, error);
    for (int i = 0; sound && i < ini.count; i++) {
        const IniLine *line = &ini.lines[i];
        if (line->kind != INI_KEY) {
            continue;
        }
        if (strcmp(line->section, "settings") == 0) {
            sound = read_setting(&read, line, file, error);
        } else if (strcmp(line->section, "keys") == 0) {
            sound = read_keys(&read.bindings, line, file, error);
        } else {
            sound = error_set(error, file, line->number, "%s belongs under [settings] or [keys]",
                              line->key);
        }
    }
    ini_text_free(&ini);
    *settings = sound ? read : settings_default();
    return sound;
}

/* Whether the later actions have other keys than a file that leaves them out would give them. */
static bool rebinds_later_actions(const Bindings *bindings) {
    Bindings defaults = bindings_default();
    for (int action = FIRST_RELEASE_ACTIONS; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
            SDL_Scancode key = bindings_key(&defaults, action, slot);
            Action holder = bindings_action(bindings, key);
            bool taken = holder != ACTION_NONE && (int)holder < FIRST_RELEASE_ACTIONS;
            if (bindings_key(bindings, action, slot) != (taken ? SDL_SCANCODE_UNKNOWN : key)) {
                return true;
            }
        }
    }
    return false;
}

char *settings_text(const Settings *settings) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    bool later_keys = rebinds_later_actions(&settings->bindings);
    fprintf(out, "[settings]\nformat = %d\n", settings->renderer || later_keys ? 2 : 1);
    if (settings->renderer) {
        fprintf(out, "renderer = %s\n", renderer_key(settings->renderer));
    }
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        fprintf(out, "%s = %d\n", numbers[i].key,
                *(const int *)((const char *)settings + numbers[i].offset));
    }
    for (int i = 0; i < COUNT_OF(flags); i++) {
        fprintf(out, "%s = %s\n", flags[i].key,
                *(const bool *)((const char *)settings + flags[i].offset) ? "yes" : "no");
    }
    fprintf(out, "palette = %s\n\n", palette_get(settings->look.palette)->key);
    fputs("# Keys are places on the keyboard, named as on a US layout.\n[keys]\n", out);
    for (int action = ACTION_NONE + 1;
         action < (later_keys ? (int)ACTION_COUNT : FIRST_RELEASE_ACTIONS); action++) {
        SDL_Scancode keys[] = {bindings_key(&settings->bindings, action, 0),
                               bindings_key(&settings->bindings, action, 1)};
        bool second = keys[1] != SDL_SCANCODE_UNKNOWN;
        fprintf(out, "%s = %s%s%s\n", action_name(action), key_word(keys[0]).text,
                second ? ", " : "", second ? key_word(keys[1]).text : "");
    }
    return text_stream_end(&stream);
}

static bool parse_stored(void *settings, const char *file, const char *text, size_t size,
                         Error *error) {
    return settings_parse(settings, file, text, size, error);
}

static const ConfigFile stored = {path_user_config, "settings.ini", parse_stored, sizeof(Settings)};

bool settings_load(Settings *settings, Error *error) {
    *settings = settings_default();
    return config_file_load(&stored, settings, error);
}

bool settings_save(const Settings *settings, Error *error) {
    return config_file_save(&stored, settings_text(settings), error);
}

/* The three settings of a merge. `merged` starts as this copy's. */
typedef struct Merge {
    const Settings *before, *theirs;
    Settings merged;
} Merge;

static void take_theirs_if_unchanged(Merge *merge, size_t offset, size_t size) {
    char *field = (char *)&merge->merged + offset;
    if (memcmp(field, (const char *)merge->before + offset, size) == 0) {
        memcpy(field, (const char *)merge->theirs + offset, size);
    }
}

static Bindings merge_keys(const Bindings *before, const Bindings *mine, Bindings theirs) {
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
            if (bindings_key(mine, action, slot) != bindings_key(before, action, slot)) {
                bindings_set(&theirs, action, slot, bindings_key(mine, action, slot));
            }
        }
    }
    return theirs;
}

bool settings_save_changes(const Settings *before, const Settings *settings, Error *error) {
    Settings theirs = *before;
    int lock = config_file_begin_change(&stored, &theirs);
    Merge merge = {before, &theirs, *settings};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        take_theirs_if_unchanged(&merge, numbers[i].offset, sizeof(int));
    }
    for (int i = 0; i < COUNT_OF(flags); i++) {
        take_theirs_if_unchanged(&merge, flags[i].offset, sizeof(bool));
    }
    take_theirs_if_unchanged(&merge, offsetof(Settings, look.palette), sizeof theirs.look.palette);
    merge.merged.bindings = merge_keys(&before->bindings, &settings->bindings, theirs.bindings);
    bool saved = settings_save(&merge.merged, error);
    file_lock_release(lock);
    return saved;
}
