#include "render/terrain.h"

#include "render/terrain_novas.h"
#include "render/terrain_walls.h"
#include "render/terrain_wormholes.h"

enum { WAKE_LINKS = 6 };

static const Colour TRACK = {0.6f, 0.7f, 1, 1};

void terrain_draw_below(Canvas *canvas, const Camera *camera, const TerrainStyle *style,
                        const Terrain *terrain) {
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        nova_draw(canvas, camera, style->look, style->tick, &terrain->novas[i]);
    }
    for (int32_t i = 0; i < terrain->wormhole_count; i++) {
        wormhole_draw(canvas, camera, style->tick, style->numbers, &terrain->wormholes[i], i);
    }
}

void terrain_draw_above(Canvas *canvas, const Camera *camera, const TerrainStyle *style,
                        const Terrain *terrain) {
    walls_draw(canvas, camera, style->look, style->tick, style->numbers, terrain->walls,
               terrain->wall_count);
    for (int32_t i = 0; style->numbers && i < terrain->nova_count; i++) {
        nova_draw_numbers(canvas, camera, style->look, style->tick, &terrain->novas[i]);
    }
}

void terrain_draw_orbit(Canvas *canvas, const Camera *camera, Look look, const Star *star) {
    Vec centre = camera_project(camera, star->orbit.centre);
    Vec at = camera_project(camera, star->at);
    float radius = vec_distance(centre, at);
    if (star->orbit.beats == 0 || radius < 1) {
        return;
    }
    float angle = atan2f(at.x - centre.x, centre.y - at.y) / TURN;
    float ring = star_ring_radius(camera);
    /* On screen, in turns: the way forward, and how much of the track the star itself hides. */
    float way = star->orbit.beats > 0 ? -1 : 1;
    float hidden = float_min(ring / radius / TURN, 0.2f);
    canvas_arc(canvas, centre, radius, 1, angle + hidden, 1 - 2 * hidden,
               colour_fade(TRACK, 0.13f));

    Colour colour = colour_mix(TRACK, look_colour(look, star->owner), 0.7f);
    float size = float_clamp(ring / 14, 1.1f, 3.5f);
    float pitch = float_min(0.6f * hidden, 0.04f);
    for (int i = 0; i < WAKE_LINKS; i++) {
        float left = (float)(WAKE_LINKS - i);
        float behind = angle - way * (hidden + pitch * (float)i);
        canvas_streak(canvas, vec_around(centre, radius, behind),
                      vec_around(centre, radius, behind - way * pitch), size, 1 - 1 / left,
                      colour_fade(colour, 0.6f * left / WAKE_LINKS));
    }
    for (int i = 0; i < 2 && ring > 7; i++) {
        float ahead = angle + way * (hidden + (4 + 3.5f * (float)i) * size / radius / TURN);
        Vec tip = vec_around(centre, radius, ahead);
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(canvas, tip,
                        vec_around(tip, 2.6f * size, ahead - way / 4 + (float)side / 8),
                        0.5f + 0.3f * size, colour_fade(colour, i ? 0.45f : 0.85f));
        }
    }
}

static Star star_at_tick(const StarSetup *setup, double tick) {
    Star star = star_from_setup(setup);
    star.at = orbit_place(setup->orbit, setup->at, (int32_t)tick);
    return star;
}

void terrain_draw_setups(Canvas *canvas, const Camera *camera, const TerrainStyle *style,
                         const Terrain *terrain, const StarSetup *stars, int count) {
    for (int i = 0; i < count; i++) {
        Star star = star_at_tick(&stars[i], style->tick);
        terrain_draw_orbit(canvas, camera, style->look, &star);
    }
    terrain_draw_below(canvas, camera, style, terrain);
    terrain_draw_above(canvas, camera, style, terrain);
}

void terrain_draw_map(Canvas *canvas, const Camera *camera, const StarStyle *style,
                      const Terrain *terrain, const StarSetup *stars, int count, double tick) {
    for (int i = 0; i < count; i++) {
        Star star = star_at_tick(&stars[i], tick);
        star_draw_light(canvas, camera, style, &star);
    }
    terrain_draw_setups(canvas, camera, &(TerrainStyle){style->look, tick, true}, terrain, stars,
                        count);
    for (int i = 0; i < count; i++) {
        Star star = star_at_tick(&stars[i], tick);
        star_draw_signs(canvas, camera, style, &star);
    }
}
