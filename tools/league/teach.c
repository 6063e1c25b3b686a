#include "league/teach.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "league/pupil.h"

enum {
    ROUND = 8,   /* matches between steps */
    BEATS = 640, /* most matches are as good as decided by then */
};
static const float RATE = 0.002F;

typedef struct School {
    const League *league;
    const Personality *personality;
    Instincts instincts;
    Pupil pupil;
    Trial trials[ROUND];
} School;

static void play_trial(void *context, int number) {
    School *school = context;
    Trial *trial = &school->trials[number % ROUND];
    *trial = (Trial){&school->instincts, school->league->maps[0]->factions, .random = {number}};
    Bout bout = league_enter(school->league, number, school->personality);
    const Sim *sim = match_sim(bout.match);
    ai_try_urges(bout.ai, trial_urge, trial);
    league_play_out(bout, BEATS);
    if (sim->winner || sim->factions[bout.seat].out) {
        trial_end(trial, sim->winner == bout.seat);
    }
    league_leave(bout);
}

static void write_row(FILE *out, const int16_t *weights, int count) {
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%d", i ? ", " : "{", weights[i]);
    }
    fputs("},\n", out);
}

static bool write_instincts(const Instincts by_sides[2], const char *path, Error *error) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fputs("/* Learned by play: tools/league/teach moves them on. */\n"
          "#include \"ai/instinct.h\"\n\nconst Instincts learned[2] = {",
          out);
    for (const Instincts *instincts = by_sides; instincts < by_sides + 2; instincts++) {
        fputs("{{", out);
        for (int cell = 0; cell < INSTINCT_CELLS; cell++) {
            write_row(out, instincts->cells[cell], SENSE_COUNT);
        }
        fputs("}, {", out);
        for (int kind = 0; kind < STAR_KINDS; kind++) {
            fputs("{", out);
            for (int urge = 0; urge < URGE_COUNT; urge++) {
                write_row(out, instincts->urges[kind][urge], INSTINCT_CELLS);
            }
            fputs("},", out);
        }
        fputs("}},", out);
    }
    fputs("};\n", out);
    char *text = text_stream_end(&stream);
    bool ok = file_write(path, text, strlen(text), error);
    free(text);
    return ok;
}

bool teach_instincts(const League *league, const char *who, int matches, const char *path,
                     Error *error) {
    Personality *personality = personality_load(who, error);
    if (!personality) {
        return false;
    }
    Instincts by_sides[2] = {learned[0], learned[1]};
    Instincts *taught = &by_sides[league->maps[0]->factions == MAX_FACTIONS];
    School *school = memory_new(1, sizeof *school);
    school->league = league;
    school->personality = personality;
    pupil_start(&school->pupil, taught);
    for (int played = 0; played < matches; played += ROUND) {
        school->instincts = pupil_round(&school->pupil.weights);
        league_share(play_trial, school, played, played + ROUND);
        for (int i = 0; i < ROUND; i++) {
            pupil_hear(&school->pupil, &school->trials[i]);
        }
        pupil_step(&school->pupil, RATE);
    }
    *taught = pupil_round(&school->pupil.mean_weights);
    free(school);
    personality_destroy(personality);
    return write_instincts(by_sides, path, error);
}
