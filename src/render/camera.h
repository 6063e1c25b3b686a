/* Which part of the world a box on screen shows. The world is in units with y up; the screen is in
 * points with y down. */
#pragma once

#include "render/geometry.h"
#include "sim/sim.h"

typedef struct Camera {
    Box view;   /* on screen */
    Vec centre; /* the place in the world at the middle of the view */
    float zoom; /* points to a unit */
} Camera;

/* A simulation's Point in units, and the nearest Point inside the world's limits. */
Vec vec_from_point(Point point);
Point point_from_vec(Vec world);

Vec camera_to_screen(const Camera *camera, Vec world);
Vec camera_to_world(const Camera *camera, Vec screen);

/* Where a simulation's Point is on screen. */
Vec camera_project(const Camera *camera, Point point);

/* The part of the world that holds these stars, their orbits and their garrisons; x and y are its
 * least. */
Box bounds_of_setups(const StarSetup *stars, int count);
Box bounds_of_sim(const Sim *sim);

/* Wider bounds that hold the wormholes too, and the ends of walls that are near enough to be flown
 * round. A Sim's bounds already do. */
Box bounds_with_terrain(Box bounds, const Terrain *terrain);

/* A camera that shows all of `bounds` in `view`. */
Camera camera_fit(Box view, Box bounds);

/* Drags the world by `points` on screen. */
void camera_pan(Camera *camera, Vec points);

/* Multiplies the zoom, within limits, and keeps what is under `screen` in its place. */
void camera_zoom_at(Camera *camera, Vec screen, float factor);

/* Moves `share` of the way to `target`, so that a zoom's fixed place stays fixed on the way. */
void camera_approach(Camera *camera, const Camera *target, float share);
