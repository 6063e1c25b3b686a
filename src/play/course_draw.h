/* The marching lines that show where troops will go. */
#pragma once

#include "play/course.h"
#include "render/camera.h"
#include "ui/app.h"

/* A straight one on screen, with an arrowhead. It keeps clear of what is at each end. */
void course_draw_line(const App *app, Vec from, float from_gap, Vec to, float to_gap,
                      Colour colour);

/* The same along a journey: round its corners, through its wormholes, with a ring at each wait. */
void course_draw(const App *app, const Camera *camera, const Journey *journey, float from_gap,
                 float to_gap, Colour colour);

/* Marks the nova that may burn a swarm, and where the swarm will be then. */
void course_draw_nova(const App *app, const Camera *camera, const Sim *sim, const Course *course);
