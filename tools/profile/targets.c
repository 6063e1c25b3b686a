/* The speed targets of docs/performance.md, each held against the figures that it needs. */
#include "result.h"

#include <stdarg.h>
#include <stdio.h>

enum { MILLION = 1000000, NEAR_FLOOR = 12 };

static const Result *find(const Results *results, SceneKind scene, int32_t troops, int threads) {
    for (const Result *result = results->items; result < results->items + results->count;
         result++) {
        if (result->which.scene == scene && result->which.troops == troops &&
            result->which.threads == threads) {
            return result;
        }
    }
    return NULL;
}

__attribute__((format(printf, 6, 7))) static void add(Targets *targets, const char *measure,
                                                      const Result *result, const char *aim,
                                                      bool met, const char *format, ...) {
    Target *target = &targets->items[targets->count++];
    snprintf(target->measure, sizeof target->measure, "%s, %s", measure,
             scene_name(result->which.scene));
    snprintf(target->aim, sizeof target->aim, "%s", aim);
    target->met = met;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(target->found, sizeof target->found, format, arguments);
    va_end(arguments);
}

static double peer_cost(const Result *result, PeerKind peer) {
    return result && result->peers[peer].verdict != PEER_WRONG ? result->peers[peer].nanoseconds
                                                               : 0;
}

static void judge_collision(Targets *targets, const Result *result) {
    static const char *const measures[] = {"", "Collision against the textbook grid",
                                           "Collision against nanoflann",
                                           "Collision against Chipmunk"};
    static const int aims[2][2] = {{12, 100}, {20, 170}};
    for (int peer = PEER_TEXTBOOK; result && peer < PEER_KINDS; peer++) {
        double ratio = peer_cost(result, (PeerKind)peer) / result->collision;
        bool slow = result->peers[peer].verdict == PEER_TOO_SLOW;
        SceneKind scene = result->which.scene;
        int aim = scene > SCENE_SPARSE ? 1 : aims[scene == SCENE_FRONT][peer != PEER_TEXTBOOK];
        char words[16];
        snprintf(words, sizeof words, "%dx", aim);
        if (ratio > 0) {
            add(targets, measures[peer], result, aim == 1 ? "faster" : words, slow || ratio >= aim,
                "%s%.1fx", slow ? "over 10 s a pass: over " : "", ratio);
        }
    }
}

/* A match has no crowd of its own, so it is held against the front's floor and grid at its size. */
static void judge_ticks(Targets *targets, const Results *results, SceneKind scene) {
    const Result *one = find(results, scene, MILLION, 1);
    const Result *front = find(results, SCENE_FRONT, MILLION, 1);
    if (!one || !front) {
        return;
    }
    double floor = peer_cost(front, PEER_FLOOR);
    double grid = peer_cost(front, PEER_TEXTBOOK);
    if (grid > 0) {
        add(targets, "Whole tick against the grid's pass in front", one, "5x",
            grid >= 5 * one->cost, "%.1fx", grid / one->cost);
    }
    const Result *two = find(results, scene, MILLION, 2);
    if (two) {
        add(targets, "Two threads against one", one, "1.6x, or within 12x the floor",
            one->cost >= 1.6 * two->cost || two->cost <= NEAR_FLOOR * floor,
            "%.2fx; %.1fx the floor", one->cost / two->cost, two->cost / floor);
    }
    const Result *vast = find(results, scene, 10 * MILLION, 1);
    double vast_floor = peer_cost(find(results, SCENE_FRONT, 10 * MILLION, 1), PEER_FLOOR);
    if (vast && vast_floor > 0) {
        add(targets, "Cost a troop at 10,000,000", one, "at most 1.5x, or within 12x the floor",
            vast->cost <= 1.5 * one->cost || vast->cost <= NEAR_FLOOR * vast_floor,
            "%.2fx; %.1fx the floor", vast->cost / one->cost, vast->cost / vast_floor);
    }
    const Result *few = find(results, scene, 2000, 1);
    double few_grid = peer_cost(find(results, SCENE_FRONT, 2000, 1), PEER_TEXTBOOK);
    if (few && few_grid > 0) {
        add(targets, "Cost a troop at 2,000", one, "at most 3x, or faster than the grid",
            few->cost <= 3 * one->cost || few->cost < few_grid, "%.2fx; %.1fx faster than the grid",
            few->cost / one->cost, few_grid / few->cost);
    }
    add(targets, "Whole tick against the floor", one, "within 12x", one->cost <= NEAR_FLOOR * floor,
        "%.1fx", one->cost / floor);
}

/* The case that comes nearest to its allowance, of those with a million troops or more. */
static void judge_memory(Targets *targets, const Results *results) {
    const Result *worst = NULL;
    double most = 0;
    for (const Result *result = results->items; result < results->items + results->count;
         result++) {
        double share = (double)result->peak_bytes / (32.0 * (double)result->peak_troops + 8e6);
        if (result->which.troops >= MILLION && share > most) {
            most = share;
            worst = result;
        }
    }
    if (worst) {
        add(targets, "Memory in the tightest case", worst, "32 bytes a troop, plus 8 MB", most <= 1,
            "%.0f MB for %lld troops", (double)worst->peak_bytes / 1e6,
            (long long)worst->peak_troops);
    }
}

static void judge_terrain(Targets *targets, const Results *results) {
    const Result *calm = find(results, SCENE_CALM, MILLION, 1);
    const Result *maze = find(results, SCENE_MAZE, MILLION, 1);
    const Result *labyrinth = find(results, SCENE_LABYRINTH, MILLION, 1);
    if (calm && maze) {
        add(targets, "Whole tick against open flight", maze, "at most 1.5x",
            maze->cost <= 1.5 * calm->cost, "%.2fx", maze->cost / calm->cost);
    }
    if (maze && labyrinth) {
        add(targets, "256 walls against 16", labyrinth, "no more", labyrinth->cost <= maze->cost,
            "%.2fx", labyrinth->cost / maze->cost);
    }
}

Targets targets_judge(const Results *results) {
    Targets targets = {0};
    for (int scene = 0; scene < SCENE_MATCH; scene++) {
        judge_collision(&targets, find(results, (SceneKind)scene, MILLION, 1));
    }
    judge_ticks(&targets, results, SCENE_FRONT);
    judge_ticks(&targets, results, SCENE_MATCH);
    const Result *match = find(results, SCENE_MATCH, MILLION, 1);
    if (match) {
        add(&targets, "Worst tick against the median", match, "at most 3x", match->spike <= 3,
            "%.2fx", match->spike);
    }
    judge_terrain(&targets, results);
    judge_memory(&targets, results);
    for (int scene = SCENE_CALM; scene <= SCENE_SPARSE; scene++) {
        const Result *drawn = find(results, (SceneKind)scene, MILLION, 1);
        if (drawn && drawn->draw_ms > 0) {
            add(&targets, "A whole frame", drawn, "60 a second", drawn->draw_ms <= 1000.0 / 60,
                "%.1f ms: %.1fx SDL's added points alone, %.1fx opaque ones", drawn->draw_ms,
                drawn->points_ms / drawn->draw_ms, drawn->opaque_points_ms / drawn->draw_ms);
        }
    }
    return targets;
}
