#include "view/moment_card.h"

#include <stdlib.h>

#include "base/text.h"
#include "render/terrain.h"
#include "review/cause.h"
#include "ui/page.h"
#include "view/chance_graph.h"

ShortText moment_card_words(const TurningPoint *moment, Look look) {
    char *words = cause_words(&moment->cause, palette_get(look.palette)->faction_names);
    ShortText sentence = format_text("%s.", words);
    free(words);
    return sentence;
}

void moment_card_draw(const App *app, Box box, const Findings *findings, int index) {
    const TurningPoint *moment = &findings->moments[index];
    Box head = cut_top(&box, 20, 3);
    chance_graph_badge(app->canvas, box_centre(cut_left(&head, 18, 8)), index, false);
    page_text(app->canvas, cut_left(&head, 46, 0), 15, COLOUR_TEXT, ALIGN_LEFT,
              format_duration(moment_time(moment) * TICKS_PER_BEAT).text);
    page_text(app->canvas, head, 14, COLOUR_WARNING, ALIGN_RIGHT,
              format_text("from %d%% to %d%%", chance_percent(moment->before),
                          chance_percent(moment->after))
                  .text);
    ShortText held = format_text(": Master gets to %d%%", chance_percent(moment->held));
    page_text(app->canvas, cut_bottom(&box, 16, 0), 12, COLOUR_TEXT_DIM, ALIGN_LEFT,
              moment->settled
                  ? format_text("Retry from %s%s",
                                format_duration(moment->retry_beat * TICKS_PER_BEAT).text,
                                moment->held ? held.text : "")
                        .text
                  : "Finding where to retry…");
    page_paragraph(app->canvas, box, 14, COLOUR_TEXT,
                   moment_card_words(moment, app->settings.look).text);
}

void moment_card_point(const App *app, Vec at, float radius) {
    canvas_ring(app->canvas, at, radius + 2 * app->pulse, 1.8f, COLOUR_WHITE);
}

/* A swarm is an arrowhead, so that it is never taken for a star. */
static void draw_swarm(const App *app, const Camera *camera, const Group *swarm, float size) {
    Colour colour = colour_mix(look_colour(app->settings.look, swarm->owner), COLOUR_WHITE, 0.25f);
    Vec at = camera_project(camera, swarm->at), to = camera_project(camera, swarm->to.at);
    Vec way = vec_distance(at, to) > 1 ? vec_scale(vec_toward(at, to), size) : (Vec){0, -size};
    Vec back = vec_sub(at, vec_scale(way, 0.7f)), side = {way.y * 0.7f, -way.x * 0.7f};
    canvas_dashes(app->canvas, at, to, 1, 5, 0, colour_fade(colour, 0.6f));
    canvas_polygon(app->canvas, (Vec[]){vec_add(at, way), vec_add(back, side), vec_sub(back, side)},
                   3, colour);
}

void moment_card_picture(const App *app, Box box, const Map *map, const TurningPoint *moment) {
    Canvas *canvas = app->canvas;
    Look look = app->settings.look;
    const Glimpse *glimpse = &moment->glimpse;
    Box bounds = bounds_with_terrain(bounds_of_setups(map->stars, map->star_count), &map->terrain);
    Camera camera = {box, box_centre(bounds), float_min(box.w / bounds.w, box.h / bounds.h)};
    float size = float_clamp(camera.zoom * 30, 1.1f, 4);
    PixelBox clip = canvas_clip(canvas, box);
    terrain_draw_setups(canvas, &camera,
                        &(TerrainStyle){look, (double)glimpse->beat * TICKS_PER_BEAT, false},
                        &map->terrain, map->stars, map->star_count);
    for (const Star *star = glimpse->stars; star < glimpse->stars + map->star_count; star++) {
        Vec at = camera_project(&camera, star->at);
        Colour colour = look_colour(look, star->owner);
        if (star->owner) {
            canvas_glow(canvas, at, size * (3 + (float)star->level), colour_fade(colour, 0.7f));
            faction_mark_draw(canvas, at, size * (0.6f + 0.25f * (float)star->level) + 0.5f,
                              look.marks ? star->owner : 1, colour);
        } else {
            canvas_ring(canvas, at, size * 0.7f + 0.5f, 1, colour_fade(colour, 0.7f));
        }
    }
    for (const Group *swarm = glimpse->swarms; swarm < glimpse->swarms + glimpse->swarm_count;
         swarm++) {
        float share = (float)swarm->count / (float)glimpse->swarms[0].count;
        if (share > 0.2f) {
            draw_swarm(app, &camera, swarm, 3 + 4 * sqrtf(share));
        }
    }
    canvas->clip = clip;
    if (moment->cause.star != NO_STAR) {
        moment_card_point(app, camera_project(&camera, glimpse->stars[moment->cause.star].at),
                          size * 1.5f + 6);
    }
}

MatchRequest moment_card_buttons(App *app, Box row) {
    bool retries = widget_button(app->widgets, cut_left(&row, row.w * 0.58f, 6), "Retry from here",
                                 BUTTON_SELECTED);
    bool shows = widget_button(app->widgets, row, "Show me", BUTTON_PLAIN);
    return retries ? REQUEST_RETRY : shows ? REQUEST_SHOW_ME : REQUEST_NOTHING;
}
