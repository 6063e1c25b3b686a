#include "command/stroke.h"

#include "predict/journey.h"

static const float SPACING = 12;   /* units between the points that are kept */
static const float SHORTEST = 60;  /* points on screen */
static const float WOBBLE = 24;    /* points on screen that are no bend */
static const float BOW = 0.1f;     /* nor is this share of the length, for the first bend */
static const float LEAST_LEG = 90; /* units */

void stroke_add(Stroke *stroke, Vec at) {
    if (stroke->count == STROKE_POINTS) {
        stroke->count /= 2;
        for (int i = 1; i < stroke->count; i++) {
            stroke->points[i] = stroke->points[2 * i];
        }
    }
    /* The last point follows the hand until it is far enough from the one before. */
    int last = stroke->count - 1;
    bool close = last > 0 && vec_distance(stroke->points[last - 1], stroke->points[last]) < SPACING;
    stroke->points[close ? last : stroke->count++] = at;
}

static float distance_to_leg(Vec at, Vec from, Vec to) {
    Vec way = vec_toward(from, to), off = vec_sub(at, from);
    float along = float_clamp(off.x * way.x + off.y * way.y, 0, vec_distance(from, to));
    return vec_length(vec_sub(off, vec_scale(way, along)));
}

/* The point that strays most from the legs between those kept, if by more than `least`; or 0. */
static int farthest(const Stroke *stroke, const bool *kept, float least) {
    int found = 0;
    for (int from = 0, to = 1; to < stroke->count; to++) {
        for (int i = from + 1; kept[to] && i < to; i++) {
            float off =
                distance_to_leg(stroke->points[i], stroke->points[from], stroke->points[to]);
            found = off > least ? i : found;
            least = float_max(off, least);
        }
        from = kept[to] ? to : from;
    }
    return found;
}

static Point reachable(const Sim *sim, Vec at) {
    Point place = point_from_vec(at);
    place = sim_routes(sim) ? routes_nearest(sim_routes(sim), place) : place;
    return (Point){clamp_i32(place.x / UNIT, -WORLD_LIMIT, WORLD_LIMIT) * UNIT,
                   clamp_i32(place.y / UNIT, -WORLD_LIMIT, WORLD_LIMIT) * UNIT};
}

Path stroke_path(const Stroke *stroke, const Sim *sim, bool from_start, float zoom) {
    Path path = {0};
    float length = 0;
    for (int i = 1; i < stroke->count; i++) {
        length += vec_distance(stroke->points[i - 1], stroke->points[i]);
    }
    if (length * zoom < SHORTEST) {
        return path;
    }
    int last = stroke->count - 1;
    bool kept[STROKE_POINTS] = {from_start};
    kept[last] = true;
    float least = float_max(WOBBLE / zoom, BOW * length);
    for (int turns = from_start, bend; turns < MOST_TURNS && (bend = farthest(stroke, kept, least));
         turns++) {
        kept[bend] = true;
        least = WOBBLE / zoom;
    }
    for (int i = 0; i < last; i++) {
        Vec at = stroke->points[i];
        bool apart = path.count == 0 ||
                     vec_distance(at, vec_from_point(path.turns[path.count - 1])) > LEAST_LEG;
        if (kept[i] && apart && vec_distance(at, stroke->points[last]) > LEAST_LEG) {
            path.turns[path.count++] = reachable(sim, at);
        }
    }
    return path;
}
