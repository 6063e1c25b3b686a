/* The reference's terrain: what stands in the sky, the ways through it, and how a troop follows
 * one. Every question is answered afresh, by trying every barrier and every waypoint. */
#pragma once

#include "sim/terrain/geometry.h"
#include "sim/terrain/terrain.h"

/* A wall, a gate, or a bar that closes a gap too narrow to pass. */
typedef enum BodyKind { BODY_WALL, BODY_BAR, BODY_GATE } BodyKind;

typedef struct Body {
    BodyKind kind;
    Segment line;
    int radius;
    const Wall *gate;
} Body;

/* A place at which a route may turn: one of two just off a wall's end, or a mouth. */
typedef struct Waypoint {
    Point at;
    Point end; /* of that wall; or the mouth */
    int room;  /* from that end to the next wall */
    bool is_mouth;
    int other; /* the waypoint at a mouth's far end */
} Waypoint;

typedef struct ReferenceSky {
    Terrain terrain;
    Point mainland;
    Body *bodies; /* the walls, the bars, then the gates */
    int body_count, body_capacity;
    Waypoint *waypoints;
    int waypoint_count, waypoint_capacity;
    bool *joined;   /* for each pair of waypoints: a route may run straight between them */
    Segment *shore; /* the stretches round the walls that troops can reach */
    int shore_count, shore_capacity;
} ReferenceSky;

/* reference_bodies.c */

/* Where a star that starts at `home` is at that tick. */
Point reference_orbit(Orbit orbit, Point home, int tick);

/* The point of a line that is nearest to `at`. */
Point reference_foot(Segment line, Point at);

/* Whether two lines cross or touch. */
bool reference_cross(Segment a, Segment b);

/* Fills in the bodies from the terrain. */
void reference_raise_bodies(ReferenceSky *sky);

/* Whether a point is in a body or within a margin of it. */
bool reference_touches(const Body *body, Point at, int margin);

/* Whether a body stops troops at that tick. Routes are planned at EVERY_GATE_OPEN. */
enum { EVERY_GATE_OPEN = -1 };
bool reference_is_solid(const Body *body, int tick);

/* The first solid body that a point is in, or NULL. */
const Body *reference_body_at(const ReferenceSky *sky, Point at, int tick);

/* Whether no wall or bar lies between two points. */
bool reference_sees(const ReferenceSky *sky, Point from, Point to);

/* reference_routes.c */

ReferenceSky *reference_sky_create(Terrain terrain, Point mainland);
void reference_sky_destroy(ReferenceSky *sky);

/* Whether there is a route. If so `*first` is its first waypoint, or NULL if it runs straight. */
bool reference_route(const ReferenceSky *sky, Point from, Point target, const Waypoint **first);

/* Where an order to a point really goes. */
Point reference_reachable(const ReferenceSky *sky, Point at);

/* reference_steering.c */

/* What all the troops of a patch do that are bound for one target. */
typedef struct Bearing {
    Point patch, target;
    bool detours;
    Point detour;
    const Waypoint *mouth; /* that they make for, or NULL */
} Bearing;

/* The middle of the patch that a point is in. */
Point reference_patch(Point at);

Bearing reference_bearing(const ReferenceSky *sky, Point patch, Point target);

/* Where a step ends, of a troop that is heading for `toward`. */
Point reference_step(const ReferenceSky *sky, Segment step, Point toward, uint32_t trait,
                     const Waypoint *mouth, int tick);
