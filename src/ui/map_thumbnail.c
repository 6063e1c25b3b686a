#include "ui/map_thumbnail.h"

#include "render/camera.h"
#include "render/terrain.h"

void map_thumbnail_draw(Canvas *canvas, Box box, const Map *map, Look look, float pulse) {
    Box bounds = bounds_with_terrain(bounds_of_setups(map->stars, map->star_count), &map->terrain);
    Camera camera = {box, box_centre(bounds), float_min(box.w / bounds.w, box.h / bounds.h)};
    float size = float_clamp(camera.zoom * 34, 1.1f, 5);
    PixelBox clip = canvas_clip(canvas, box);
    terrain_draw_setups(canvas, &camera, &(TerrainStyle){.look = look}, &map->terrain, map->stars,
                        map->star_count);
    canvas->clip = clip;
    for (int i = 0; i < map->star_count; i++) {
        const StarSetup *star = &map->stars[i];
        Vec at = camera_project(&camera, star->at);
        Colour colour = look_colour(look, star->owner);
        float radius = size * (0.55f + 0.2f * (float)star->max_level);
        if (star->crown) {
            float half = 3.5f + 0.6f * size;
            crown_draw(canvas, (Vec){at.x, at.y - radius - 1.2f * half}, half, COLOUR_TEXT);
        }
        if (star->owner) {
            canvas_glow(canvas, at, 6 + size * 5, colour_fade(colour, 0.7f + 0.4f * pulse));
            faction_mark_draw(canvas, at, radius + (look.marks ? 2.5f : 1.2f),
                              look.marks ? star->owner : 1, colour_mix(colour, COLOUR_WHITE, 0.2f));
        } else {
            canvas_disc(canvas, at, radius, colour_fade(colour, 0.9f));
        }
    }
}
