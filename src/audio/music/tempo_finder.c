#include "audio/music/tempo_finder.h"

#include <complex.h>
#include <math.h>
#include <stddef.h>

enum { SLOWEST = 84, FASTEST = 168, FEWEST_ONSETS = 8, PLACES = 250 };

/* In seconds. */
static const double NEAR = 0.02;      /* an onset this close to the grid is on it */
static const double TOLERANCE = 0.03; /* a beat this far out is heard to be out */
static const double COARSE_SPAN = 20; /* short enough that steps of 0.1 BPM miss nothing */
static const double STRETCH = 12;

/* How strongly the onsets recur on a tempo's beats, eighths and sixteenths, judged a span at a
 * time. */
static double strength(const Onsets *onsets, double tempo, double span) {
    double total = 0;
    for (int i = 0; i < onsets->count;) {
        double complex sums[3] = {0};
        for (double end = onsets->items[i].time + span;
             i < onsets->count && onsets->items[i].time < end; i++) {
            double complex turn = cexp(2 * M_PI * I * onsets->items[i].time * tempo / 60);
            for (int level = 0; level < 3; level++) {
                sums[level] += turn * (double)onsets->items[i].weight;
                turn *= turn;
            }
        }
        total += cabs(sums[0]) + cabs(sums[1]) + cabs(sums[2]);
    }
    return total;
}

static double best_tempo(const Onsets *onsets, double low, double high, double step, double span) {
    double best = low;
    double most = 0;
    for (int i = 0; low + i * step <= high; i++) {
        double found = strength(onsets, low + i * step, span);
        if (found > most) {
            most = found;
            best = low + i * step;
        }
    }
    return best;
}

/* The place in the beat where the most weight falls, with a little credit for its sixteenths. */
static double best_phase(const Onsets *onsets, double beat) {
    double best = 0;
    double most = 0;
    for (int place = 0; place < PLACES; place++) {
        double phase = beat * place / PLACES;
        double sum = 0;
        for (int i = 0; i < onsets->count; i++) {
            Onset onset = onsets->items[i];
            double on_beat = 1 - fabs(remainder(onset.time - phase, beat)) / NEAR;
            double on_sixteenth = 1 - fabs(remainder(onset.time - phase, beat / 4)) / NEAR;
            sum += onset.weight * (fmax(on_beat, 0) + 0.5 * fmax(on_sixteenth, 0));
        }
        if (sum > most) {
            most = sum;
            best = phase;
        }
    }
    return best;
}

/* The worst offset from the grid among the stretches that have a clear one. */
static double wander(const Onsets *onsets, double phase, double sixteenth) {
    double worst = 0;
    for (int first = 0, i = 0; first < onsets->count; first = i) {
        double complex sum = 0;
        double weight = 0;
        for (; i < onsets->count && onsets->items[i].time < onsets->items[first].time + STRETCH;
             i++) {
            Onset onset = onsets->items[i];
            sum += (double)onset.weight * cexp(2 * M_PI * I * (onset.time - phase) / sixteenth);
            weight += onset.weight;
        }
        if (i - first >= FEWEST_ONSETS && cabs(sum) > 0.6 * weight) {
            worst = fmax(worst, fabs(carg(sum)) / (2 * M_PI) * sixteenth);
        }
    }
    return worst;
}

static double share_on_grid(const Onsets *onsets, double phase, double sixteenth) {
    double near = 0;
    double all = 0;
    for (int i = 0; i < onsets->count; i++) {
        Onset onset = onsets->items[i];
        near += fabs(remainder(onset.time - phase, sixteenth)) <= NEAR ? onset.weight : 0;
        all += onset.weight;
    }
    return near / all;
}

/* By chance a third of the weight is near some sixteenth; and the fewer the onsets that matter, the
 * better some tempo or other will suit them. */
static double least_on_grid(const Onsets *onsets) {
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < onsets->count; i++) {
        sum += onsets->items[i].weight;
        squares += onsets->items[i].weight * onsets->items[i].weight;
    }
    return fmax(0.55, 0.32 + 1.8 * sqrt(squares) / sum);
}

TempoFit tempo_find(const Onsets *onsets) {
    if (onsets->count < FEWEST_ONSETS) {
        return (TempoFit){0};
    }
    double rough = best_tempo(onsets, SLOWEST, FASTEST, 0.1, COARSE_SPAN);
    double tempo = best_tempo(onsets, rough - 0.2, rough + 0.2, 0.001, INFINITY);
    double beat = 60 / tempo;
    double phase = best_phase(onsets, beat);
    double first = phase + beat * ceil((onsets->first_sound - 2 * TOLERANCE - phase) / beat);
    double on_grid = share_on_grid(onsets, phase, beat / 4);
    return (TempoFit){.found = on_grid >= least_on_grid(onsets),
                      .tempo = tempo,
                      .first_beat = fmax(first, 0),
                      .drift = (onsets->seconds - first) * (1 - tempo / 120),
                      .wander = wander(onsets, phase, beat / 4),
                      .on_grid = on_grid};
}

const char *tempo_fault(TempoFit pulse) {
    if (!pulse.found) {
        return "no steady beat was found in it";
    }
    if (fabs(pulse.drift) > TOLERANCE) {
        return "it drifts off the game's beat; stretch it to exactly 120 BPM";
    }
    return pulse.wander > TOLERANCE ? "its tempo is not steady; it must hold 120 BPM throughout"
                                    : NULL;
}
