#include "analysis/analysis.h"

#include <stdlib.h>

#include "analysis/batch.h"
#include "base/memory.h"
#include "map/track.h"

/* What one worker has seen. They are added up at the end, so no two threads share a counter. */
typedef struct WorkerTally {
    RoleTally roles;
    int64_t losses[HEAT_CELLS][HEAT_CELLS];
} WorkerTally;

struct AnalysisRun {
    Study study;
    Batch batch;
    BatchRun *matches;
    int workers;
    Analysis *analysis;
    WorkerTally *tallies;
    int32_t *lengths;
};

static void widen(Point *low, Point *high, Point at, int32_t radius) {
    *low = (Point){min_i32(low->x, at.x - radius), min_i32(low->y, at.y - radius)};
    *high = (Point){max_i32(high->x, at.x + radius), max_i32(high->y, at.y + radius)};
}

static void lay_heat(Heat *heat, const Map *map) {
    Point low = map->stars[0].at, high = low;
    for (int i = 0; i < map->star_count; i++) {
        Track track = track_of(&map->stars[i]);
        widen(&low, &high, track.centre, track.radius);
    }
    for (int end = 0; end < 2; end++) {
        for (int i = 0; i < map->terrain.wall_count; i++) {
            widen(&low, &high, map->terrain.walls[i].ends[end], 0);
        }
        for (int i = 0; i < map->terrain.wormhole_count; i++) {
            widen(&low, &high, map->terrain.wormholes[i].mouths[end], 0);
        }
    }
    heat->cell =
        (max_i32(high.x - low.x, high.y - low.y) + 2 * STAR_SPACING * UNIT) / (HEAT_CELLS - 8);
    int32_t half = heat->cell * HEAT_CELLS / 2;
    heat->corner = (Point){(low.x + high.x) / 2 - half, (low.y + high.y) / 2 - half};
}

static void prepare(void *context, int index, MatchSetup *setup) {
    const Study *study = &((AnalysisRun *)context)->study;
    setup->map = study->map;
    setup->seed = study->seed + (uint64_t)index;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        setup->players[faction] = study->player;
    }
}

/* A nova does not say where in its circle each troop burned, so they are strewn over it. */
static void strew_burned(WorkerTally *tally, const Heat *heat, const Sim *sim, const Event *event) {
    const Nova *nova = sim->terrain.novas;
    while (!point_equals(nova->at, event->at) ||
           nova_next_firing(nova, sim->tick - 1) != sim->tick) {
        nova++;
    }
    Random random = {sim->seed + (uint64_t)sim->tick};
    for (int32_t left = event->count; left > 0;) {
        Point at = {nova->at.x + random_between(&random, -nova->radius, nova->radius),
                    nova->at.y + random_between(&random, -nova->radius, nova->radius)};
        if (point_within(at, nova->at, nova->radius)) {
            Point in = point_minus(at, heat->corner);
            if (min_i32(in.x, in.y) >= 0 && max_i32(in.x, in.y) / heat->cell < HEAT_CELLS) {
                tally->losses[in.y / heat->cell][in.x / heat->cell]++;
            }
            left--;
        }
    }
}

static void observe(void *context, int index, int worker, Match *match) {
    (void)index;
    const AnalysisRun *run = context;
    const Heat *heat = &run->analysis->heat;
    const Sim *sim = match_sim(match);
    WorkerTally *tally = &run->tallies[worker];
    roles_observe(&tally->roles, match);
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_NOVA) {
            strew_burned(tally, heat, sim, event);
        } else if (event->kind == EVENT_CLASH || event->kind == EVENT_HIT) {
            int column = clamp_i32((event->at.x - heat->corner.x) / heat->cell, 0, HEAT_CELLS - 1);
            int row = clamp_i32((event->at.y - heat->corner.y) / heat->cell, 0, HEAT_CELLS - 1);
            tally->losses[row][column] += event->count;
        }
    }
}

static void finish(void *context, int index, int done, const Match *match) {
    const AnalysisRun *run = context;
    const Sim *sim = match_sim(match);
    Analysis *analysis = run->analysis;
    analysis->matches++;
    analysis->wins[sim->winner] += sim->outcome == OUTCOME_WIN;
    analysis->draws += sim->outcome == OUTCOME_DRAW;
    analysis->stalemates += sim->outcome == OUTCOME_PLAYING;
    run->lengths[index] = sim->tick / TICKS_PER_BEAT;
    if (run->study.played) {
        run->study.played[index] = (StudyMatch){sim->outcome, sim->winner, sim->tick};
    }
    if (run->study.progress) {
        run->study.progress(run->study.context, done);
    }
}

static int by_length(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static void sum_up(const AnalysisRun *run, int workers) {
    Analysis *analysis = run->analysis;
    for (const WorkerTally *tally = run->tallies; tally < run->tallies + workers; tally++) {
        roles_add(&analysis->roles, &tally->roles.roles);
        for (int row = 0; row < HEAT_CELLS; row++) {
            for (int column = 0; column < HEAT_CELLS; column++) {
                analysis->heat.losses[row][column] += tally->losses[row][column];
            }
        }
    }
    for (int star = 0; star < analysis->star_count; star++) {
        int at = star;
        for (; at > 0 && analysis->roles.stars[analysis->busiest[at - 1]].falls <
                             analysis->roles.stars[star].falls;
             at--) {
            analysis->busiest[at] = analysis->busiest[at - 1];
        }
        analysis->busiest[at] = star;
    }
    int count = analysis->matches;
    qsort(run->lengths, (size_t)count, sizeof *run->lengths, by_length);
    analysis->shortest_tenth = run->lengths[count / 10];
    analysis->median = run->lengths[count / 2];
    analysis->longest_tenth = run->lengths[count - 1 - count / 10];
}

AnalysisRun *analysis_begin(const Study *study) {
    AnalysisRun *run = memory_new(1, sizeof *run);
    run->study = *study;
    run->batch = (Batch){.count = study->matches,
                         .beats = study->beats ? study->beats : MATCH_DEFAULT_BEATS,
                         .threads = study->threads,
                         .context = run,
                         .prepare = prepare,
                         .observe = observe,
                         .finish = finish,
                         .cancel = study->cancel};
    run->workers = batch_workers(&run->batch);
    run->tallies = memory_new((size_t)run->workers, sizeof(WorkerTally));
    run->lengths = memory_new((size_t)study->matches, sizeof(int32_t));
    run->analysis = memory_new(1, sizeof(Analysis));
    run->analysis->limit = run->batch.beats;
    run->analysis->star_count = study->map->star_count;
    lay_heat(&run->analysis->heat, study->map);
    run->matches = batch_begin(&run->batch);
    return run;
}

bool analysis_step(AnalysisRun *run) {
    return batch_step(run->matches);
}

Analysis *analysis_end(AnalysisRun *run, Error *error) {
    Analysis *analysis = run->analysis;
    bool done =
        batch_end(run->matches, error) && (analysis->matches == run->study.matches ||
                                           error_set(error, NULL, 0, "the analysis was stopped"));
    if (done) {
        sum_up(run, run->workers);
    } else {
        free(analysis);
    }
    free(run->tallies);
    free(run->lengths);
    free(run);
    return done ? analysis : NULL;
}

Analysis *analysis_run(const Study *study, Error *error) {
    return analysis_end(analysis_begin(study), error);
}
