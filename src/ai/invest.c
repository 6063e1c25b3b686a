#include "ai/invest.h"

#include <stdlib.h>

#include "ai/project.h"
#include "base/memory.h"

enum { MAX_REVIEWS = 24 }; /* bounds a turn's work on a large map */

/* Credits a target's worth to our star nearest to it. */
static void spread_lure(AiTurn *turn, const Project *project) {
    const StarLinks *links = &turn->links[project->star];
    for (int32_t i = 0; i < links->count && project->worth > 0; i++) {
        const StarLink *link = &links->from[i];
        StarSite *site = &turn->sites[link->star];
        if (site->fate.owner == turn->me && !site->doomed && link->toll < DEADLY_TOLL &&
            !(link->crosses & turn->sites[project->star].barred)) {
            site->lure = max_i32(site->lure, 1 + project->worth * 400 / (20 + link->beats));
            return;
        }
    }
}

static void fund(AiTurn *turn, const Project *project, const Gathering *gathering) {
    int32_t sent = gathering_commit(turn, gathering, project->beats, project->troops, false);
    if (sent > 0 && project->victim) {
        turn->memory->rival = project->victim;
    }
    const Outlook *now = &turn->forecast->now[project->star];
    if (now->owner != turn->me && sent > 0 && turn->sites[project->star].contender) {
        Note *note = &turn->notes[project->star];
        note->fed =
            min_i32(note->fed + (now->owner ? min_i32(sent, STAR_COST) / 2 : STAR_COST), MAX_FED);
    }
}

static int32_t best_of(const Project *projects, int32_t count) {
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++) {
        best = projects[i].rank > projects[best].rank ? i : best;
    }
    return best;
}

void invest_troops(AiTurn *turn) {
    Project *projects = memory_new(turn->sim->star_count, sizeof *projects);
    int32_t count = 0;
    Gathering gathering;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        projects[count] = project_plan(turn, star, &gathering);
        spread_lure(turn, &projects[count]);
        count += projects[count].score > 0;
    }
    /* Funding one project can only set the others back, so a project that is still the best after a
     * fresh look is the best of all. */
    for (int32_t review = 0; review < MAX_REVIEWS && count > 0; review++) {
        int32_t best = best_of(projects, count);
        Project *project = &projects[best];
        *project = project_plan(turn, project->star, &gathering);
        if (project->score > 0 && best_of(projects, count) != best) {
            continue;
        }
        if (project->score > 0) {
            fund(turn, project, &gathering);
        }
        *project = projects[--count];
    }
    free(projects);
}
