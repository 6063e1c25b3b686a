/* How fast the core is running just now. Whatever shares it, such as a neighbour on the same host,
 * can slow it by half for seconds on end, and no clock of the system tells of that. */
#pragma once

/* The nanoseconds that a small, fixed piece of work takes. They are the build's own, so hold them
 * only against others from the same program. */
double pace_read(void);
