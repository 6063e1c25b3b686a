#include "editor/reach_overlay.h"

#include <math.h>

#include "editor/overlay.h"

/* A wash is worked out for one point in each square of this many points, to keep a frame short. */
enum { GRAIN = 3 };

typedef struct Reach {
    Vec homes[MAX_STARS];
    int owners[MAX_STARS];
    int count;
    Colour colours[FACTION_SLOTS];
} Reach;

static Colour reach_at(const void *context, Vec world) {
    const Reach *reach = context;
    float nearest[FACTION_SLOTS] = {1e12f, 1e12f, 1e12f, 1e12f};
    for (int i = 0; i < reach->count; i++) {
        Vec way = vec_sub(world, reach->homes[i]);
        nearest[reach->owners[i]] =
            float_min(nearest[reach->owners[i]], way.x * way.x + way.y * way.y);
    }
    int first = nearest[1] <= nearest[2] ? 1 : 2;
    first = nearest[3] < nearest[first] ? 3 : first;
    float second = float_min(nearest[first % 3 + 1], nearest[(first + 1) % 3 + 1]);
    float lead = sqrtf(second) - sqrtf(nearest[first]);
    return colour_fade(reach->colours[first],
                       float_min(lead / 30, 1) * (0.025f + 14 / (lead + 130)));
}

void reach_draw(const StarSetup *stars, int count, Look look, Canvas *canvas,
                const Camera *camera) {
    Reach reach = {0};
    for (int i = 0; i < count && reach.count < MAX_STARS; i++) {
        if (stars[i].owner) {
            reach.homes[reach.count] = vec_from_point(stars[i].at);
            reach.owners[reach.count++] = stars[i].owner;
            reach.colours[stars[i].owner] = look_colour(look, stars[i].owner);
        }
    }
    if (reach.count > 0) {
        overlay_draw(canvas, camera, GRAIN + (int)sqrtf((float)reach.count) / 2, reach_at, &reach);
    }
}
