#include "ai/instinct.h"

static inline int32_t weighed(const int16_t *weights, const int16_t *values, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += weights[i] * values[i];
    }
    return sum / WEIGHT_ONE;
}

void instinct_excite(const Instincts *instincts, const int16_t *senses,
                     int16_t cells[INSTINCT_CELLS]) {
    for (int cell = 0; cell < INSTINCT_CELLS; cell++) {
        cells[cell] =
            (int16_t)clamp_i32(weighed(instincts->cells[cell], senses, SENSE_COUNT), 0, FULL_CELL);
    }
}

void instinct_feel(const Instincts *instincts, const int16_t *senses, int16_t urges[URGE_COUNT]) {
    int16_t cells[INSTINCT_CELLS];
    instinct_excite(instincts, senses, cells);
    for (int urge = 0; urge < URGE_COUNT; urge++) {
        int32_t felt =
            weighed(instincts->urges[instinct_kind(senses)][urge], cells, INSTINCT_CELLS);
        urges[urge] = (int16_t)clamp_i32(felt * 100 / SENSE_ONE, -MOST_URGE, MOST_URGE);
    }
}

void instinct_urge(const Position *position, const StarReach *reach, Stance *stance) {
    if (!traits_have_instinct(stance->traits)) {
        return;
    }
    Senses senses;
    senses_take(&senses, position, reach, stance);
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        instinct_feel(&learned[position_sides(position) == MAX_FACTIONS], senses.of[star],
                      stance->intents[star].urges);
    }
}
