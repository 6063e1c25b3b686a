#include "match/history.h"

/* Enough for the longest match that a 32-bit tick can count. */
enum { MAX_HALVINGS = 20 };

static bool is_due(const History *history, const Sim *sim) {
    return sim->tick % (TICKS_PER_BEAT << history->halvings) == 0 ||
           sim->outcome != OUTCOME_PLAYING;
}

static void halve(History *history) {
    history->count /= 2;
    for (int i = 0; i < history->count; i++) {
        history->samples[i] = history->samples[2 * i];
    }
    history->halvings = min_i32(history->halvings + 1, MAX_HALVINGS);
}

void history_note(History *history, const Sim *sim) {
    if (!is_due(history, sim)) {
        return;
    }
    if (history->count && history->samples[history->count - 1].tick == sim->tick) {
        history->count--;
    }
    if (history->count == HISTORY_LIMIT) {
        halve(history);
    }
    HistorySample *sample = &history->samples[history->count++];
    sample->tick = sim->tick;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        sample->troops[f] = (int32_t)sim->factions[f].alive;
        sample->stars[f] = sim->factions[f].stars;
    }
}

void history_write(const History *history, Bytes *bytes) {
    bytes_put_i32(bytes, history->count);
    bytes_put_i32(bytes, history->halvings);
    for (int i = 0; i < history->count; i++) {
        const HistorySample *sample = &history->samples[i];
        bytes_put_i32(bytes, sample->tick);
        for (int f = 1; f <= MAX_FACTIONS; f++) {
            bytes_put_i32(bytes, sample->troops[f]);
            bytes_put_i32(bytes, sample->stars[f]);
        }
    }
}

void history_read(History *history, Reader *reader) {
    history->count = reader_between(reader, 1, HISTORY_LIMIT);
    history->halvings = reader_between(reader, 0, MAX_HALVINGS);
    for (int i = 0; i < history->count; i++) {
        HistorySample *sample = &history->samples[i];
        sample->tick = reader_between(reader, i ? sample[-1].tick : 0, INT32_MAX);
        for (int f = 1; f <= MAX_FACTIONS; f++) {
            sample->troops[f] = reader_between(reader, 0, INT32_MAX);
            sample->stars[f] = reader_between(reader, 0, MAX_STARS);
        }
    }
}
