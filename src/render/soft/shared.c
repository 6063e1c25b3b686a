/* Shapes and letters wait in a queue. Then each thread takes a strip of rows at a time, and draws
 * all that reaches into it. */
#include "render/soft/shared.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/thread_pool.h"
#include "render/soft/pixels.h"
#include "render/soft/soft.h"
#include "sim/fixed.h"

enum { STRIPS_A_THREAD = 8, MOST_WAITING = 1 << 15 };

typedef struct Waiting {
    PixelBox clip; /* only the rows that it may touch */
    Shape shape;   /* of a letter, the colour alone */
    Glyph glyph;   /* a letter has a width; `left` and `top` are on the canvas */
    size_t cover;  /* where its cover starts in `covers` */
} Waiting;

typedef struct Shared {
    Backend backend; /* first, so that the canvas's pointer leads here */
    Waiting *queue;
    int count, capacity;
    Bytes covers;
} Shared;

/* The wide light if there is one, and otherwise the queue. */
typedef struct StripJob {
    const Canvas *canvas;
    const struct WideLight *wide;
    bool cover;
    atomic_int next_row;
} StripJob;

static Shared *shared_of(const Canvas *canvas) {
    return (Shared *)canvas->backend;
}

/* False if no rows are left. */
static bool clip_rows(Canvas *canvas, PixelBox clip, int top, int bottom) {
    canvas->clip =
        (PixelBox){clip.left, max_i32(clip.top, top), clip.right, min_i32(clip.bottom, bottom)};
    return canvas->clip.top < canvas->clip.bottom;
}

static void draw_queue(const Shared *shared, Canvas *strip, int top, int bottom) {
    for (int i = 0; i < shared->count; i++) {
        const Waiting *next = &shared->queue[i];
        if (!clip_rows(strip, next->clip, top, bottom)) {
            continue;
        }
        if (next->glyph.width) {
            Glyph glyph = next->glyph;
            glyph.cover = shared->covers.data + next->cover;
            soft_backend.glyph(strip, &glyph, glyph.left, glyph.top, next->shape.colour);
        } else {
            soft_backend.shape(strip, &next->shape);
        }
    }
}

static void draw_strips(void *context, int worker) {
    (void)worker;
    StripJob *job = context;
    const Shared *shared = shared_of(job->canvas);
    Canvas strip = *job->canvas;
    int rows = strip.height / (STRIPS_A_THREAD * shared->backend.workers->count) / 32 * 32 + 32;
    for (int top; (top = atomic_fetch_add(&job->next_row, rows)) < strip.height;) {
        if (!job->wide) {
            draw_queue(shared, &strip, top, top + rows);
        } else if (clip_rows(&strip, job->canvas->clip, top, top + rows)) {
            soft_wide_light(&strip, job->wide, job->cover);
        }
    }
}

static void flush(Canvas *canvas) {
    Shared *shared = shared_of(canvas);
    if (shared->count) {
        Workers *workers = canvas->backend->workers;
        workers->run(workers, draw_strips, &(StripJob){.canvas = canvas});
    }
    shared->count = 0;
    shared->covers.size = 0;
}

static void enqueue(Canvas *canvas, Waiting waiting, float top, float bottom) {
    Shared *shared = shared_of(canvas);
    waiting.clip = (PixelBox){canvas->clip.left, clip_row(canvas, top - 2), canvas->clip.right,
                              clip_row(canvas, bottom + 2)};
    shared->queue =
        memory_reserve(shared->queue, &shared->capacity, shared->count + 1, sizeof waiting);
    shared->queue[shared->count++] = waiting;
    if (shared->count == MOST_WAITING) {
        flush(canvas);
    }
}

static void draw_shape(Canvas *canvas, const Shape *shape) {
    float from = shape->at.y, to = from, reach = shape->size.y;
    if (shape->kind == SHAPE_LINE || shape->kind == SHAPE_STREAK) {
        to = shape->to.y;
        reach = shape->size.x;
    } else if (shape->kind == SHAPE_ARC) {
        reach += shape->size.x;
    } else if (shape->kind == SHAPE_SLAB) {
        reach = shape->to.y;
    } else if (shape->kind == SHAPE_WEDGE) {
        reach = float_max(fabsf(shape->to.y), fabsf(shape->size.y));
    }
    enqueue(canvas, (Waiting){.shape = *shape}, float_min(from, to) - reach,
            float_max(from, to) + reach);
}

static void draw_glyph(Canvas *canvas, const Glyph *glyph, int left, int top, Colour colour) {
    Bytes *covers = &shared_of(canvas)->covers;
    if (glyph->cover && glyph->width) {
        Waiting letter = {.shape.colour = colour,
                          .glyph = {NULL, glyph->width, glyph->height, left, top, glyph->key},
                          .cover = covers->size};
        bytes_put(covers, glyph->cover, (size_t)glyph->width * glyph->height);
        enqueue(canvas, letter, (float)top, (float)(top + glyph->height));
    }
}

static void draw_wide_light(Canvas *canvas, const struct WideLight *wide, bool cover) {
    Workers *workers = canvas->backend->workers;
    flush(canvas);
    workers->run(workers, draw_strips, &(StripJob){.canvas = canvas, .wide = wide, .cover = cover});
}

static void draw_dust(Canvas *canvas, struct Dust *dust) {
    flush(canvas);
    soft_dust(canvas, dust);
}

static bool is_shared(const Canvas *canvas) {
    return canvas->backend->shape == draw_shape;
}

void shared_attach(Canvas *canvas, int threads) {
    if (threads > 1 && canvas->backend == &soft_backend) {
        Shared *shared = memory_new(1, sizeof *shared);
        shared->backend = (Backend){draw_shape, draw_glyph, draw_wide_light, draw_dust,
                                    thread_pool_create(min_i32(threads, SHARED_MOST_THREADS))};
        canvas->backend = &shared->backend;
    }
}

void shared_finish(Canvas *canvas) {
    if (is_shared(canvas)) {
        flush(canvas);
    }
}

void shared_detach(Canvas *canvas) {
    if (is_shared(canvas)) {
        Shared *shared = shared_of(canvas);
        flush(canvas);
        thread_pool_destroy(shared->backend.workers);
        bytes_free(&shared->covers);
        free(shared->queue);
        free(shared);
        canvas->backend = &soft_backend;
    }
}
