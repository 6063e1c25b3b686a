/* A score, read from text (docs/music.md has the format) and spelt out as notes for each part. */
#pragma once

#include "audio/key.h"
#include "base/error.h"
#include "instruments.h"

enum { SIXTEENTHS_PER_BAR = 16, MOST_BARS = 240, MOST_PARTS = 24, MOST_VOICES = 6 };

/* Voice 0 is the bass. */
typedef struct Chord {
    int pitches[MOST_VOICES + 1];
    int count;
} Chord;

typedef struct Part {
    const Instrument *instrument;
    float level; /* dB, of the part while it plays */
    float pan, width;
    float hall, echo; /* how much is sent to each */
    Note *notes;
    int count, capacity;
} Part;

typedef struct Score {
    Key key;
    float hall; /* seconds */
    int bars;
    Chord chords[MOST_BARS];
    Part parts[MOST_PARTS];
    int part_count;
} Score;

/* Free the score whether or not this succeeds. */
bool score_load(const char *path, Score *score, Error *error);
void score_free(Score *score);
