#include "match/phase_timer.h"

#include "platform/clock.h"

static void enter(Probe *probe, Phase phase) {
    PhaseTimer *timer = (PhaseTimer *)probe;
    int64_t now = clock_nanoseconds();
    if (timer->phase != PHASE_IDLE) {
        timer->nanoseconds[timer->phase] += now - timer->began;
        timer->ticks += phase == PHASE_IDLE;
    }
    timer->phase = phase;
    timer->began = now;
}

void phase_timer_reset(PhaseTimer *timer) {
    *timer = (PhaseTimer){.probe = {enter}, .phase = PHASE_IDLE};
}

int64_t phase_timer_total(const PhaseTimer *timer) {
    int64_t total = 0;
    for (int phase = 0; phase < PHASE_COUNT_OF; phase++) {
        total += timer->nanoseconds[phase];
    }
    return total;
}
