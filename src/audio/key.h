/* Keys and pitches. A pitch is a MIDI note number: 60 is middle C, and 69 is 440 Hz. */
#pragma once

#include <stdbool.h>

/* All zeros is C major. */
typedef struct Key {
    int tonic; /* 0 for C to 11 for B */
    bool minor;
} Key;

/* Reads a key such as "D minor", "f# major", "Bbm" or "G". */
bool key_parse(const char *text, Key *key);

/* Reads a letter and any `#` or `b` as semitones above C. Returns the text after them, or NULL. */
const char *key_parse_note(const char *text, int *semitones);

/* The tonic's name, such as "Eb", and "major" or "minor". */
const char *key_tonic_name(Key key);
const char *key_mode_name(Key key);

/* The pitch `semitones` above the tonic that lies nearest middle C. Write the interval as in a
 * major key: a minor key bends its thirds and sixths into its own pentatonic scale. */
int key_pitch(Key key, int semitones);

/* The pitch `steps` up the key's pentatonic scale from that tonic. Those five notes suit every
 * chord of the key, so they can be laid over music whose chords are not known. */
int key_step(Key key, int steps);

double pitch_hertz(double pitch);
