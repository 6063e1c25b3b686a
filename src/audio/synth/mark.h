/* How loud a thing in the match is, and where it sounds from. */
#pragma once

#include "audio/listener.h"

/* The loudest moment of one kind by one faction. A gain of 0 means that there was none. */
typedef struct Mark {
    float gain, pan;
    float rise; /* from 0 to 1: how full the star is, or how high its level */
} Mark;

/* For a listener whose view has a width. What is out of view is quieter, but never silent. */
Mark mark_locate(Listener listener, Point at);

void mark_keep_louder(Mark *kept, Mark other);
