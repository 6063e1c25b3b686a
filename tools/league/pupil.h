/* Learns instincts by policy gradient. In a trial each urge is nudged at random for a spell, and
 * the weights then move toward the nudges after which the judge's odds rose. */
#pragma once

#include "ai/instinct.h"

enum { WEIGHT_COUNT = sizeof(Instincts) / sizeof(int16_t) };

/* As in Instincts. */
typedef union Weights {
    struct {
        float cells[INSTINCT_CELLS][SENSE_COUNT];
        float urges[STAR_KINDS][URGE_COUNT][INSTINCT_CELLS];
    };
    float all[WEIGHT_COUNT];
} Weights;

/* One faction in one match. It starts as zeros but for the first three. */
typedef struct Trial {
    const Instincts *instincts;
    int32_t sides; /* it learns only while so many are playing */
    Random random;

    int32_t spells;
    float value;
    float held[CHART_STARS][URGE_COUNT], nudges[CHART_STARS][URGE_COUNT];
    Weights credit; /* what the next change of value is put down to */
    Weights slope;
    float sensed[SENSE_COUNT], stars; /* sums, for the senses' means */
} Trial;

/* An Urging, with a Trial as its context. */
void trial_urge(void *context, const Position *position, const StarReach *reach, Stance *stance);

/* For a match that was played to its end. */
void trial_end(Trial *trial, bool won);

typedef struct Pupil {
    Weights weights, mean_weights;
    Weights slope, momentum, variance;
    float sensed[SENSE_COUNT], stars;
    int steps;
} Pupil;

void pupil_start(Pupil *pupil, const Instincts *instincts);
void pupil_hear(Pupil *pupil, const Trial *trial);

/* Moves the weights by what it has heard since the last step. */
void pupil_step(Pupil *pupil, float rate);

Instincts pupil_round(const Weights *weights);
