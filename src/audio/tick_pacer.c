#include "audio/tick_pacer.h"

#include <math.h>

#include "sim/rules.h"

/* A frame longer than this many beats is a stall, and the rest of it is not made up. */
static const double LONGEST_FRAME = 0.5;

/* How much faster or slower the match may run while it rejoins the grid. */
static const double GLIDE = 0.3;

/* In beats: what is kept in hand besides the worst lag, and for how long that is remembered. */
static const double MARGIN = 0.04, MEMORY = 4;

/* In beats: how far the music may be out, and for how long; and its rest after it has skipped. */
static const double OFF_GRID = 0.1, PATIENCE = 3, REST = 30;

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

Pace pacer_follow(Pacer *pacer, double seconds, int32_t tick, int speed, int32_t horizon,
                  bool halted) {
    double beat = seconds * BEATS_PER_SECOND, ticks_per_beat = (double)speed * TICKS_PER_BEAT;
    double advance = begin_frame(pacer, beat, tick, speed), reach = advance * GLIDE;
    double lag = beat - horizon / ticks_per_beat;
    /* After a stop, or a change of speed, what was measured before says nothing. */
    if (halted || fabs(lag - fmax(pacer->lags[0], pacer->lags[1])) > 2) {
        pacer->lags[0] = pacer->lags[1] = lag;
    }
    if (beat > pacer->lags_since + MEMORY) {
        pacer->lags[1] = pacer->lags[0];
        pacer->lags[0] = lag;
        pacer->lags_since = beat;
    }
    pacer->lags[0] = fmax(pacer->lags[0], lag);
    double wanted = (beat - fmax(pacer->lags[0], pacer->lags[1]) - MARGIN) * ticks_per_beat;
    double behind = wanted - (pacer->position + advance);
    double step = behind > ticks_per_beat ? behind : fmin(fmax(behind, halted ? 0 : -reach), reach);
    pacer->fed = pacer->position < horizon;
    pacer->position = fmin(pacer->position + advance + step, horizon);
    return pace_of(pacer, tick);
}

double pacer_lead_music(Pacer *pacer, double beat, int speed) {
    double ahead = remainder(pacer->position / TICKS_PER_BEAT - beat * speed, 1) / speed;
    if (!pacer->fed || fabs(ahead) < OFF_GRID || pacer->on_grid == 0) {
        pacer->on_grid = fmax(pacer->on_grid, beat);
    }
    if (beat < pacer->on_grid + PATIENCE) {
        return 0;
    }
    pacer->on_grid = beat + REST;
    return ahead > 0 ? ahead : ahead + 1.0 / speed;
}
