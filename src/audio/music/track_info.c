#include "audio/music/track_info.h"

#include <stdlib.h>
#include <string.h>

#include "base/key_file.h"
#include "platform/file.h"

enum { FORMAT = 1, FILE_LIMIT = 64 << 10, LATEST_FIRST_BEAT = 3600000 };

static bool read_key(KeyField field, const IniLine *line, Problems *problems) {
    TrackInfo *info = field.file;
    info->has_key = key_parse(line->value, &info->key);
    return info->has_key || key_refuse(line, problems, "write such as D minor or Bb major");
}

static char *write_key(KeyField field) {
    const TrackInfo *info = field.file;
    return info->has_key ? text_format("%s %s", key_tonic_name(info->key), key_mode_name(info->key))
                         : NULL;
}

static const KeyKind musical_key = {read_key, write_key};
static const KeyRule rules[] = {
    {"format", &key_format, .low = 1, FORMAT},
    {"first_beat_ms", &key_whole, KEY_IN(TrackInfo, first_beat_ms), 0, LATEST_FIRST_BEAT},
    {"key", &musical_key, KEY_IN(TrackInfo, key)},
};
static const KeySection section = {KEY_TABLE("track", rules), NULL};

bool track_info_parse(const char *text, size_t size, const char *name, TrackInfo *info,
                      Error *error) {
    *info = (TrackInfo){0};
    return key_file_read(&(KeyFile){&section, 1, KEYS_LENIENT}, info, name, text, size, error);
}

char *track_info_path(const char *track) {
    const char *dot = strrchr(track, '.');
    size_t length = dot && !strchr(dot, '/') ? (size_t)(dot - track) : strlen(track);
    return text_format("%.*s.ini", (int)length, track);
}

/* The file's text, which is empty if there is no file. NULL on error. */
static char *read_text(const char *path, size_t *size, TrackInfo *info, Error *error) {
    *size = 0;
    char *text = file_exists(path) ? file_read(path, FILE_LIMIT, size, error) : text_copy("");
    if (text && !track_info_parse(text, *size, path, info, error)) {
        free(text);
        return NULL;
    }
    return text;
}

bool track_info_load(const char *track, TrackInfo *info, Error *error) {
    char *path = track_info_path(track);
    size_t size = 0;
    char *text = read_text(path, &size, info, error);
    bool good = text != NULL;
    free(text);
    free(path);
    return good;
}

static bool write_text(const char *path, const IniText *old, TrackInfo info, Error *error) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    for (int i = 0; i < old->count; i++) {
        if (old->lines[i].comment[0]) {
            fprintf(out, "%s\n", old->lines[i].comment);
        }
    }
    key_table_write(out, &section.table, "", &info, &info);
    char *text = text_stream_end(&stream);
    char *kept = NULL;
    bool written =
        file_keep_if_guessed(path, &kept, error) && file_write(path, text, strlen(text), error);
    if (kept) {
        fprintf(stderr, "%s: it was not UTF-8, and is kept as %s\n", path, kept);
    }
    free(kept);
    free(text);
    return written;
}

bool track_info_save(const char *track, TrackInfo info, Error *error) {
    char *path = track_info_path(track);
    size_t size = 0;
    TrackInfo before;
    char *text = read_text(path, &size, &before, error);
    bool saved = false;
    if (text) {
        IniText old = ini_text_read(text, size, QUOTES_DROPPED);
        saved = write_text(path, &old, info, error);
        ini_text_free(&old);
    }
    free(text);
    free(path);
    return saved;
}
