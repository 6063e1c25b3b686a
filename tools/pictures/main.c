/* Draws staged battles and sheets of maps into PNG files. tools/pictures/make runs it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "map/map.h"
#include "moments.h"
#include "render/terrain.h"

enum { LEAD_IN = 48 };

static void insist(bool done, const Error *error) {
    if (!done) {
        error_print(error);
        exit(1);
    }
}

static Canvas *canvas_or_exit(int width, int height, float scale) {
    Error error;
    Canvas *canvas = canvas_create(width, height, scale, &error);
    insist(canvas, &error);
    return canvas;
}

static void write_or_exit(const Canvas *canvas, const char *folder, const char *name, int number) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s-%05d.png", folder, name, number);
    Error error;
    insist(canvas_write_png(canvas, path, &error), &error);
}

/* Every moment at one swarm factor, from near and from far. */
static void draw_sheet(const char *folder, int32_t swarm) {
    static const char *const names[][2] = {{"1-skirmish-near", "4-skirmish-far"},
                                           {"2-siege-near", "5-siege-far"},
                                           {"3-clash-near", "6-clash-far"}};
    Canvas *canvas = canvas_or_exit(640, 480, 1);
    for (MomentKind kind = 0; kind <= MOMENT_CLASH; kind++) {
        Moment moment = moment_stage(kind, swarm);
        for (int32_t tick = moment.peak - LEAD_IN; tick <= moment.peak; tick++) {
            moment_play_to(&moment, tick);
            moment_draw(&moment, canvas, 1.7f);
        }
        write_or_exit(canvas, folder, names[kind][0], swarm);
        moment_draw(&moment, canvas, 0.5f);
        write_or_exit(canvas, folder, names[kind][1], swarm);
        moment_free(&moment);
    }
    canvas_destroy(canvas);
}

/* The war at 24 frames a second, with the camera closing in on the middle. */
static void draw_film(const char *folder, int32_t swarm) {
    enum { FIRST = 17 * TICKS_PER_BEAT, LAST = 25 * TICKS_PER_BEAT };
    Canvas *canvas = canvas_or_exit(960, 540, 0.75f);
    Moment moment = moment_stage(MOMENT_WAR, swarm);
    for (int32_t tick = FIRST - LEAD_IN; tick < LAST; tick += 2) {
        float nearness = 0.5f - 0.5f * cosf(TURN * (float)(tick - FIRST) / (LAST - FIRST));
        moment_play_to(&moment, tick);
        moment_draw(&moment, canvas, float_mix(1.05f, 1.45f, nearness));
        if (tick >= FIRST) {
            write_or_exit(canvas, folder, "frame", tick);
        }
    }
    moment_free(&moment);
    canvas_destroy(canvas);
}

static void draw_maps(const char *folder, int32_t columns, char **paths, int count) {
    enum { WIDTH = 1320, CAPTION = 26 };
    int cell = WIDTH / columns;
    Canvas *canvas = canvas_or_exit(WIDTH, (count + columns - 1) / columns * cell, 1);
    canvas_clear(canvas, COLOUR_SKY);
    for (int i = 0; i < count; i++) {
        Error error;
        Map *map = map_load(paths[i], &error);
        insist(map, &error);
        div_t place = div(i, columns);
        Box box = {(float)(place.rem * cell), (float)(place.quot * cell), (float)cell,
                   (float)cell - CAPTION};
        Camera camera = camera_fit(
            box_inset(box, 6),
            bounds_with_terrain(bounds_of_setups(map->stars, map->star_count), &map->terrain));
        PixelBox clip = canvas_clip(canvas, box);
        terrain_draw_map(canvas, &camera, &(StarStyle){.beat = 0.5}, &map->terrain, map->stars,
                         map->star_count, 0);
        canvas->clip = clip;
        canvas_text(canvas, (Vec){box_centre(box).x, box.y + box.h + 9},
                    (TextStyle){14, COLOUR_TEXT, .align = ALIGN_CENTRE}, map->name);
        map_destroy(map);
    }
    write_or_exit(canvas, folder, "maps", columns);
    canvas_destroy(canvas);
}

int main(int count, char **words) {
    int32_t number = count >= 4 ? clamp_i32((int32_t)strtol(words[2], NULL, 10), 1, MAX_SWARM) : 0;
    if (count == 4 && strcmp(words[1], "sheet") == 0) {
        draw_sheet(words[3], number);
    } else if (count == 4 && strcmp(words[1], "film") == 0) {
        draw_film(words[3], number);
    } else if (count > 4 && strcmp(words[1], "maps") == 0) {
        draw_maps(words[3], number, words + 4, count - 4);
    } else {
        fputs("usage: starbeat-pictures sheet|film SWARM FOLDER, or maps COLUMNS FOLDER MAP...\n",
              stderr);
        return 2;
    }
    return 0;
}
