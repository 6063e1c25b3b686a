#include "render/camera.h"

static const float MIN_ZOOM = 0.02f;
static const float MAX_ZOOM = 8;
static const float STAR_MARGIN = GARRISON_RADIUS + 25;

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

static Box bounds_with(Box bounds, Point point, bool first) {
    Vec at = vec_from_point(point);
    if (first) {
        return box_between(at, at);
    }
    return box_between(
        (Vec){float_min(bounds.x, at.x), float_min(bounds.y, at.y)},
        (Vec){float_max(bounds.x + bounds.w, at.x), float_max(bounds.y + bounds.h, at.y)});
}

Box bounds_of_setups(const StarSetup *stars, int count) {
    Box bounds = {0};
    for (int i = 0; i < count; i++) {
        bounds = bounds_with(bounds, stars[i].at, i == 0);
    }
    return box_inset(bounds, -STAR_MARGIN);
}

Box bounds_of_sim(const Sim *sim) {
    Box bounds = {0};
    for (int i = 0; i < sim->star_count; i++) {
        bounds = bounds_with(bounds, sim->stars[i].at, i == 0);
    }
    return box_inset(bounds, -STAR_MARGIN);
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
