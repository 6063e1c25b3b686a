#include "ai/model/reach.h"

#include <string.h>

enum {
    LEVEL_POWER = 40, /* in troops */
    MOST_POWER = 8000,
    FAINT_POWER = 4000, /* that of a new star about four spacings off */
};

/* A force's rank at each star is how many others are nearer, which needs no branch. */
static void rank_forces(StarReach *reach, const Position *position, const uint8_t *forces,
                        int32_t count, int32_t start) {
    int32_t lanes = position->chart->lanes;
    Times ranks[MOST_FORCES];
    const int16_t *times[MOST_FORCES];
    for (int32_t i = 0; i < count; i++) {
        times[i] = position_times(position, forces[i])->ticks;
        memset(&ranks[i], 0, sizeof *ranks);
        for (int32_t j = 0; j < i; j++) {
            int16_t *restrict own = ranks[i].ticks, *restrict other = ranks[j].ticks;
            for (int32_t star = 0; star < (lanes & ~7); star++) {
                int16_t later = times[i][star] >= times[j][star];
                own[star] = (int16_t)(own[star] + later);
                other[star] = (int16_t)(other[star] + 1 - later);
            }
        }
    }
    for (int32_t i = 0; i < count; i++) {
        for (int32_t star = 0; star < position->chart->star_count; star++) {
            reach->comers[star][start + ranks[i].ticks[star]] = (Comer){times[i][star], forces[i]};
        }
    }
}

/* Power falls to a quarter at two spacings, and to nothing at seven. */
static void add_power(const Position *position, int32_t force, int32_t troops, int32_t *power) {
    const int16_t *ticks = position_times(position, force)->ticks;
    uint16_t fading =
        (uint16_t)min_i32(65535 * 16 / (7 * max_i32(position->chart->spacing, 200)), 65535);
    int16_t most = (int16_t)(65535 / fading);
    int16_t weight = (int16_t)min_i32(troops, MOST_POWER);
    for (int32_t star = 0; star < (position->chart->lanes & ~7); star++) {
        int16_t far = (int16_t)(ticks[star] >> 4);
        uint16_t near = (uint16_t)(65535 - (far < most ? far : most) * fading);
        near = (uint16_t)((uint32_t)near * near >> 16);
        near = (uint16_t)((uint32_t)near * near >> 16);
        power[star] += weight * (int16_t)((near >> 6) + 1);
    }
}

void reach_find(StarReach *reach, const Position *position) {
    uint8_t forces[FACTION_SLOTS][MOST_FORCES] = {0};
    int32_t counts[FACTION_SLOTS] = {0};
    memset(reach->sway, 0, sizeof reach->sway);
    for (int32_t i = 0; i < position->force_count; i++) {
        const Force *force = &position->forces[i];
        int32_t rate = reach->rates[i] = position_rate(position, i);
        if (force->count > 0 || rate > 0) {
            forces[force->owner][counts[force->owner]++] = (uint8_t)i;
            add_power(position, i, force->count + LEVEL_POWER * rate, reach->sway[force->owner]);
        }
    }
    reach->starts[1] = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        rank_forces(reach, position, forces[faction], counts[faction], reach->starts[faction]);
        reach->starts[faction + 1] = reach->starts[faction] + counts[faction];
    }
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        int64_t all = 1LL + reach->sway[1][star] + reach->sway[2][star] + reach->sway[3][star];
        reach->presence[star] = (int32_t)(WHOLE_SWAY * all / (all + FAINT_POWER));
        int64_t share = ((int64_t)WHOLE_SWAY << 32) / all;
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            reach->sway[faction][star] = (int32_t)(reach->sway[faction][star] * share >> 32);
        }
    }
}
