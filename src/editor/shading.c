#include "editor/shading.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "render/stars.h"

/* A wash is worked out for one point in each square of this many points, to keep a frame short. */
enum { GRAIN = 3 };

typedef Colour Wash(const void *context, Vec world);

static uint32_t brighten(uint32_t pixel, uint32_t light) {
    uint32_t half_sum = (pixel & light) + (((pixel ^ light) & 0xFEFEFE) >> 1);
    uint32_t full = (half_sum & 0x808080) >> 7;
    return (half_sum & 0x7F7F7F) << 1 | full * 255;
}

static void wash_draw(Canvas *canvas, const Camera *camera, int grain, Wash *wash,
                      const void *context) {
    PixelBox clip = canvas->clip;
    int step = max_i32(1, (int)((float)grain * canvas->scale));
    for (int top = clip.top; top < clip.bottom; top += step) {
        for (int left = clip.left; left < clip.right; left += step) {
            Vec middle = {(float)left + (float)step / 2, (float)top + (float)step / 2};
            Colour colour =
                wash(context, camera_to_world(camera, vec_scale(middle, 1 / canvas->scale)));
            float strength = 255 * colour.a;
            uint32_t light = (uint32_t)(colour.r * strength) << 16 |
                             (uint32_t)(colour.g * strength) << 8 | (uint32_t)(colour.b * strength);
            for (int y = top; light && y < min_i32(top + step, clip.bottom); y++) {
                uint32_t *row = canvas->pixels + (size_t)y * canvas->width;
                for (int x = left; x < min_i32(left + step, clip.right); x++) {
                    row[x] = brighten(row[x], light);
                }
            }
        }
    }
}

HeatImage *heat_image_create(const Heat *heat) {
    static const float weights[] = {1, 4, 6, 4, 1};
    HeatImage *image = memory_new(1, sizeof *image);
    image->corner = vec_from_point(heat->corner);
    image->cell = (float)heat->cell / UNIT;
    float most = 1;
    for (int row = 2; row < HEAT_CELLS - 2; row++) {
        for (int column = 2; column < HEAT_CELLS - 2; column++) {
            for (int i = 0; i < 25; i++) {
                int up = i / 5, across = i % 5;
                image->warmth[row][column] +=
                    weights[up] * weights[across] *
                    (float)heat->losses[row + up - 2][column + across - 2];
            }
            most = float_max(most, image->warmth[row][column]);
        }
    }
    /* A root, so that open-field skirmishes still show beside the sieges. */
    for (int row = 0; row < HEAT_CELLS; row++) {
        for (int column = 0; column < HEAT_CELLS; column++) {
            image->warmth[row][column] = powf(image->warmth[row][column] / most, 0.4f);
        }
    }
    return image;
}

static Colour heat_colour(float warmth) {
    static const Colour ramp[] = {{0, 0, 0, 1},
                                  {0.16f, 0.04f, 0.3f, 1},
                                  {0.52f, 0.1f, 0.3f, 1},
                                  {0.82f, 0.36f, 0.08f, 1},
                                  {0.92f, 0.8f, 0.4f, 1}};
    float along = float_clamp(warmth * 4, 0, 3.999f);
    return colour_mix(ramp[(int)along], ramp[(int)along + 1], along - floorf(along));
}

static Colour heat_at(const void *context, Vec world) {
    const HeatImage *image = context;
    float x = (world.x - image->corner.x) / image->cell - 0.5f;
    float y = (world.y - image->corner.y) / image->cell - 0.5f;
    if (x < 0 || y < 0 || x >= HEAT_CELLS - 1 || y >= HEAT_CELLS - 1) {
        return (Colour){0};
    }
    const float *low = &image->warmth[(int)y][(int)x], *high = &image->warmth[(int)y + 1][(int)x];
    float across = x - floorf(x);
    return heat_colour(float_mix(float_mix(low[0], low[1], across),
                                 float_mix(high[0], high[1], across), y - floorf(y)));
}

void heat_image_draw(const HeatImage *image, Canvas *canvas, const Camera *camera) {
    wash_draw(canvas, camera, 2, heat_at, image);
}

static void draw_caption(Canvas *canvas, const Map *map, const Analysis *analysis) {
    Box box = canvas_box(canvas);
    TextStyle small = {.size = 16, .colour = COLOUR_TEXT_DIM};
    char text[64];
    snprintf(text, sizeof text, "Where troops fell in %d matches", analysis->matches);
    canvas_text(
        canvas, (Vec){32, 40},
        (TextStyle){.size = 28, .colour = COLOUR_TEXT, .bold = true, .max_width = box.w - 64},
        map->name);
    canvas_text(canvas, (Vec){32, box.h - 32}, small, text);
    for (int i = 0; i < 200; i++) {
        canvas_rect(canvas, (Box){box.w - 290 + (float)i, box.h - 38, 2, 12}, 0,
                    heat_colour((float)i / 200));
    }
    canvas_text(canvas, (Vec){box.w - 78, box.h - 32}, small, "most");
    small.align = ALIGN_RIGHT;
    canvas_text(canvas, (Vec){box.w - 298, box.h - 32}, small, "none");
}

bool heat_write_png(const Map *map, const Analysis *analysis, const char *path, Error *error) {
    Canvas *canvas = canvas_create(1080, 1080, 1.2f, error);
    if (!canvas) {
        return false;
    }
    Camera camera = camera_fit(box_inset(canvas_box(canvas), 70),
                               bounds_of_setups(map->stars, map->star_count));
    HeatImage *image = heat_image_create(&analysis->heat);
    canvas_clear(canvas, COLOUR_SKY);
    wash_draw(canvas, &camera, 0, heat_at, image);
    stars_draw_setups(canvas, &camera, &(StarStyle){.beat = 0.5}, map->stars, map->star_count);
    draw_caption(canvas, map, analysis);
    bool written = canvas_write_png(canvas, path, error);
    free(image);
    canvas_destroy(canvas);
    return written;
}

typedef struct Reach {
    Vec homes[MAX_STARS];
    int owners[MAX_STARS];
    int count;
    Colour colours[FACTION_SLOTS];
} Reach;

static Colour reach_at(const void *context, Vec world) {
    const Reach *reach = context;
    float nearest[FACTION_SLOTS] = {1e12f, 1e12f, 1e12f, 1e12f};
    for (int i = 0; i < reach->count; i++) {
        Vec way = vec_sub(world, reach->homes[i]);
        nearest[reach->owners[i]] =
            float_min(nearest[reach->owners[i]], way.x * way.x + way.y * way.y);
    }
    int first = nearest[1] <= nearest[2] ? 1 : 2;
    first = nearest[3] < nearest[first] ? 3 : first;
    float second = float_min(nearest[first % 3 + 1], nearest[(first + 1) % 3 + 1]);
    float lead = sqrtf(second) - sqrtf(nearest[first]);
    return colour_fade(reach->colours[first],
                       float_min(lead / 30, 1) * (0.025f + 14 / (lead + 130)));
}

void reach_draw(const StarSetup *stars, int count, Look look, Canvas *canvas,
                const Camera *camera) {
    Reach reach = {0};
    for (int i = 0; i < count && reach.count < MAX_STARS; i++) {
        if (stars[i].owner) {
            reach.homes[reach.count] = vec_from_point(stars[i].at);
            reach.owners[reach.count++] = stars[i].owner;
            reach.colours[stars[i].owner] = look_colour(look, stars[i].owner);
        }
    }
    if (reach.count > 0) {
        wash_draw(canvas, camera, GRAIN + (int)sqrtf((float)reach.count) / 2, reach_at, &reach);
    }
}
