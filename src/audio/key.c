#include "audio/key.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

const char *key_parse_note(const char *text, int *semitones) {
    static const int LETTERS[] = {9, 11, 0, 2, 4, 5, 7};
    int letter = tolower((unsigned char)*text++) - 'a';
    if (letter < 0 || letter > 6) {
        return NULL;
    }
    *semitones = LETTERS[letter];
    if (*text == '#' || *text == 'b' || *text == 'B') {
        *semitones += *text++ == '#' ? 1 : -1;
    }
    return text;
}

bool key_parse(const char *text, Key *key) {
    int semitones = 0;
    const char *mode = key_parse_note(text, &semitones);
    if (!mode) {
        return false;
    }
    mode += strspn(mode, " \t");
    bool minor = strcasecmp(mode, "minor") == 0 || strcmp(mode, "m") == 0;
    if (!minor && *mode && strcasecmp(mode, "major") != 0) {
        return false;
    }
    *key = (Key){(semitones + 12) % 12, minor};
    return true;
}

const char *key_tonic_name(Key key) {
    static const char *const NAMES[] = {"C",  "C#", "D",  "Eb", "E",  "F",
                                        "F#", "G",  "Ab", "A",  "Bb", "B"};
    return NAMES[key.tonic];
}

const char *key_mode_name(Key key) {
    return key.minor ? "minor" : "major";
}

static int middle_tonic(Key key) {
    return key.tonic < 6 ? 60 + key.tonic : 48 + key.tonic;
}

int key_pitch(Key key, int semitones) {
    int interval = (semitones % 12 + 12) % 12;
    int bend = interval == 4 ? -1 : interval == 9 ? 1 : 0;
    return middle_tonic(key) + semitones + (key.minor ? bend : 0);
}

int key_step(Key key, int steps) {
    static const int SCALES[2][5] = {{0, 2, 4, 7, 9}, {0, 3, 5, 7, 10}};
    int step = (steps % 5 + 5) % 5;
    return middle_tonic(key) + (steps - step) / 5 * 12 + SCALES[key.minor][step];
}

double pitch_hertz(double pitch) {
    return 440 * exp2((pitch - 69) / 12);
}
