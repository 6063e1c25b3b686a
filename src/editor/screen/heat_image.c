#include "editor/screen/heat_image.h"

#include <stdlib.h>

#include "base/memory.h"
#include "editor/screen/overlay.h"
#include "render/terrain.h"
#include "ui/format.h"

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
    overlay_draw(canvas, camera, 2, heat_at, image);
}

void heat_draw_falls(const Map *map, const Analysis *analysis, int32_t tick, Canvas *canvas,
                     const Camera *camera, bool above) {
    float ring = star_ring_radius(camera), down = above && ring < 36 ? -ring - 8 : ring * 0.56f;
    int most = max_i32(analysis->roles.stars[analysis->busiest[0]].falls, 1);
    for (int id = 0; id < map->star_count && ring > 14; id++) {
        Colour warmth =
            heat_colour(0.4f + 0.6f * (float)analysis->roles.stars[id].falls / (float)most);
        Vec at = camera_project(camera, orbit_place(map->stars[id].orbit, map->stars[id].at, tick));
        star_draw_outline(canvas, at, ring, 2, warmth);
        canvas_text(
            canvas, (Vec){at.x, at.y + down},
            (TextStyle){12, colour_mix(warmth, COLOUR_WHITE, 0.6f), ALIGN_CENTRE, true, 0, 0},
            format_text("%.1f", (double)analysis->roles.stars[id].falls / analysis->matches).text);
    }
}

static void draw_caption(Canvas *canvas, const Map *map, const Analysis *analysis) {
    Box box = canvas_box(canvas);
    TextStyle small = {.size = 16, .colour = COLOUR_TEXT_DIM};
    ShortText key = format_text("Where troops fell in %d matches, and times a star fell in each",
                                analysis->matches);
    canvas_text(
        canvas, (Vec){32, 40},
        (TextStyle){.size = 28, .colour = COLOUR_TEXT, .bold = true, .max_width = box.w - 64},
        map->name);
    canvas_text(canvas, (Vec){32, box.h - 32}, small, key.text);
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
    Camera camera = camera_fit(
        box_inset(canvas_box(canvas), 70),
        bounds_with_terrain(bounds_of_setups(map->stars, map->star_count), &map->terrain));
    HeatImage *image = heat_image_create(&analysis->heat);
    canvas_clear(canvas, COLOUR_SKY);
    overlay_draw(canvas, &camera, 0, heat_at, image);
    terrain_draw_map(canvas, &camera, &(StarStyle){.beat = 0.5}, &map->terrain, map->stars,
                     map->star_count, 0);
    heat_draw_falls(map, analysis, 0, canvas, &camera, false);
    draw_caption(canvas, map, analysis);
    bool written = canvas_write_png(canvas, path, error);
    free(image);
    canvas_destroy(canvas);
    return written;
}
