/* Stars are grown outward on rings, which is what makes a random map look drawn. Each ring has its
 * own count and twist, and the result is kept only if every faction has room to expand and meets
 * its rivals at several stars. */
#include "map/generate/generate.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/generate/add_terrain.h"
#include "map/layout.h"

enum { TURN = 3600, GAP = 215, ATTEMPTS = 40 }; /* angles are in tenths of a degree */

typedef struct Garden {
    Design design;
    Random random;
    Point placed[MAX_STARS];
    int count;
} Garden;

/* Bhaskara's approximation, times 10,000: within 0.2%, and the same everywhere. */
static int32_t sine(int32_t angle) {
    angle = (angle % TURN + TURN) % TURN;
    int64_t half = angle % (TURN / 2), bend = half * (TURN / 2 - half);
    int32_t value = (int32_t)(40000 * bend / (4050000 - bend));
    return angle < TURN / 2 ? value : -value;
}

/* Adds a star at an angle from north, unless it or a copy would crowd another. */
static void plant(Garden *garden, int32_t radius, int32_t angle) {
    Symmetry symmetry = garden->design.symmetry;
    int32_t x = radius * sine(angle) / 10000, y = radius * sine(angle + TURN / 4) / 10000;
    if (symmetry == SYMMETRY_KALEIDOSCOPE && angle == TURN / 6) {
        x = 0; /* the same star, named by the copy that lies exactly on an axis */
        y = -radius;
    }
    int count = garden->count;
    for (int image = 0; image < symmetry_images(symmetry); image++) {
        Point at = symmetry_point(symmetry, image, (Point){x * UNIT, y * UNIT});
        bool merged = false;
        for (int i = 0; i < count; i++) {
            int32_t distance = point_distance(at, garden->placed[i]);
            merged |= i >= garden->count && distance < UNIT;
            if (distance < (STAR_SPACING + 10) * UNIT && !(i >= garden->count && merged)) {
                return;
            }
        }
        if (!merged) {
            garden->placed[count++] = at;
        }
    }
    garden->count = count;
    design_add(&garden->design, "star", x, y);
}

static void plant_ring(Garden *garden, int32_t radius, int room, int32_t twist) {
    Symmetry symmetry = garden->design.symmetry;
    Random *random = &garden->random;
    bool mirrored = symmetry == SYMMETRY_MIRROR || symmetry == SYMMETRY_KALEIDOSCOPE;
    int sectors = symmetry_seats(symmetry);
    int most = max_i32(1, radius * 628 / 100 / (GAP + 30) / sectors);
    int each = random_between(random, (most + 1) / 2, most);
    each = min_i32(each, max_i32(1, (room + sectors / 2) / sectors));
    int32_t pinch = each % 2 ? 0 : random_between(random, 0, 1) * TURN / sectors / each / 8;
    int32_t ripple = each % 2 ? 0 : random_between(random, 0, 1) * 60;
    bool on_axis = random_below(random, 2);
    for (int i = 0; i < each * sectors; i++) {
        int32_t angle = (2 * i + !on_axis) * TURN / (2 * each * sectors);
        bool rippled = (on_axis || !mirrored) && i % 2;
        angle += on_axis ? 0 : i % 2 ? -pinch : pinch;
        if (mirrored ? angle <= TURN / symmetry_images(symmetry) : i < each) {
            plant(garden, radius + (rippled ? ripple : 0), angle + (mirrored ? 0 : twist));
        }
    }
}

static void plant_rings(Garden *garden, int wanted) {
    Random *random = &garden->random;
    bool hub = random_below(random, 3) > 0;
    if (hub) {
        plant(garden, 0, 0);
    }
    int32_t radius = hub ? random_between(random, 240, 310) : random_between(random, 170, 300);
    int32_t twist = random_below(random, TURN), curl = random_between(random, -900, 900);
    while (garden->count < wanted - 1 && radius < WORLD_LIMIT - 100) {
        plant_ring(garden, radius, wanted - garden->count, twist);
        twist += curl * 200 / radius;
        radius += random_between(random, GAP - 20, GAP + 50);
    }
}

/* How much nearer a star is to faction 1's home than to any rival's, in units. */
static int32_t lead_at(const Layout *layout, Point at) {
    int32_t ours = INT32_MAX, theirs = INT32_MAX;
    for (int i = 0; i < layout->count; i++) {
        int32_t *nearest = layout->stars[i].owner == 1 ? &ours : &theirs;
        if (layout->stars[i].owner) {
            *nearest = min_i32(*nearest, point_distance(at, layout->stars[i].at) / UNIT);
        }
    }
    return theirs - ours;
}

/* Higher for a home that has stars of its own nearby and several to fight over. */
static int judge_home(const Design *design) {
    Problems problems = {0};
    Layout layout = layout_make(design, &problems);
    int homes = 0, safe = 0, fronts = 0, near = 0;
    int32_t apart = 0;
    Point home = {0};
    for (int i = 0; i < layout.count; i++) {
        if (layout.stars[i].owner == 1) {
            home = layout.stars[i].at;
            apart = lead_at(&layout, home);
            homes++;
        }
    }
    for (int i = 0; i < layout.count; i++) {
        int32_t lead = lead_at(&layout, layout.stars[i].at);
        if (!layout.stars[i].owner) {
            safe += lead > GAP;
            fronts += abs(lead) <= GAP;
            near += lead > GAP / 2 && point_distance(home, layout.stars[i].at) < 400 * UNIT;
        }
    }
    int score = 1 + 400 * min_i32(fronts, 4) + 400 * min_i32(near, 2) + 200 * min_i32(safe, 2) +
                min_i32(apart, 900 + 8 * layout.count);
    score = problems.errors || homes != 1 ? 0 : score;
    layout_free(&layout);
    problems_free(&problems);
    return score;
}

static void set_home(DesignStar *star, bool home) {
    star->owner = star->level = home;
    star->troops = home ? 100 : 0;
}

/* Tries the outermost stars as the home, and returns the best one's score. */
static int choose_home(Garden *garden) {
    Design *design = &garden->design;
    int best = -1, best_score = 0, tried = 0;
    for (int i = design->count - 1; i >= 0 && tried < 8; i--) {
        if (design->symmetry == SYMMETRY_KALEIDOSCOPE && design->stars[i].x != 0) {
            continue;
        }
        tried++;
        set_home(&design->stars[i], true);
        int score = judge_home(design);
        set_home(&design->stars[i], false);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    if (best >= 0) {
        set_home(&design->stars[best], true);
    }
    return best_score;
}

/* The richest stars go where the factions meet, so that sitting at home does not pay. */
static void assign_roles(Garden *garden) {
    Design *design = &garden->design;
    Layout layout = layout_make(design, NULL);
    Design named = design_new();
    for (int i = 0; i < design->count; i++) {
        DesignStar *star = &design->stars[i];
        int32_t margin = 0;
        for (int k = 0; k < layout.count; k++) {
            if (layout.origins[k].star == i) {
                margin = max_i32(margin, lead_at(&layout, layout.stars[k].at));
            }
        }
        int roll = random_below(&garden->random, 6);
        bool hub = star->x == 0 && star->y == 0, front = margin <= GAP;
        const char *role = star->owner ? "home" : hub ? "hub" : front ? "front" : "field";
        star->max_level = star->owner ? 2
                          : hub       ? 3 + roll / 4
                          : front     ? 2 + roll / 3
                                      : 1 + (roll > 1);
        design_set_text(&star->name, design_add(&named, role, 0, 0)->name);
    }
    design_free(&named);
    layout_free(&layout);
}

#define ABOUT "A random map of %d stars, from seed %llu. The richest lie on the fronts."

static void describe(Garden *garden, uint64_t seed) {
    static const char *const moods[] = {"Amber",  "Silent", "Distant", "Hollow", "Silver", "Waking",
                                        "Frozen", "Velvet", "Burning", "Pale",   "Hidden", "Slow"};
    static const char *const shapes[] = {"Crown",   "Wheel", "Bloom",  "Halo",  "Choir", "Reef",
                                         "Lantern", "Tide",  "Garden", "Chord", "Veil",  "Drift"};
    const char *mood = moods[random_below(&garden->random, COUNT_OF(moods))];
    const char *shape = shapes[random_below(&garden->random, COUNT_OF(shapes))];
    char *name = text_format("%s %s", mood, shape);
    char *about = text_format(ABOUT, garden->count, (unsigned long long)seed);
    design_set_text(&garden->design.name, name);
    design_set_text(&garden->design.about, about);
    free(name);
    free(about);
}

Design generate_design(Recipe recipe) {
    Random random = {hash_mix(recipe.seed, 0x6D6170)};
    Symmetry symmetry = random_below(&random, 2) ? SYMMETRY_ROTATE3 : SYMMETRY_KALEIDOSCOPE;
    int wanted = random_between(&random, 16, 31);
    symmetry = recipe.symmetry == SYMMETRY_NONE ? symmetry : recipe.symmetry;
    if (recipe.stars) {
        wanted = clamp_i32(recipe.stars, GENERATE_LEAST_STARS, GENERATE_MOST_STARS);
    }
    Garden best = {0};
    int best_score = 0;
    /* A large map has fronts enough however it falls, so it needs fewer tries. */
    for (int attempt = 0; attempt < ATTEMPTS * 8 / wanted || best_score <= 0; attempt++) {
        Garden garden = {.design = design_new(), .random = {random_next(&random)}};
        garden.design.symmetry = symmetry;
        plant_rings(&garden, wanted);
        int score = choose_home(&garden) - 150 * max_i32(0, abs(garden.count - wanted) - 1);
        if (score > best_score) {
            design_free(&best.design);
            best = garden;
            best_score = score;
        } else {
            design_free(&garden.design);
        }
    }
    assign_roles(&best);
    describe(&best, recipe.seed);
    if (recipe.terrain) {
        generate_terrain(&best.design, &random);
    }
    return best.design;
}

Map *generate_map(Recipe recipe) {
    Design design = generate_design(recipe);
    char *text = design_write(&design);
    Error error;
    Map *map = map_parse(text, strlen(text), "random map", &error);
    assert(map);
    free(text);
    design_free(&design);
    return map;
}

static bool gives(Recipe recipe, const char *text) {
    Design design = generate_design(recipe);
    char *made = design_write(&design);
    bool same = strcmp(made, text) == 0;
    free(made);
    design_free(&design);
    return same;
}

/* The text tells all of its recipe but the size that was asked for, which is near its own. */
bool generate_made(const char *text) {
    enum { NEAR = 8 };
    Problems problems = {0};
    Design design = design_read(text, strlen(text), &problems);
    int count = 0, end = 0;
    unsigned long long seed = 0;
    sscanf(design.about, ABOUT "%n", &count, &seed, &end);
    Recipe recipe = {seed, 0, design.symmetry, design.about[end] != '\0'};
    bool sound = end && !problems.errors && count > 0 && count < GENERATE_MOST_STARS + NEAR;
    bool made = sound && gives(recipe, text);
    for (int step = 0; sound && !made && step <= 2 * NEAR; step++) {
        recipe.stars = count + (step % 2 ? -(step + 1) : step) / 2;
        made = gives(recipe, text);
    }
    design_free(&design);
    problems_free(&problems);
    return made;
}
