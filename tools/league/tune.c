#include "league/tune.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    NUMBERS = sizeof(Tuning) / sizeof(int32_t),
    ROUND = 16, /* pairs that are played from one set of numbers */
    SIZE_LIMIT = 1 << 16,
};
static const double RATE = 0.04; /* nudges moved for a match won rather than lost */

typedef struct Tuner {
    const League *league;
    const Personality *personality;
    bool three;
    double values[NUMBERS], nudges[NUMBERS];
    double gains[ROUND];
    int wins[ROUND];
} Tuner;

static int direction(int pair, int number) {
    return hash_mix((uint64_t)pair, (uint64_t)number) >> 63 ? 1 : -1;
}

static Tunings nudged(const Tuner *tuner, int pair, int way) {
    int32_t numbers[NUMBERS];
    for (int i = 0; i < NUMBERS; i++) {
        numbers[i] =
            (int32_t)lround(tuner->values[i] + way * direction(pair, i) * tuner->nudges[i]);
    }
    Tunings tunings = tuned;
    memcpy(&tunings.by_sides[tuner->three], numbers, sizeof numbers);
    return tunings;
}

/* A quick win counts for more than a slow one, and a slow loss for more than a quick one. */
static double play(const Tuner *tuner, int pair, int way) {
    Bout bout = league_enter(tuner->league, pair, tuner->personality);
    const Sim *sim = match_sim(bout.match);
    Tunings tunings = nudged(tuner, pair, way);
    ai_try_tunings(bout.ai, &tunings);
    league_play_out(bout, MATCH_DEFAULT_BEATS);
    double length = fmin(1, sim->tick / (2000.0 * TICKS_PER_BEAT));
    double score = sim->winner == bout.seat ? 1 - 0.45 * length : 0.15 * length;
    league_leave(bout);
    return score;
}

static void play_pair(void *context, int pair) {
    Tuner *tuner = context;
    double up = play(tuner, pair, 1), down = play(tuner, pair, -1);
    tuner->gains[pair % ROUND] = up - down;
    tuner->wins[pair % ROUND] = (up > 0.5) + (down > 0.5);
}

/* A number that starts above 0 stays so. */
static void learn(Tuner *tuner, int pair, const int32_t *start) {
    for (int i = 0; i < NUMBERS; i++) {
        tuner->values[i] +=
            RATE * tuner->gains[pair % ROUND] * direction(pair, i) * tuner->nudges[i];
        tuner->values[i] = start[i] > 0 ? fmax(tuner->values[i], 1) : tuner->values[i];
    }
}

/* The file has a line `.name = number,` for each, in order. */
static bool write_numbers(const Tuner *tuner, const char *path, Error *error) {
    size_t size;
    char *old = file_read(path, SIZE_LIMIT, &size, error);
    if (!old) {
        return false;
    }
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    int index = tuner->three ? -NUMBERS : 0;
    for (char *next = old; *next;) {
        const char *line = text_take_line(&next), *equals = strchr(line, '=');
        bool number = equals && line[strspn(line, " ")] == '.';
        if (number && index >= 0 && index < NUMBERS) {
            fprintf(out, "%.*s= %ld,\n", (int)(equals - line), line, lround(tuner->values[index]));
        } else {
            fprintf(out, "%s\n", line);
        }
        index += number;
    }
    char *text = text_stream_end(&stream);
    bool ok = file_write(path, text, strlen(text), error);
    free(text);
    free(old);
    return ok;
}

bool tune_mind(const League *league, const char *who, int pairs, const char *path, Error *error) {
    Personality *personality = personality_load(who, error);
    if (!personality) {
        return false;
    }
    Tuner tuner = {league, personality, .three = league->maps[0]->factions == MAX_FACTIONS};
    int32_t start[NUMBERS];
    memcpy(start, &tuned.by_sides[tuner.three], sizeof start);
    for (int i = 0; i < NUMBERS; i++) {
        tuner.values[i] = start[i];
        tuner.nudges[i] = 4 + abs(start[i]) / 8.0;
    }
    int wins = 0, played = 0;
    for (; played < pairs; played += ROUND) {
        league_share(play_pair, &tuner, played, played + ROUND);
        for (int pair = played; pair < played + ROUND; pair++) {
            learn(&tuner, pair, start);
            wins += tuner.wins[pair % ROUND];
        }
    }
    printf("%s won %d of %d matches on the way\n", who, wins, 2 * played);
    personality_destroy(personality);
    return write_numbers(&tuner, path, error);
}
