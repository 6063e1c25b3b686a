#include "score.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "lines.h"
#include "platform/file.h"

static bool is(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static const char *read_number(const char *text, float low, float high, float *number) {
    char *end = NULL;
    *number = strtof(text, &end);
    return end > text && !*end && *number >= low && *number <= high
               ? NULL
               : "this is no number, or is out of range";
}

/* Adds `BARS BASS VOICE...` to the end of the score. */
static const char *add_chord(Score *score, const char *text) {
    char word[32];
    int64_t bars = 0;
    if (!lines_word(&text, word) || !text_number(word, 1, MOST_BARS - score->bars, &bars)) {
        return "a chord starts with its length in bars, and a score has at most 240";
    }
    Chord chord = {0};
    while (lines_word(&text, word)) {
        const char *rest =
            chord.count <= MOST_VOICES ? lines_pitch(word, &chord.pitches[chord.count++]) : NULL;
        if (!rest || *rest) {
            return "a chord has a bass and up to six voices, each a pitch such as Bb3";
        }
    }
    for (; bars > 0; bars--) {
        score->chords[score->bars++] = chord;
    }
    return chord.count ? NULL : "a chord needs a bass";
}

static const char *read_form(Score *score, const IniText *ini, const char *form, int *number) {
    for (char name[32]; lines_word(&form, name);) {
        int before = score->bars;
        for (const IniLine *line = ini->lines; line < ini->lines + ini->count; line++) {
            bool wanted =
                line->kind == INI_KEY && is(line->section, "chords") && is(line->label, name);
            const char *fault = wanted ? add_chord(score, line->value) : NULL;
            if (fault) {
                *number = line->number;
                return fault;
            }
        }
        if (score->bars == before) {
            return "the form names [chords] that are not there";
        }
    }
    return NULL;
}

static const char *read_score_key(Score *score, const IniText *ini, const IniLine *line,
                                  int *number) {
    if (is(line->key, "format")) {
        return is(line->value, "1") ? NULL : "only format 1 can be read";
    }
    if (is(line->key, "key")) {
        return key_parse(line->value, &score->key) ? NULL : "key must be such as D minor";
    }
    if (is(line->key, "hall")) {
        return read_number(line->value, 0.5f, 20, &score->hall);
    }
    return is(line->key, "form") ? read_form(score, ini, line->value, number)
                                 : "[score] has format, key, hall and form";
}

static const char *read_part_key(Score *score, const IniText *ini, const IniLine *line,
                                 int *number) {
    Part *part = &score->parts[score->part_count - 1];
    const struct {
        const char *key;
        float low, high, *value;
    } settings[] = {{"level", -80, 0, &part->level},
                    {"pan", -1, 1, &part->pan},
                    {"width", 0, 1, &part->width},
                    {"hall", 0, 2, &part->hall},
                    {"echo", 0, 1, &part->echo}};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (is(line->key, settings[i].key)) {
            return read_number(line->value, settings[i].low, settings[i].high, settings[i].value);
        }
    }
    return is(line->key, "play") ? lines_play(ini, line->value, score, part, number)
                                 : "a part has level, pan, width, hall, echo and play";
}

static const char *read_section(Score *score, const IniLine *line) {
    if (is(line->section, "score") || is(line->section, "chords") || is(line->section, "line")) {
        return NULL;
    }
    const Instrument *instrument = instrument_find(line->label);
    if (!is(line->section, "part") || !instrument) {
        return "a section is [score], [chords NAME], [line NAME] or [part INSTRUMENT]";
    }
    if (score->part_count == MOST_PARTS) {
        return "a score has at most 24 parts";
    }
    score->parts[score->part_count++] = (Part){.instrument = instrument, .level = -28};
    return NULL;
}

static const char *read_line(Score *score, const IniText *ini, const IniLine *line, int *number) {
    if (line->kind == INI_BAD) {
        return line->text;
    }
    if (line->kind == INI_SECTION) {
        return read_section(score, line);
    }
    if (line->kind == INI_KEY && is(line->section, "score")) {
        return read_score_key(score, ini, line, number);
    }
    if (line->kind == INI_KEY && is(line->section, "part")) {
        return read_part_key(score, ini, line, number);
    }
    return NULL;
}

bool score_load(const char *path, Score *score, Error *error) {
    *score = (Score){.hall = 4};
    size_t size = 0;
    char *text = file_read(path, 1 << 20, &size, error);
    if (!text) {
        return false;
    }
    IniText ini = ini_text_read(text, size, QUOTES_DROPPED);
    bool good = true;
    for (int i = 0; good && i < ini.count; i++) {
        int number = ini.lines[i].number;
        const char *fault = read_line(score, &ini, &ini.lines[i], &number);
        good = !fault || error_set(error, path, number, "%s", fault);
    }
    ini_text_free(&ini);
    free(text);
    return good && (score->bars > 0 || error_set(error, path, 0, "[score] needs a form"));
}

void score_free(Score *score) {
    for (int i = 0; i < score->part_count; i++) {
        free(score->parts[i].notes);
    }
    score->part_count = 0;
}
