#include "view/journey_draw.h"

static const float HEAD_LENGTH = 9;

static void draw_dashes(const App *app, Vec from, Vec to, Colour colour) {
    canvas_dashes(app->canvas, from, to, 1.3f, 11, (float)fmod(app->beat, 1), colour);
}

static void draw_last_leg(const App *app, Vec from, float from_gap, Vec to, float to_gap,
                          Colour colour) {
    if (vec_distance(from, to) < from_gap + to_gap + 4) {
        return;
    }
    Vec way = vec_toward(from, to);
    Vec tip = vec_sub(to, vec_scale(way, to_gap));
    Vec back = vec_sub(tip, vec_scale(way, HEAD_LENGTH));
    Vec side = {way.y * HEAD_LENGTH / 2, -way.x * HEAD_LENGTH / 2};
    draw_dashes(app, vec_add(from, vec_scale(way, from_gap)), back, colour);
    canvas_polygon(app->canvas, (Vec[]){tip, vec_add(back, side), vec_sub(back, side)}, 3, colour);
}

void journey_draw(const App *app, const Camera *camera, const Journey *journey, float from_gap,
                  float to_gap, Colour colour) {
    const Stop *last = journey->stops + journey->stop_count - 1;
    Vec start = camera_project(camera, journey->stops[0].at);
    Vec end = camera_project(camera, last->at);
    while (last > journey->stops + 1 && !last->jumped &&
           vec_distance(camera_project(camera, last[-1].at), end) < to_gap + HEAD_LENGTH) {
        last--;
    }
    Vec from = start;
    for (const Stop *stop = journey->stops + 1; stop <= last; stop++) {
        Vec to = camera_project(camera, stop->at);
        if (stop == last) {
            draw_last_leg(app, from, from_gap, end, to_gap, colour);
        } else if (stop->jumped) {
            canvas_dashes(app->canvas, from, to, 1, 5, 0, colour_fade(colour, 0.25f));
        } else if (vec_distance(from, to) > from_gap) {
            draw_dashes(app, vec_add(from, vec_scale(vec_toward(from, to), from_gap)), to, colour);
        } else {
            continue;
        }
        from = to;
        from_gap = 0;
    }
}

void journey_draw_hazards(const App *app, const Camera *camera, const Sim *sim,
                          const SwarmFlight *flight) {
    if (flight->waited >= TICKS_PER_SECOND) {
        canvas_ring(app->canvas, camera_project(camera, flight->waits_at), 5, 1.5f,
                    flight->stuck > 0 ? COLOUR_WARNING : COLOUR_TEXT_DIM);
    }
    if (flight->burned < 10) {
        return;
    }
    const Nova *nova = &sim->terrain.novas[flight->nova];
    Colour colour = colour_fade(COLOUR_WARNING, 0.6f + 0.4f * app->pulse);
    Vec at = camera_project(camera, flight->burns_at);
    canvas_ring(app->canvas, camera_project(camera, nova->at),
                (float)nova->radius / UNIT * camera->zoom, 1.5f, colour_fade(colour, 0.6f));
    canvas_line(app->canvas, (Vec){at.x - 6, at.y - 6}, (Vec){at.x + 6, at.y + 6}, 2.2f, colour);
    canvas_line(app->canvas, (Vec){at.x - 6, at.y + 6}, (Vec){at.x + 6, at.y - 6}, 2.2f, colour);
}
