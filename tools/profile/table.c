/* The results as text tables. */
#include "result.h"

#include <stdio.h>

#define EACH_RESULT(result)                                                                        \
    for (const Result *(result) = results->items; (result) < results->items + results->count;      \
         (result)++)

static void print_heading(const char *title) {
    printf("\n%s\n%-9s %9s %7s", title, "scene", "troops", "threads");
}

static void print_case(const Result *result) {
    double troops = result->which.scene < SCENE_MATCH ? result->which.troops : result->mean_troops;
    printf("\n%-9s %9.0f %7d", scene_name(result->which.scene), troops, result->which.threads);
}

static void print_phases(const Results *results) {
    print_heading("The whole tick, in ns a troop");
    for (int phase = 0; phase < PHASE_COUNT_OF; phase++) {
        printf(" %7s", phase_name((Phase)phase));
    }
    printf(" %7s %7s", "players", "total");
    EACH_RESULT(result) {
        print_case(result);
        for (int phase = 0; phase < PHASE_COUNT_OF; phase++) {
            printf(" %7.2f", result->phases[phase]);
        }
        printf(" %7.2f %7.2f", result->players, result->cost);
    }
    print_heading("\nTicks in ms, and peak memory");
    printf(" %7s %9s %9s %9s %7s %7s", "ticks", "median", "99th", "worst", "spike", "MB");
    EACH_RESULT(result) {
        print_case(result);
        printf(" %7lld %9.3f %9.3f %9.3f %6.1fx %7.1f", (long long)result->ticks, result->median_ms,
               result->p99_ms, result->worst_ms, result->spike, (double)result->peak_bytes / 1e6);
    }
}

static void print_work(const Results *results) {
    print_heading("\nWork in one playing of the scene");
    printf(" %12s %12s %10s %11s %10s %6s %12s", "moved", "tiles swept", "contested", "counted",
           "cancelled", "allocs", "threads gain");
    EACH_RESULT(result) {
        const Work *work = &result->work;
        print_case(result);
        printf(" %12lld %12lld %10lld %11lld %10lld %6lld %11.1fx", (long long)work->moved,
               (long long)work->tiles_swept, (long long)work->contested, (long long)work->counted,
               (long long)work->cancelled, (long long)work->allocations,
               (double)work->all_threads / (double)(work->busiest_thread + 1));
    }
}

static void print_peers(const Results *results) {
    static const char *const verdicts[] = {
        [PEER_NOT_RUN] = "-", [PEER_TOO_SLOW] = "over 10 s", [PEER_WRONG] = "WRONG"};
    print_heading("\nOne collision pass in ns a troop, and one frame of troops in ms");
    printf(" %9s", "ours");
    for (int peer = 0; peer < PEER_KINDS; peer++) {
        printf(" %9s", peer_name((PeerKind)peer));
    }
    printf(" %8s %9s %10s", "our draw", "SDL added", "SDL opaque");
    EACH_RESULT(result) {
        if (result->collision == 0) {
            continue;
        }
        print_case(result);
        printf(" %9.2f", result->collision);
        for (const PeerFigure *peer = result->peers; peer < result->peers + PEER_KINDS; peer++) {
            if (peer->verdict == PEER_TIMED) {
                printf(" %9.2f", peer->nanoseconds);
            } else {
                printf(" %9s", verdicts[peer->verdict]);
            }
        }
        if (result->draw_ms > 0) {
            printf(" %8.2f %9.2f %10.2f", result->draw_ms, result->points_ms,
                   result->opaque_points_ms);
        }
    }
}

void table_print(const Results *results, const Targets *targets) {
    printf("Starbeat on the %s path\n", results->items[0].path);
    print_phases(results);
    print_work(results);
    if (results->items[0].collision > 0 || results->items[results->count - 1].collision > 0) {
        print_peers(results);
    }
    puts(targets->count ? "\n\n| Measure | Target | Found | |\n|---|---|---|---|" : "");
    for (const Target *target = targets->items; target < targets->items + targets->count;
         target++) {
        printf("| %s | %s | %s | %s |\n", target->measure, target->aim, target->found,
               target->met ? "met" : "not met");
    }
}
