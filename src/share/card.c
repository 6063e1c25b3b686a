#include "share/card.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/code.h"
#include "render/scene.h"
#include "ui/logo.h"
#include "ui/page.h"

/* In points, of the shape that sites give a link's picture. */
static const float WIDTH = 800, HEIGHT = 420, SCALE = 1.5f, WORDS = 300;

/* Enough for a ring round each home, and quick to draw whatever the map has. */
enum { SHOWN_TROOPS = 100 };

char *card_code(const SharedFile *shared) {
    return code_make((const char *)shared->bytes.data, shared->bytes.size);
}

char *card_facts(const SharedFile *shared) {
    const Map *map = shared->map;
    if (shared->pack) {
        int count = shared->pack->level_count;
        return text_format("A campaign of %d level%s", count, count == 1 ? "" : "s");
    }
    if (shared->personality) {
        return text_copy("A rival, to choose under Skirmish");
    }
    if (shared->kind != SHARED_MAP) {
        return text_format("%s %s",
                           shared->kind == SHARED_SAVE ? "A match saved at" : "A replay of",
                           text_clock(shared->ticks / TICKS_PER_SECOND).text);
    }
    bool orbits = false, walls = false, gates = false;
    for (int i = 0; i < map->star_count; i++) {
        orbits |= map->stars[i].orbit.beats != 0;
    }
    for (int i = 0; i < map->terrain.wall_count; i++) {
        *(map->terrain.walls[i].open ? &gates : &walls) = true;
    }
    const bool has[] = {orbits,
                        walls,
                        gates,
                        map->terrain.wormhole_count > 0,
                        map->terrain.nova_count > 0,
                        map->terrain.points > 0};
    static const char *const words[] = {"orbits", "walls", "gates", "wormholes", "novas", "crowns"};
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fprintf(out, "%d stars  ·  %d factions", map->star_count, map->factions);
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (has[i]) {
            fprintf(out, "  ·  %s", words[i]);
        }
    }
    if (map->scenario.par) {
        fprintf(out, "  ·  par %s", text_clock(map->scenario.par).text);
    }
    return text_stream_end(&stream);
}

static void draw_sky(Canvas *canvas, Box view, const Map *map) {
    StarSetup *stars = memory_new((size_t)map->star_count, sizeof *stars);
    for (int i = 0; i < map->star_count; i++) {
        stars[i] = map->stars[i];
        stars[i].troops = stars[i].owner ? SHOWN_TROOPS : 0;
    }
    SimSetup setup = map_sim_setup(map, 1, 1);
    setup.stars = stars;
    Sim *sim = sim_create(&setup);
    for (int tick = 0; tick < 2 * TICKS_PER_BEAT; tick++) {
        sim_tick(sim);
    }
    Scene *scene = scene_create();
    Camera camera = camera_fit(view, bounds_of_sim(sim));
    scene_draw(scene, canvas, &camera, sim, (Instant){.beat = 0.1, .fraction = 1});
    for (int i = 0; i < map->star_count; i++) {
        const Star *star = &sim->stars[i];
        float reach = camera.zoom * (50 + 28 * (float)star->max_level);
        canvas_glow(canvas, camera_project(&camera, star->at), reach * (star->owner ? 2.4f : 1),
                    star->owner ? colour_fade(look_colour((Look){0}, star->owner), 0.3f)
                                : (Colour){0.6f, 0.72f, 1, 0.5f});
    }
    scene_destroy(scene);
    sim_destroy(sim);
    free(stars);
}

static void draw_words(Canvas *canvas, Box room, const SharedFile *shared) {
    Box brand = cut_top(&room, 26, 0);
    logo_draw(canvas, (Vec){brand.x + 12, box_centre(brand).y}, 11, (Look){0}, 0, 0.5f);
    canvas_text(canvas, (Vec){brand.x + 34, box_centre(brand).y},
                (TextStyle){.size = 15, .colour = COLOUR_TEXT, .spacing = 3}, "STARBEAT");
    page_text(canvas, cut_bottom(&room, 16, 8), 12, COLOUR_TEXT_DIM, ALIGN_LEFT,
              "Drop this picture on Starbeat to play it");
    canvas_rect(canvas, cut_bottom(&room, 1, 8), 0, COLOUR_EDGE);
    char *facts = card_facts(shared), *byline = text_format("by %s", shared->author);
    TextStyle small = {.size = 13, .colour = COLOUR_TEXT};
    canvas_paragraph(canvas,
                     cut_bottom(&room, canvas_paragraph_height(canvas, room.w, small, facts), 10),
                     small, facts);

    TextStyle name = {.size = 44, .colour = COLOUR_WHITE};
    while (name.size > 26 && canvas_text_width(canvas, name, shared->name) > room.w) {
        name.size -= 2;
    }
    TextStyle body = {.size = 15, .colour = colour_mix(COLOUR_TEXT_DIM, COLOUR_TEXT, 0.4f)};
    float named = float_min(canvas_paragraph_height(canvas, room.w, name, shared->name),
                            2 * name.size * TEXT_LINE_HEIGHT + 1);
    float told = *shared->about ? canvas_paragraph_height(canvas, room.w, body, shared->about) : 0;
    cut_top(&room, float_max((room.h - named - told - (*shared->author ? 40 : 8)) / 2, 12), 0);
    page_paragraph(canvas, cut_top(&room, named + 1, 0), name.size, name.colour, shared->name);
    if (*shared->author) {
        page_text(canvas, cut_top(&room, 24, 8), 18, COLOUR_ACCENT, ALIGN_LEFT, byline);
    }
    cut_top(&room, 6, 0);
    page_paragraph(canvas, room, body.size, body.colour, shared->about);
    free(byline);
    free(facts);
}

bool card_write(const SharedFile *shared, const char *path, Error *error) {
    Canvas *canvas = canvas_create((int)(WIDTH * SCALE), (int)(HEIGHT * SCALE), SCALE, error);
    if (!canvas) {
        return false;
    }
    Box view = canvas_box(canvas), words = cut_left(&view, WORDS + 56, 0);
    draw_sky(canvas, box_inset(view, 20), shared->map);
    /* Terrain may reach beyond the stars, so dusk falls toward the words. */
    for (int step = 0; step < 24; step++) {
        canvas_rect(canvas, (Box){0, 0, words.w + 16 - 3 * (float)step, HEIGHT}, 0,
                    colour_fade(COLOUR_SKY, 0.045f));
    }
    canvas_frame(canvas, box_inset(canvas_box(canvas), 8), 12, 1, COLOUR_EDGE);
    draw_words(canvas, (Box){40, 34, WORDS, HEIGHT - 66}, shared);

    Bytes picture = canvas_encode_png(canvas);
    char *code = card_code(shared);
    Bytes card = card_make(picture.data, picture.size, code);
    bool written = file_write(path, card.data, card.size, error);
    bytes_free(&card);
    bytes_free(&picture);
    free(code);
    canvas_destroy(canvas);
    return written;
}
