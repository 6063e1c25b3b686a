#include "audio/music/track_info.h"

#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/text.h"
#include "base/typed_number.h"
#include "platform/file.h"

enum { FORMAT = 1, FILE_LIMIT = 64 << 10, LATEST_FIRST_BEAT = 3600000 };

static const char *key_fault(const IniLine *line, TrackInfo *info) {
    int64_t number = 0;
    if (strcmp(line->key, "format") == 0) {
        return typed_whole(line->word, FORMAT, FORMAT, &number)
                   ? NULL
                   : "this version of Starbeat reads format 1 only";
    }
    if (strcmp(line->key, "first_beat_ms") == 0) {
        bool good = typed_whole(line->word, 0, LATEST_FIRST_BEAT, &number);
        info->first_beat_ms = (int32_t)number;
        return good ? NULL : "first_beat_ms must be a whole number from 0 to 3600000";
    }
    if (strcmp(line->key, "key") == 0) {
        info->has_key = true;
        return key_parse(line->value, &info->key) ? NULL
                                                  : "key must be such as D minor or Bb major";
    }
    return "the only settings are format, first_beat_ms and key";
}

static const char *line_fault(const IniLine *line, TrackInfo *info) {
    switch (line->kind) {
    case INI_SECTION:
        return strcmp(line->section, "track") == 0 ? NULL : "the only section is [track]";
    case INI_KEY:
        return key_fault(line, info);
    case INI_BAD:
        return line->text;
    default:
        return NULL;
    }
}

bool track_info_parse(const char *text, size_t size, const char *name, TrackInfo *info,
                      Error *error) {
    *info = (TrackInfo){0};
    IniText ini = ini_text_read(text, size);
    bool good = true;
    for (int i = 0; good && i < ini.count; i++) {
        const char *fault = line_fault(&ini.lines[i], info);
        good = !fault || error_set(error, name, ini.lines[i].number, "%s", fault);
    }
    ini_text_free(&ini);
    return good;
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
    fprintf(out, "[track]\nformat = %d\nfirst_beat_ms = %d\n", FORMAT, info.first_beat_ms);
    if (info.has_key) {
        fprintf(out, "key = %s %s\n", key_tonic_name(info.key), key_mode_name(info.key));
    }
    char *text = text_stream_end(&stream);
    bool written = file_write(path, text, strlen(text), error);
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
        IniText old = ini_text_read(text, size);
        saved = write_text(path, &old, info, error);
        ini_text_free(&old);
    }
    free(text);
    free(path);
    return saved;
}
