#include "lines.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* One `play`, part of the way through. Times are in sixteenths. */
typedef struct Passage {
    const Score *score;
    Part *part;
    int start, end, now;
    int length; /* of the last note, which the next keeps unless it says otherwise */
    int shift;
    float first_force, last_force;
} Passage;

bool lines_word(const char **text, char word[static 32]) {
    *text += strspn(*text, " \t");
    size_t length = strcspn(*text, " \t");
    snprintf(word, 32, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

const char *lines_pitch(const char *text, int *pitch) {
    text = key_parse_note(text, pitch);
    if (!text || *text < '1' || *text > '7') {
        return NULL;
    }
    *pitch += 12 * (*text - '0' + 1);
    return text + 1;
}

static void add_note(Passage *passage, int pitch, int length, float force) {
    Part *part = passage->part;
    float way = (float)(passage->now - passage->start) / (float)(passage->end - passage->start);
    force *= passage->first_force + way * (passage->last_force - passage->first_force);
    part->notes = memory_reserve(part->notes, &part->capacity, part->count + 1, sizeof(Note));
    part->notes[part->count++] =
        (Note){passage->now, length, clamp_i32(pitch + passage->shift, 12, 120), force};
}

/* What a word's first sign stands for now, as a list of pitches. Returns the text after it. */
static const char *read_pitches(const char *word, const Chord *chord, Chord *pitches) {
    *pitches = (Chord){.pitches = {60}, .count = *word != '.'};
    if (*word == '*') {
        pitches->count = chord->count - 1;
        memcpy(pitches->pitches, chord->pitches + 1, pitches->count * sizeof(int));
    } else if (isdigit((unsigned char)*word) && *word - '0' < chord->count) {
        pitches->pitches[0] = chord->pitches[*word - '0'];
    } else if (*word != '.' && *word != 'x') {
        return lines_pitch(word, &pitches->pitches[0]);
    }
    return word + 1;
}

static const char *play_word(Passage *passage, const char *word) {
    if (strcmp(word, "|") == 0) {
        return passage->now % SIXTEENTHS_PER_BAR ? "a bar does not add up to 16 sixteenths" : NULL;
    }
    Chord pitches;
    const char *rest =
        read_pitches(word, &passage->score->chords[passage->now / SIXTEENTHS_PER_BAR], &pitches);
    int shift = 0;
    float force = 1;
    for (; rest && *rest && strchr("',!?", *rest); rest++) {
        shift += *rest == '\'' ? 12 : *rest == ',' ? -12 : 0;
        force *= *rest == '!' ? 1.25f : *rest == '?' ? 0.65f : 1;
    }
    int64_t length = passage->length;
    if (!rest || (*rest && (*rest != ':' || !text_number(rest + 1, 1, 256, &length)))) {
        return "a note must be a pitch, a voice of the chord, *, x or a dot, then any :length";
    }
    passage->length = (int)length;
    for (int i = 0; i < pitches.count; i++) {
        add_note(passage, pitches.pitches[i] + shift, passage->length, force);
    }
    passage->now += passage->length;
    return NULL;
}

/* Plays the line through once, or until the passage ends. */
static const char *play_line(Passage *passage, const IniText *ini, const char *name, int *number) {
    int before = passage->now;
    for (const IniLine *line = ini->lines; line < ini->lines + ini->count; line++) {
        if (line->kind != INI_KEY || strcmp(line->section, "line") != 0 ||
            strcmp(line->label, name) != 0) {
            continue;
        }
        char word[32];
        for (const char *text = line->value;
             passage->now < passage->end && lines_word(&text, word);) {
            const char *fault = play_word(passage, word);
            if (fault) {
                *number = line->number;
                return fault;
            }
        }
    }
    return passage->now > before ? NULL : "there is no [line] of that name with notes in it";
}

/* Holds voices `low` to `high` of each chord. A voice that does not move is not struck again. */
static void hold(Passage *passage, int low, int high) {
    const Chord *chords = passage->score->chords;
    int end = passage->end / SIXTEENTHS_PER_BAR;
    for (int voice = low; voice <= high; voice++) {
        for (int bar = passage->start / SIXTEENTHS_PER_BAR, next = bar; bar < end; bar = next) {
            int pitch = chords[bar].pitches[voice];
            while (next < end && chords[next].pitches[voice] == pitch) {
                next++;
            }
            passage->now = bar * SIXTEENTHS_PER_BAR;
            if (pitch) {
                add_note(passage, pitch, (next - bar) * SIXTEENTHS_PER_BAR, 1);
            }
        }
    }
}

static bool read_expression(Passage *passage, const char *word) {
    int64_t shift = 0;
    if (strcmp(word, "soft") == 0) {
        passage->first_force *= 0.65f;
        passage->last_force *= 0.65f;
    } else if (strcmp(word, "rise") == 0) {
        passage->first_force *= 0.4f;
    } else if (strcmp(word, "fall") == 0) {
        passage->last_force *= 0.35f;
    } else if (text_number(word + (*word == '+'), -36, 36, &shift)) {
        passage->shift = (int)shift;
    } else {
        return false;
    }
    return true;
}

const char *lines_play(const IniText *ini, const char *play, const Score *score, Part *part,
                       int *line) {
    char *rest = NULL;
    long first = strtol(play, &rest, 10);
    long last = *rest == '-' ? strtol(rest + 1, &rest, 10) : first;
    char name[32];
    play = rest;
    if (first < 1 || last < first || last > score->bars || !lines_word(&play, name)) {
        return "play needs bars within the form and a line, such as 9-24 theme";
    }
    int start = (int)(first - 1) * SIXTEENTHS_PER_BAR;
    Passage passage = {score, part, start, (int)last * SIXTEENTHS_PER_BAR, start, 4, 0, 1, 1};
    for (char word[32]; lines_word(&play, word);) {
        if (!read_expression(&passage, word)) {
            return "after the line may come soft, rise, fall and a number of semitones";
        }
    }
    bool bass = strcmp(name, "root") == 0;
    if (bass || strcmp(name, "chord") == 0) {
        hold(&passage, bass ? 0 : 1, bass ? 0 : MOST_VOICES);
        return NULL;
    }
    const char *fault = NULL;
    while (!fault && passage.now < passage.end) {
        fault = play_line(&passage, ini, name, line);
    }
    return fault;
}
