/* The composer's instruments, all synthesised: struck, held and drummed. */
#pragma once

#include "audio/tempo.h"
#include "sim/fixed.h"

typedef struct Note {
    int start, length; /* in sixteenths */
    int pitch;
    float force; /* 1 is usual; more is louder and brighter */
} Note;

/* The sound from a note's first frame to the end of the track. */
typedef struct Take {
    Stereo *sound;
    int frames;
    float pan, width;
    Random *random;
} Take;

typedef struct Instrument Instrument;

/* NULL if there is none of that name. */
const Instrument *instrument_find(const char *name);

/* Adds one note to the take. */
void instrument_play(const Instrument *instrument, Note note, Take take);
