/* The processor's back end, shared among threads. The picture is the same as from one, but the
 * canvas's pixels are not up to date until `shared_finish`. */
#pragma once

#include "render/canvas.h"

/* More would only wait for memory. */
enum { SHARED_MOST_THREADS = 4 };

/* For a canvas that has no other back end. With one thread it changes nothing. */
void shared_attach(Canvas *canvas, int threads);

/* Both do nothing to a canvas that is drawn in any other way. */
void shared_finish(Canvas *canvas);
void shared_detach(Canvas *canvas);
