#include "ticks.h"

#include <math.h>
#include <sys/resource.h>
#include <time.h>

#include "base/memory.h"
#include "match/phase_timer.h"
#include "pace.h"
#include "platform/clock.h"

/* Ticks count as having as many troops if they fall in the same band, each this much wider. */
#define BAND_RATIO 1.25

/* Reading the usage or the pace takes as long as a small tick, so it is done no more often. */
enum { USAGE_NANOSECONDS = 50000, PACE_NANOSECONDS = 2000000 };

/* A pace within this ratio of the quiet one is as good. */
#define QUIET_RATIO 1.1

/* A phase timer that also writes the trace. */
typedef struct Watch {
    Probe probe;
    PhaseTimer timer;
    Trace *trace;
} Watch;

static void watch_enter(Probe *probe, Phase phase) {
    Watch *watch = (Watch *)probe;
    Phase ended = watch->timer.phase;
    int64_t began = watch->timer.began;
    watch->timer.probe.enter(&watch->timer.probe, phase);
    if (ended != PHASE_IDLE) {
        trace_span(watch->trace, phase_name(ended), began, watch->timer.began);
    }
}

typedef struct Usage {
    int64_t read_at;
    double nanoseconds; /* on the processor */
    long sleeps, evictions;
} Usage;

static Usage usage_now(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (Usage){clock_nanoseconds(), (double)clock() * 1e9 / CLOCKS_PER_SEC, usage.ru_nvcsw,
                   usage.ru_nivcsw};
}

/* A lone thread is not charged for the time in which another program had its core. It is charged
 * for a sleep, and threads are for waiting on each other. */
static double own_time(Usage *usage, int64_t began, int64_t ended, int threads) {
    double wall = (double)(ended - began);
    if (threads > 1 || ended - usage->read_at < USAGE_NANOSECONDS) {
        return wall;
    }
    Usage before = *usage;
    *usage = usage_now();
    bool evicted = usage->evictions > before.evictions && usage->sleeps == before.sleeps;
    return evicted ? fmin(wall, usage->nanoseconds - before.nanoseconds) : wall;
}

/* The time that was lost to another program is taken from the longest part, where it must be. */
static void note_parts(Tick *tick, const PhaseTimer *timer, int64_t wall) {
    tick->parts[PART_PLAYERS] = (float)(wall - phase_timer_total(timer));
    float *longest = &tick->parts[PART_PLAYERS];
    for (int phase = 0; phase < PHASE_COUNT_OF; phase++) {
        tick->parts[phase] = (float)timer->nanoseconds[phase];
        longest = tick->parts[phase] > *longest ? &tick->parts[phase] : longest;
    }
    *longest = (float)fmax(*longest - ((double)wall - tick->nanoseconds), 0);
}

static void append(Ticks *ticks, const Tick *tick) {
    ticks->items = memory_reserve(ticks->items, &ticks->capacity, ticks->count + 1, sizeof *tick);
    ticks->items[ticks->count++] = *tick;
}

static float note_pace(Samples *paces, int threads) {
    double pace = threads == 1 ? pace_read() : 0;
    samples_add(paces, pace);
    return (float)pace;
}

Playing ticks_play(Run *run, int threads, bool watched, Trace *trace, Samples *paces) {
    Playing playing = {0};
    Watch watch = {.probe = {watch_enter}, .trace = trace};
    sim_use_probe(run_sim(run), watched ? &watch.probe : NULL);
    float pace = note_pace(paces, threads);
    Usage first = usage_now();
    int64_t paced_at = first.read_at;
    for (Usage usage = first;;) {
        phase_timer_reset(&watch.timer);
        int64_t before = sim_troops_alive(run_sim(run));
        int64_t began = clock_nanoseconds();
        if (!run_tick(run)) {
            break;
        }
        int64_t ended = clock_nanoseconds();
        Tick tick = {.nanoseconds = own_time(&usage, began, ended, threads),
                     .troops = fmax((double)before, (double)sim_troops_alive(run_sim(run)))};
        tick.pace = pace;
        if (ended - paced_at > PACE_NANOSECONDS) {
            pace = note_pace(paces, threads);
            paced_at = ended;
            tick.pace = fminf(tick.pace, pace);
        }
        if (watched) {
            note_parts(&tick, &watch.timer, ended - began);
        }
        append(&playing.ticks, &tick);
        playing.wall_nanoseconds += (double)(ended - began);
        playing.troops += tick.troops;
    }
    /* The processor's clock also runs between the ticks, where their own times do not. */
    playing.processor_nanoseconds = fmin(usage_now().nanoseconds - first.nanoseconds,
                                         threads * ticks_total(&playing.ticks).nanoseconds);
    sim_use_probe(run_sim(run), NULL);
    return playing;
}

static bool is_watched(const Tick *tick) {
    float sum = 0;
    for (int part = 0; part < PARTS; part++) {
        sum += tick->parts[part];
    }
    return sum > 0;
}

void ticks_keep_best(Ticks *best, const Ticks *played) {
    for (int i = 0; i < played->count; i++) {
        const Tick *tick = &played->items[i];
        if (i == best->count) {
            append(best, tick);
        }
        Tick *kept = &best->items[i];
        if (tick->nanoseconds * kept->troops < kept->nanoseconds * tick->troops) {
            kept->nanoseconds = tick->nanoseconds;
            kept->troops = tick->troops;
            kept->pace = tick->pace;
        }
        bool known = is_watched(kept);
        for (int part = 0, watched = is_watched(tick); watched && part < PARTS; part++) {
            kept->parts[part] =
                known ? fminf(kept->parts[part], tick->parts[part]) : tick->parts[part];
        }
    }
}

Tick ticks_total(const Ticks *ticks) {
    Tick total = {0};
    for (int i = 0; i < ticks->count; i++) {
        const Tick *tick = &ticks->items[i];
        total.nanoseconds += tick->nanoseconds;
        total.troops += tick->troops;
        for (int part = 0; part < PARTS; part++) {
            total.parts[part] += tick->parts[part];
        }
    }
    return total;
}

double ticks_cost(const Ticks *ticks, double quiet_pace) {
    double nanoseconds = 0;
    for (int i = 0; i < ticks->count; i++) {
        const Tick *tick = &ticks->items[i];
        bool slowed = quiet_pace > 0 && tick->pace > QUIET_RATIO * quiet_pace;
        nanoseconds += tick->nanoseconds * (slowed ? quiet_pace / tick->pace : 1);
    }
    return nanoseconds / fmax(ticks_total(ticks).troops, 1);
}

double ticks_spike(const Ticks *ticks) {
    Samples bands[96] = {0};
    for (int i = 0; i < ticks->count; i++) {
        const Tick *tick = &ticks->items[i];
        double troops = fmax(tick->troops, 1);
        samples_add(&bands[(int)(log(troops) / log(BAND_RATIO))], tick->nanoseconds / troops);
    }
    double worst = 0;
    for (Samples *band = bands; band < bands + COUNT_OF(bands); band++) {
        if (band->count > 0) {
            worst = fmax(worst, samples_quantile(band, 1) / samples_quantile(band, 0.5));
        }
        samples_free(band);
    }
    return worst;
}

const char *ticks_part_name(int part) {
    return part == PART_PLAYERS ? "players" : phase_name((Phase)part);
}
