/* A match as a lesson: it is prompted and graded, and leads on to the next lesson. */
#pragma once

#include "campaign/lessons.h"

/* The screen of a lesson, or NULL once the player has been told why not. One that is
 * `alone` leads to no other. */
Screen *lesson_flow_create(App *app, Lesson lesson, bool alone);
