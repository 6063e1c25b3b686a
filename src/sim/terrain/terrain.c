#include "sim/terrain/terrain.h"

#include <stdlib.h>

enum { ONE = 1 << 30 };

static int32_t cycle_place(int64_t value, int32_t period) {
    return (int32_t)((value % period + period) % period);
}

/* ONE times the sine of a share of a quarter turn, by its series. It is good to a step of 1/UNIT
 * on the widest orbit. */
static int64_t quarter_sine(int64_t share) {
    int64_t angle = share * 1686629713 / ONE; /* ONE times half of pi */
    int64_t square = angle * angle / ONE;
    int64_t sum = ONE;
#pragma GCC unroll 6
    for (int64_t power = 13; power > 1; power -= 2) {
        sum = ONE - sum * square / ONE / (power * (power - 1));
    }
    return sum * angle / ONE;
}

static int32_t rounded(int64_t scaled) {
    return (int32_t)((scaled + (scaled < 0 ? -ONE : ONE) / 2) / ONE);
}

OrbitTurn orbit_turn(int32_t beats, int32_t tick) {
    int32_t quarter = abs(beats) * (TICKS_PER_BEAT / 4);
    int32_t phase = cycle_place(beats > 0 ? tick : -tick, 4 * quarter);
    int64_t share = (int64_t)(phase % quarter) * ONE / quarter;
    OrbitTurn turn = {quarter_sine(ONE - share), quarter_sine(share)};
    for (int32_t quarters = phase / quarter; quarters > 0; quarters--) {
        turn = (OrbitTurn){-turn.sine, turn.cosine};
    }
    return turn;
}

Point orbit_turned(OrbitTurn turn, Point centre, Point home) {
    Point arm = {home.x - centre.x, home.y - centre.y};
    return (Point){centre.x + rounded(arm.x * turn.cosine - arm.y * turn.sine),
                   centre.y + rounded(arm.x * turn.sine + arm.y * turn.cosine)};
}

static int32_t gate_beat(const Wall *gate, int32_t tick) {
    return cycle_place((int64_t)(tick / TICKS_PER_BEAT) + gate->shift, gate->open + gate->shut);
}

bool wall_is_shut(const Wall *wall, int32_t tick) {
    return !wall_is_gate(wall) || gate_beat(wall, tick) >= wall->open;
}

int32_t gate_next_change(const Wall *gate, int32_t tick) {
    int32_t beat = gate_beat(gate, tick);
    int32_t left = (beat < gate->open ? gate->open : gate->open + gate->shut) - beat;
    return (tick / TICKS_PER_BEAT + left) * TICKS_PER_BEAT;
}

int32_t nova_next_firing(const Nova *nova, int32_t tick) {
    int32_t beat = tick / TICKS_PER_BEAT + 1;
    return (beat + cycle_place(-((int64_t)beat + nova->shift), nova->every)) * TICKS_PER_BEAT;
}
