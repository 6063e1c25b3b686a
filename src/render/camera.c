#include "render/camera.h"

static const float MIN_ZOOM = 0.02f;
static const float MAX_ZOOM = 8;
static const float STAR_MARGIN = GARRISON_RADIUS + 25;
static const float WALL_SIGHT = 250;

Vec vec_from_point(Point point) {
    return (Vec){(float)point.x / UNIT, (float)point.y / UNIT};
}

Point point_from_vec(Vec world) {
    return (Point){(int32_t)lroundf(float_clamp(world.x, -WORLD_LIMIT, WORLD_LIMIT) * UNIT),
                   (int32_t)lroundf(float_clamp(world.y, -WORLD_LIMIT, WORLD_LIMIT) * UNIT)};
}

Vec camera_to_screen(const Camera *camera, Vec world) {
    Vec middle = box_centre(camera->view);
    return (Vec){middle.x + (world.x - camera->centre.x) * camera->zoom,
                 middle.y - (world.y - camera->centre.y) * camera->zoom};
}

Vec camera_to_world(const Camera *camera, Vec screen) {
    Vec middle = box_centre(camera->view);
    return (Vec){camera->centre.x + (screen.x - middle.x) / camera->zoom,
                 camera->centre.y - (screen.y - middle.y) / camera->zoom};
}

Vec camera_project(const Camera *camera, Point point) {
    return camera_to_screen(camera, vec_from_point(point));
}

static Box bounds_with(Box bounds, Point point, float reach, bool first) {
    Vec at = vec_from_point(point);
    bounds = first ? box_between(at, at) : bounds;
    return box_between((Vec){float_min(bounds.x, at.x - reach), float_min(bounds.y, at.y - reach)},
                       (Vec){float_max(bounds.x + bounds.w, at.x + reach),
                             float_max(bounds.y + bounds.h, at.y + reach)});
}

static Box bounds_with_star(Box bounds, Point home, Orbit orbit, bool crown, bool first) {
    Point centre = orbit.beats ? orbit.centre : home;
    float reach = vec_distance(vec_from_point(centre), vec_from_point(home));
    return bounds_with(bounds, centre, reach + (crown ? 1.3f : 1) * STAR_MARGIN, first);
}

Box bounds_of_setups(const StarSetup *stars, int count) {
    Box bounds = box_inset((Box){0}, -STAR_MARGIN);
    for (int i = 0; i < count; i++) {
        bounds = bounds_with_star(bounds, stars[i].at, stars[i].orbit, stars[i].crown, i == 0);
    }
    return bounds;
}

Box bounds_of_sim(const Sim *sim) {
    Box bounds = box_inset((Box){0}, -STAR_MARGIN);
    for (int i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        bounds = bounds_with_star(bounds, star->orbit.beats ? star->home : star->at, star->orbit,
                                  star->crown, i == 0);
    }
    return bounds_with_terrain(bounds, &sim->terrain);
}

Box bounds_with_terrain(Box bounds, const Terrain *terrain) {
    for (int i = 0; i < 2 * terrain->wormhole_count; i++) {
        bounds =
            bounds_with(bounds, terrain->wormholes[i / 2].mouths[i % 2], 2 * MOUTH_RADIUS, false);
    }
    Box near = box_inset(bounds, -WALL_SIGHT);
    for (int i = 0; i < 2 * terrain->wall_count; i++) {
        Point end = terrain->walls[i / 2].ends[i % 2];
        if (box_contains(near, vec_from_point(end))) {
            bounds = bounds_with(bounds, end, 2 * WALL_RADIUS, false);
        }
    }
    return bounds;
}

Camera camera_fit(Box view, Box bounds) {
    float zoom = float_min(view.w / float_max(bounds.w, 1), view.h / float_max(bounds.h, 1));
    return (Camera){view, box_centre(bounds), float_clamp(zoom, MIN_ZOOM / 10, MAX_ZOOM)};
}

static void keep_in_world(Camera *camera) {
    camera->centre.x = float_clamp(camera->centre.x, -WORLD_LIMIT, WORLD_LIMIT);
    camera->centre.y = float_clamp(camera->centre.y, -WORLD_LIMIT, WORLD_LIMIT);
}

void camera_pan(Camera *camera, Vec points) {
    camera->centre.x -= points.x / camera->zoom;
    camera->centre.y += points.y / camera->zoom;
    keep_in_world(camera);
}

void camera_zoom_at(Camera *camera, Vec screen, float factor) {
    Vec held = camera_to_world(camera, screen);
    camera->zoom = float_clamp(camera->zoom * factor, MIN_ZOOM, MAX_ZOOM);
    camera_pan(camera, vec_sub(screen, camera_to_screen(camera, held)));
}

void camera_approach(Camera *camera, const Camera *target, float share) {
    camera->view = target->view;
    camera->centre = vec_mix(camera->centre, target->centre, share);
    camera->zoom = 1 / float_mix(1 / camera->zoom, 1 / target->zoom, share);
}
