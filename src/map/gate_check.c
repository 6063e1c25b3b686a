#include "map/gate_check.h"

#include "sim/scouts.h"
#include "sim/terrain/beeline.h"

enum {
    STARS_A_SIDE = 5,
    FLIGHTS_A_GATE = 6,
    MOST_FLIGHTS = 200, /* for a whole map, since the editor checks at every change */
    MOST_LEGS = 64,
    TOUCHING = 60 * UNIT, /* from a gate's body: a way that is held by it, or a troop that is */
};

typedef struct GateCheck {
    const Layout *layout;
    const Design *design;
    Problems *problems;
    int flights;
    int told; /* the last piece to be warned of */
} GateCheck;

/* The nearest on each side of its line, and beyond any wormhole. Returns how many. */
static int find_stars_near(const Layout *layout, const Wall *gate, int near[2 * STARS_A_SIDE]) {
    Point middle = point_scaled(point_plus(gate->ends[0], gate->ends[1]), 1, 2);
    Point along = point_minus(gate->ends[1], gate->ends[0]);
    int32_t distances[MAX_STARS];
    for (int id = 0; id < layout->count; id++) {
        distances[id] = beeline(layout->terrain, middle, layout->stars[id].at);
    }
    int count = 0;
    for (int turn = 0; turn < 2 * STARS_A_SIDE; turn++) {
        int best = NO_STAR;
        int64_t least = INT64_MAX;
        for (int id = 0; id < layout->count; id++) {
            bool left = point_cross(along, point_minus(layout->stars[id].at, middle)) > 0;
            int64_t rank = distances[id] + (left == turn % 2 ? 0 : (int64_t)INT32_MAX);
            if (distances[id] != INT32_MAX && rank < least) {
                least = rank;
                best = id;
            }
        }
        if (best != NO_STAR) {
            distances[best] = INT32_MAX;
            near[count++] = best;
        }
    }
    return count;
}

static bool route_touches(Routes *routes, Point from, Point to, const Wall *gate) {
    Segment line = {gate->ends[0], gate->ends[1]};
    for (int leg = 0; leg < MOST_LEGS; leg++) {
        Turn turn = routes_turn(routes, from, to);
        if (turn.kind == TURN_LOST) {
            break;
        }
        if (segments_within(line, (Segment){from, turn.at}, WALL_RADIUS * UNIT)) {
            return true;
        }
        if (turn.kind == TURN_NONE) {
            break;
        }
        from = turn.onward;
    }
    return false;
}

/* Whether it holds a quarter of a swarm or more. */
static bool traps(const Layout *layout, const Wall *gate, int from, int to) {
    const StarSetup *target = &layout->stars[to];
    Squad squad = {layout->pilot, .legs = {{target->at, target->orbit, DUTY_GUARD}},
                   .leg_count = 1};
    squad_muster(&squad, layout->stars[from].at, FEW_SCOUTS);
    while (squad_fly(&squad)) {
    }
    int stuck = 0;
    for (const Scout *scout = squad.scouts; scout < squad.scouts + squad.count; scout++) {
        stuck +=
            scout->fate == SCOUT_STUCK && gate_is_near(layout->terrain, gate, scout->at, TOUCHING);
    }
    return 4 * stuck >= squad.count;
}

static void warn_of(GateCheck *check, int piece, int from, int to) {
    const DesignStar *stars = check->design->stars;
    const Origin *origins = check->layout->origins;
    problems_warn(check->problems, check->design->pieces[piece].remarks.line,
                  "wall `%.*s` opens, but troops from `%.*s` to `%.*s` never get through it; keep "
                  "it open for longer, or at the same time as any gate that it touches",
                  QUOTE(check->design->pieces[piece].name), QUOTE(stars[origins[from].star].name),
                  QUOTE(stars[origins[to].star].name))
        ->piece = piece + 1;
    check->told = piece;
}

/* The pairs of stars are taken nearest first. */
static void check_gate(GateCheck *check, int index) {
    const Layout *layout = check->layout;
    const Wall *gate = &layout->terrain->walls[index];
    int piece = layout->pieces[index].piece, near[2 * STARS_A_SIDE];
    int count = find_stars_near(layout, gate, near);
    int last = min_i32(check->flights + FLIGHTS_A_GATE, MOST_FLIGHTS);
    for (int far = 1; far < count; far++) {
        for (int pair = 0; pair < 2 * far && check->flights < last && check->told != piece;
             pair++) {
            int from = near[pair % 2 ? far : pair / 2], to = near[pair % 2 ? pair / 2 : far];
            if (route_touches(layout->routes, layout->stars[from].at, layout->stars[to].at, gate)) {
                check->flights++;
                if (traps(layout, gate, from, to)) {
                    warn_of(check, piece, from, to);
                }
            }
        }
    }
}

/* Whether it is near a gate that keeps another time, there or through a wormhole. */
static bool has_company(const Terrain *terrain, const Wall *gate) {
    Segment line = {gate->ends[0], gate->ends[1]};
    bool near = false;
    for (const Wall *other = terrain->walls; other < terrain->walls + terrain->wall_count;
         other++) {
        if (!wall_is_gate(other) || (other->open == gate->open && other->shut == gate->shut &&
                                     other->shift == gate->shift)) {
            continue;
        }
        near |= segments_within(line, (Segment){other->ends[0], other->ends[1]},
                                TOUCHING + 2 * WALL_RADIUS * UNIT);
        for (int i = 0; i < 2 * terrain->wormhole_count; i++) {
            Point mouth = terrain->wormholes[i / 2].mouths[i % 2];
            near |= point_within(mouth, segment_nearest(line, mouth), TOUCHING) &&
                    gate_is_near(terrain, other, mouth, 0);
        }
    }
    return near;
}

/* Those with company come first, in case the flights run out. A lone gate's copies are like it. */
void gate_check(const Layout *layout, const Design *design, Problems *problems) {
    const Terrain *terrain = layout->terrain;
    GateCheck check = {layout, design, problems, .told = -1};
    for (int lone = 0; lone < 2; lone++) {
        for (int i = 0; i < terrain->wall_count && check.flights < MOST_FLIGHTS; i++) {
            const Wall *gate = &terrain->walls[i];
            if (wall_is_gate(gate) && has_company(terrain, gate) != lone &&
                (!lone || layout->pieces[i].image == 0)) {
                check_gate(&check, i);
            }
        }
    }
}
