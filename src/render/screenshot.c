#include "render/screenshot.h"

#include "render/scene.h"

enum { PICTURE_WIDTH = 1920, PICTURE_HEIGHT = 1080, PICTURE_MARGIN = 12 };

bool screenshot_write(const Sim *sim, const char *path, Error *error) {
    Canvas *canvas = canvas_create(PICTURE_WIDTH, PICTURE_HEIGHT, 1.5f, error);
    if (!canvas) {
        return false;
    }
    Scene *scene = scene_create();
    Camera camera = camera_fit(box_inset(canvas_box(canvas), PICTURE_MARGIN), bounds_of_sim(sim));
    scene_observe(scene, sim, 0);
    scene_draw(scene, canvas, &camera, sim,
               (Instant){.beat = 0.25, .fraction = 1, .numbers = true});
    bool written = canvas_write_png(canvas, path, error);
    scene_destroy(scene);
    canvas_destroy(canvas);
    return written;
}
