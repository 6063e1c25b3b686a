#include "audio/tick_pacer.h"

#include <math.h>

#include "sim/rules.h"

/* A frame longer than this many beats is a stall, and the rest of it is not made up. */
static const double LONGEST_FRAME = 0.5;

/* How much faster or slower the match may run while it rejoins the grid. */
static const double GLIDE = 0.3;

Pace pacer_step(Pacer *pacer, double beat, int32_t tick, int speed) {
    if (!pacer->started) {
        *pacer = (Pacer){.started = true, .beat = beat, .position = tick};
    }
    if (ceil(pacer->position) != tick) {
        pacer->position = tick;
    }
    double ticks_per_beat = (double)speed * TICKS_PER_BEAT;
    double advance = fmin(fmax(beat - pacer->beat, 0), LONGEST_FRAME) * ticks_per_beat;
    pacer->beat = beat;

    /* The lag is measured afresh against the music on every frame, so no error can add up. */
    double lag = remainder(beat * ticks_per_beat - (pacer->position + advance), TICKS_PER_BEAT);
    double reach = advance * GLIDE;
    pacer->position += advance + fmin(fmax(lag, -reach), reach);

    double due = ceil(pacer->position);
    return (Pace){.ticks = (int32_t)due - tick,
                  .fraction = (float)(1 - (due - pacer->position)),
                  .match_beat = pacer->position / TICKS_PER_BEAT,
                  .on_grid = speed > 0 && fabs(lag) <= reach + 1e-6};
}
