#include "audio/tick_pacer.h"

#include <math.h>

#include "sim/rules.h"

/* A frame longer than this many beats is a stall, and the rest of it is not made up. */
static const double LONGEST_FRAME = 0.5;

/* How much faster or slower the match may run while it rejoins the grid. */
static const double GLIDE = 0.3;

/* In ticks at speed 1: how near the horizon may come, and how unevenly it may move. */
static const double MARGIN = 3, UNEVENNESS = 16;

/* Returns the ticks that have passed in the music. */
static double begin_frame(Pacer *pacer, double beat, int32_t tick, int speed) {
    if (!pacer->started) {
        *pacer = (Pacer){.started = true, .beat = beat, .position = tick};
    }
    if (ceil(pacer->position) != tick) {
        pacer->position = tick;
    }
    double beats = fmin(fmax(beat - pacer->beat, 0), LONGEST_FRAME);
    pacer->beat = beat;
    return beats * ((double)speed * TICKS_PER_BEAT);
}

static Pace pace_of(const Pacer *pacer, int32_t tick) {
    double due = ceil(pacer->position);
    return (Pace){.ticks = (int32_t)due - tick, .fraction = (float)(1 - (due - pacer->position))};
}

Pace pacer_step(Pacer *pacer, double beat, int32_t tick, int speed) {
    double ticks_per_beat = (double)speed * TICKS_PER_BEAT;
    double advance = begin_frame(pacer, beat, tick, speed);

    /* The lag is measured afresh against the music on every frame, so no error can add up. */
    double lag = remainder(beat * ticks_per_beat - (pacer->position + advance), TICKS_PER_BEAT);
    double reach = advance * GLIDE;
    pacer->position += advance + fmin(fmax(lag, -reach), reach);
    return pace_of(pacer, tick);
}

Pace pacer_follow(Pacer *pacer, double beat, int32_t tick, int speed, int32_t horizon, bool last) {
    double advance = begin_frame(pacer, beat, tick, speed), reach = advance * GLIDE;
    double music = beat * speed * TICKS_PER_BEAT, latest = horizon - MARGIN * speed;
    double room = latest - (music - pacer->offset);
    if (room < 0 || room > TICKS_PER_BEAT + UNEVENNESS * speed) {
        pacer->offset = ceil((music - latest) / TICKS_PER_BEAT) * TICKS_PER_BEAT;
    }
    double lag = music - pacer->offset - (pacer->position + advance);
    pacer->fed = pacer->position < horizon &&
                 (pacer->fed || last || horizon - pacer->position >= UNEVENNESS * speed);
    if (pacer->fed) {
        bool far = lag > 2.0 * speed * TICKS_PER_BEAT;
        pacer->position += advance + (far ? lag : fmin(fmax(lag, -reach), reach));
        pacer->position = fmin(pacer->position, horizon);
    }
    return pace_of(pacer, tick);
}
